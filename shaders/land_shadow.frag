/* Keeps the distance from the key light. */

in vec2 uv;
out vec4 depth;

void main() {
    depth = vec4(gl_FragCoord.z);
}
