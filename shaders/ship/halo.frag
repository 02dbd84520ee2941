/* The lantern's light on the wet air round it. */

in vec2 corner;
in vec3 glow;
out vec4 colour;

const float TIGHTNESS = 45.0;

void main() {
    float off = dot(corner, corner), left = max(1.0 - off, 0.0);
    colour = vec4(glow * left * left / (1.0 + TIGHTNESS * off), 0.0);
}
