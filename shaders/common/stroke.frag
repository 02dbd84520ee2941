/* A plain stroke, with an edge that fades over a pixel. */
#include "common/stroke_pixel.glsl"

out vec4 colour;

void main() {
    colour = vec4(ink.rgb, ink.a * clamp(0.5 - (off_stroke() - extent.y), 0.0, 1.0));
}
