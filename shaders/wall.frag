/* A cut through the water: bright under the surface, and darker as the light dies. */
#include "environment.glsl"

const float AT_REST = 0.7, FADE = 2.0; /* the light at rest level, and its e-foldings from there to the foot */
const vec3 PLAIN = vec3(0.1, 0.12, 0.15);

in float height;
in vec3 to_eye;
out vec4 colour;

void main() {
    vec3 tint = mix(scene.water_deep, scene.water_shallow, min(AT_REST * exp(FADE * height), 1.0));
    vec3 light = tint * (light_ambient() + light_colour() * saturate(light_direction().y)) / PI;
    vec4 haze = sky_haze(-to_eye);
    colour = vec4(scene.view_show == SHOW_SHADED ? light * haze.a + haze.rgb : PLAIN * float(scene.view_show != SHOW_FOAM),
                  nearness(length(to_eye)));
}
