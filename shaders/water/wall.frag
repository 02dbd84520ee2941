/* A cut through the water: bright under the surface, and darker as the light dies. */
#include "common/floor.glsl"
#include "water/uniforms.glsl"

uniform sampler2D foam_texture;
uniform vec2 wall;
uniform bool mirrored;

const float AT_REST = 0.7, FADE = 2.0; /* the light at rest level, and its e-foldings from there to the foot */
const vec3 PLAIN = vec3(0.1, 0.12, 0.15);

in float height;
in vec3 to_eye;
out vec4 colour;

/* A factor on the light: shafts that slant down from the surface, and drift with the pattern. */
float shafts(vec3 position) {
    const float SLANT = 0.45, LEVEL = 4.0, CONTRAST = 1.5, DYING = 1.5;
    vec2 entry = position.xz - SLANT * position.y * lighting.direction.xz;
    float first = textureLod(foam_texture, layer_uv(water.layers[LAYER_PATTERN], entry), LEVEL).a;
    float second = textureLod(foam_texture, layer_uv(water.layers[LAYER_PATTERN_SECOND], entry), LEVEL).a;
    return exp2(CONTRAST * min(exp(DYING * height), 1.0) * (first * second - 0.25));
}

void main() {
    vec3 tint = mix(material.deep, material.shallow, min(AT_REST * exp(FADE * height), 1.0));
    vec3 position = vec3(view.eye.x - to_eye.x, height * wall.y, view.eye.z - to_eye.z);
    vec3 light = tint * shafts(position) * (lighting.ambient + lighting.colour * saturate(lighting.direction.y)) / PI;
    float alpha = inverse_depth(length(to_eye));
    if (mirrored) {
        /* The image fades away from the foot, as a slightly rough floor would blur it. */
        const float IMAGE = 0.45;
        light = IMAGE * light + floor_light(saturate(normalize(to_eye).y)).rgb * smoothstep(-1.0, -0.5, height);
        alpha = 1.0 - smoothstep(-1.0, 0.0, height);
    }
    vec4 haze = aerial_perspective(-to_eye);
    colour = vec4(material.show == SHOW_SHADED ? light * haze.a + haze.rgb : PLAIN * float(material.show != SHOW_FOAM), alpha);
}
