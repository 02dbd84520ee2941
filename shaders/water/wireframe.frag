/* The grid's edges, painted on its triangles: drivers draw smooth lines slowly, and each in its own way. */
#include "common/view.glsl"

const vec3 WIRE = vec3(0.75, 0.95, 1.0);
const float HALF_WIDTH = 1.2; /* pixels to where a line has faded */
/* Lines thin out where they are closer than this many pixels, or the distance would be a solid sheet. */
const float CLEAR_PIXELS = 7.0, FAINTEST = 0.25;

uniform float opacity;
in vec3 edges;
out vec4 colour;

void main() {
    vec3 across = dFdx(edges), down = dFdy(edges);
    vec3 spacing = inversesqrt(across * across + down * down + 1e-12) / view.supersampling;
    vec3 near = max(1.0 - abs(fract(edges + 0.5) - 0.5) * spacing / HALF_WIDTH, 0.0);
    vec3 cover = near * clamp(mix(spacing, vec3(min(spacing.x, spacing.y)), 0.5) / CLEAR_PIXELS, FAINTEST, 1.0);
    colour = vec4(WIRE, opacity * max(cover.x, max(cover.y, cover.z)));
}
