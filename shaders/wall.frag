/* A cut through the water: bright under the surface, and darker as the light dies. */
#include "environment.glsl"
#include "water_block.glsl"

uniform sampler2D foam_tile;

const float AT_REST = 0.7, FADE = 2.0; /* the light at rest level, and its e-foldings from there to the foot */
const vec3 PLAIN = vec3(0.1, 0.12, 0.15);

in float height;
in vec3 to_eye;
out vec4 colour;

/* A factor on the light: shafts that slant down from the surface, and drift with the pattern. */
float shafts(vec3 position) {
    const float SLANT = 0.45, LEVEL = 3.0, CONTRAST = 1.5, DYING = 1.5;
    vec2 entry = position.xz - SLANT * position.y * light_direction().xz;
    float first = textureLod(foam_tile, layer_uv(water.pattern, entry), LEVEL).a;
    float second = textureLod(foam_tile, layer_uv(water.pattern_second, entry), LEVEL).a;
    return exp2(CONTRAST * min(exp(DYING * height), 1.0) * (first * second - 0.25));
}

void main() {
    vec3 tint = mix(scene.water_deep, scene.water_shallow, min(AT_REST * exp(FADE * height), 1.0));
    vec3 light = tint * shafts(view.eye - to_eye) * (light_ambient() + light_colour() * saturate(light_direction().y)) / PI;
    vec4 haze = sky_haze(-to_eye);
    colour = vec4(scene.view_show == SHOW_SHADED ? light * haze.a + haze.rgb : PLAIN * float(scene.view_show != SHOW_FOAM),
                  nearness(length(to_eye)));
}
