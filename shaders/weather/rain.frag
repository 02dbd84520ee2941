/* A streak of rain, which fades towards its sides and its tail. */

in vec2 streak;
flat in vec4 tint;
out vec4 colour;

void main() {
    const float HEAD_SHARPNESS = 5.0;
    float across = max(1.0 - streak.y - abs(streak.x), 0.0);
    colour = vec4(tint.rgb, tint.a * across * (1.0 - streak.y) * clamp(HEAD_SHARPNESS * streak.y, 0.0, 1.0));
}
