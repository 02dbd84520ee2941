/* A rope covers the share of each pixel that it really would. */
#include "immersion.glsl"

in vec3 position, light;
in vec4 haze;
noperspective in vec2 pixels;
out vec4 colour;

void main() {
    float drawn = max(pixels.y, 0.5), cover = saturate(drawn + 0.5 - abs(pixels.x)) * pixels.y / drawn;
    colour = vec4(seen_through(light, position, haze).rgb, 1.0) * cover;
}
