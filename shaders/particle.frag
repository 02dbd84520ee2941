/* White water or a spark, premultiplied by its opacity. */
#define VARYING in
#include "particle_varyings.glsl"

uniform sampler2D picture; /* the spray tile */
uniform sampler2D foam_tile;

out vec4 colour;

void main() {
    float cover = dot(textureLod(picture, sprite.uv, sprite.drawing.x), sprite.stages);
#if FOAM
    /* Foam takes on the sea's own lace, so that cards which overlap do not blur each other. */
    vec2 foam = texture(foam_tile, sprite.lace).rg;
    cover *= foam.r + foam.g * foam.g * cover;
#endif
    cover = min(cover, 1.0) * clamp(sprite.clearance, 0.0, 1.0);
    colour = vec4(sprite.light, sprite.drawing.y) * cover;
}
