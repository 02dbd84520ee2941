/* Alpha is the rope's true coverage of the pixel. */
#include "water/underwater.glsl"

in vec3 position, light;
in vec4 haze;
in float turns;
in vec3 scaled_pixels;
out vec4 colour;

float strands(float turns, vec2 pixels) {
    const float SLANT = 0.5, CONTRAST = 0.8, MIN_PIXELS = 1.2;
    return 1.0 + CONTRAST * saturate(pixels.y - MIN_PIXELS) * sin(2.0 * PI * (turns + SLANT * pixels.x / pixels.y));
}

void main() {
    vec2 pixels = scaled_pixels.xy / scaled_pixels.z;
    float drawn = max(pixels.y, 0.5), cover = saturate(drawn + 0.5 - abs(pixels.x)) * pixels.y / drawn;
    colour = vec4(apply_medium(light * strands(turns, pixels), position, haze).rgb, 1.0) * cover;
}
