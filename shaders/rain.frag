noperspective in vec2 streak;
flat in vec4 ink;
out vec4 colour;

void main() {
    const float HEAD_SHARPNESS = 5.0;
    float across = max(1.0 - streak.y - abs(streak.x), 0.0);
    colour = vec4(ink.rgb, ink.a * min(2.0 * across, 1.0) * clamp(HEAD_SHARPNESS * streak.y, 0.0, 1.0));
}
