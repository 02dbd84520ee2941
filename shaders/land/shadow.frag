/* Writes light-space depth. */
#include "land/foliage.glsl"
#include "land/land_block.glsl"

in vec2 uv;
out vec4 depth;

void main() {
    if (FLAGS == LAND_PLANT) foliage_at(uv);
    depth = vec4(gl_FragCoord.z);
}
