/* White water or a spark, premultiplied by its opacity. */
#define VARYING in
#include "weather/particle_varyings.glsl"

uniform sampler2D spray_texture, foam_texture;

out vec4 colour;

void main() {
    float cover = dot(textureLod(spray_texture, sprite.uv, sprite.drawing.x), sprite.stages);
    /* Foam takes on the sea's own lace, so that cards which overlap do not blur each other. */
    vec2 foam = texture(foam_texture, sprite.lace).rg;
    if (IS_FOAM) cover *= foam.r + foam.g * foam.g * cover;
    cover = min(cover, 1.0) * clamp(sprite.clearance, 0.0, 1.0);
    colour = vec4(sprite.light, sprite.drawing.y) * cover;
}
