/* A segment of lightning: a white core in a violet halo. `ink` is the core's radiance and half-width in pixels. */
#include "common/stroke_pixel.glsl"

out vec4 colour;

void main() {
    const vec3 HALO = vec3(0.05, 0.055, 0.1);
    float from_axis = off_stroke();
    float halo = max(1.0 - from_axis / extent.y, 0.0);
    colour = vec4(ink.rgb * (clamp(ink.a + 0.5 - from_axis, 0.0, 1.0) + HALO * (halo * halo * halo)), 0.0);
}
