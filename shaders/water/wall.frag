/* A cut through the water: bright under the surface, and darker as the light dies. */
#include "common/lighting.glsl"
#include "water/uniforms.glsl"

uniform sampler2D foam_texture;

const float AT_REST = 0.7, FADE = 2.0; /* the light at rest level, and its e-foldings from there to the foot */
const vec3 PLAIN = vec3(0.1, 0.12, 0.15);

in float height;
in vec3 to_eye;
out vec4 colour;

/* A factor on the light: shafts that slant down from the surface, and drift with the pattern. */
float shafts(vec3 position) {
    const float SLANT = 0.45, LEVEL = 3.0, CONTRAST = 1.5, DYING = 1.5;
    vec2 entry = position.xz - SLANT * position.y * lighting.direction.xz;
    float first = textureLod(foam_texture, layer_uv(water.layers[LAYER_PATTERN], entry), LEVEL).a;
    float second = textureLod(foam_texture, layer_uv(water.layers[LAYER_PATTERN_SECOND], entry), LEVEL).a;
    return exp2(CONTRAST * min(exp(DYING * height), 1.0) * (first * second - 0.25));
}

void main() {
    vec3 tint = mix(material.deep, material.shallow, min(AT_REST * exp(FADE * height), 1.0));
    vec3 light = tint * shafts(view.eye - to_eye) * (lighting.ambient + lighting.colour * saturate(lighting.direction.y)) / PI;
    vec4 haze = aerial_perspective(-to_eye);
    colour = vec4(material.show == SHOW_SHADED ? light * haze.a + haze.rgb : PLAIN * float(material.show != SHOW_FOAM),
                  inverse_depth(length(to_eye)));
}
