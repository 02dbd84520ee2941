/* Keeps the distance from the key light. */
#include "foliage.glsl"

in vec2 uv;
out vec4 depth;

void main() {
#ifdef PLANT
    foliage_at(uv);
#endif
    depth = vec4(gl_FragCoord.z);
}
