/* Premultiplied alpha. */
#define VARYING in
#include "weather/particle_varyings.glsl"

#include "water/foam.glsl"

uniform sampler2D spray_texture, foam_texture;

out vec4 colour;

void main() {
    float cover = dot(textureLod(spray_texture, sprite.uv, sprite.mip_level), sprite.channel_weights);
    /* Foam is masked by the sea's own foam texture, so that overlapping sprites do not blur each other. */
    const float DENSITY = 0.7, UNSEEN = 0.2;
    Lace lace = Lace(LACE_RANGE * (texture(foam_texture, sprite.foam_uv).r - 0.5), UNSEEN, 0.0);
    if (IS_FOAM) cover = foam_of(DENSITY * cover, 0.0, lace).cover;
    cover = min(cover, 1.0) * clamp(sprite.soft_fade, 0.0, 1.0);
    colour = vec4(sprite.radiance, sprite.alpha) * cover;
}
