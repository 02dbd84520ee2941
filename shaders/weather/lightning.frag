/* A stroke of lightning: a white core in a violet halo, which fills the stroke's width. The ink is the core's
 * light, and its half-width in pixels. */
#include "common/stroke_pixel.glsl"

out vec4 colour;

void main() {
    const vec3 HALO = vec3(0.05, 0.055, 0.1);
    float away = off_stroke();
    float halo = max(1.0 - away / extent.y, 0.0);
    colour = vec4(ink.rgb * (clamp(ink.a + 0.5 - away, 0.0, 1.0) + HALO * (halo * halo * halo)), 0.0);
}
