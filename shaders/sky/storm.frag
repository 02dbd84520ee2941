/* What a storm lays over the ordinary sky, from back to front: its ceiling, lightning in it, and scud.
 * All of it is on the dome, so no cloud can come between the eye and anything at sea. */
#include "sky/sky_block.glsl"

uniform sampler2D cloud_storm, cloud_tile;

in vec3 ray;
in vec4 veil;
in vec2 panorama;

out vec4 colour; /* multiplied by its opacity */

/* How much of the flash reaches cloud in this direction: a bright heart where the bolt leaves it, in a wide glow. */
float flash_reach(vec3 direction) {
    const float HEART = 230.0, GLOW = 20.0, GLOW_SHARE = 0.12; /* narrownesses, per square radian */
    vec3 off = direction - lighting.flash_direction;
    float away = dot(off, off);
    return 1.0 / square(1.0 + HEART * away) + GLOW_SHARE / square(1.0 + GLOW * away);
}

/* The share of a light towards `source` that falls on the sides of the billows. */
float side_light(vec4 light, vec3 direction, vec3 source, float abruptness) {
    float rightwards = dot(source.xz, vec2(-direction.z, direction.x));
    return square(mix(light.g, light.b, saturate(0.5 + abruptness * rightwards)));
}

vec3 ceiling(vec3 direction, float flash) {
    const float DEEPEST = 0.012, FROM_ABOVE = 0.6, FROM_SIDES = 0.14;
    const vec3 BREAK_TINT = vec3(1.12, 1.0, 0.8); /* takes the steel out of the brightest cloud */
    const float BREAK_GAIN = 4.2, BREAK_FORWARD = 0.5, BREAK_SIDES = 0.08;
    const float FLASH_ABOVE = 2.0, FLASH_SIDES = 4.8, FLASH_ABRUPTNESS = 5.0;
    const float UNDER_HORIZON = 100.0; /* the panorama ends there, which shows round a patch */
    const float MURK = 1.6; /* the optical depth to the farthest cloud */

    vec4 light = texture(cloud_storm, panorama);
    light *= light;
    float sides = side_light(light, direction, lighting.steady_direction, 1.0);
    float towards_key = BREAK_GAIN * henyey_greenstein(dot(direction, lighting.steady_direction), BREAK_FORWARD);
    vec3 cloud = sky.overcast_colour * (DEEPEST + FROM_ABOVE * light.r + FROM_SIDES * sides +
                                        BREAK_TINT * (towards_key * (light.r + BREAK_SIDES * sides)));
    float flashed = FLASH_ABOVE * light.r + FLASH_SIDES * side_light(light, direction, lighting.flash_direction, FLASH_ABRUPTNESS);
    float murk = saturate(MURK * light.a * light.a - UNDER_HORIZON * min(direction.y, 0.0));
    return mix(cloud + lighting.flash_colour * (flash * flashed), fog_colour(direction), murk);
}

/* Rags of cloud, which race under the ceiling: pale where thin, and black where thick. */
vec4 scud(vec3 direction, float flash) {
    const float CURVE = 0.3;                 /* bends the layer down, so that its rags keep some height */
    const mat2 FINER = mat2(5, 2, -2, 6);    /* whole numbers keep the drift's wrap */
    const float FINE_SHARE = 0.7, FIRST_LEVEL = 0.18, SPREADING = 0.24, EDGE = 0.17, DENSEST = 0.85;
    const float THIN_LIGHT = 0.3, THICK_LIGHT = 0.035, FLASH_GAIN = 4.0, BEAM_GAIN = 0.45, FADE_IN = 8.0;

    vec2 downwind = vec2(dot(direction.xz, sky.wind), dot(direction.xz, vec2(-sky.wind.y, sky.wind.x)));
    vec2 place = sky.scud_drift + downwind * (SCUD_HEIGHT / SCUD_TILE / (max(direction.y, 0.0) + CURVE));
    vec2 fine_place = FINER * place + sky.layer_drift + vec2(sky.scud_stream, 0.0);
    float thickness = texture(cloud_tile, place).r - 0.5 + FINE_SHARE * (texture(cloud_tile, fine_place).r - 0.5);
    float depth = smoothstep(0.0, EDGE, thickness - FIRST_LEVEL + SPREADING * sky.scud);
    vec3 falling = lighting.ambient / PI + lighting.flash_colour * (FLASH_GAIN * flash);
    float opacity = DENSEST * depth * saturate(FADE_IN * sky.scud) * saturate(FADE_IN * direction.y);
    float lit = mix(THIN_LIGHT, THICK_LIGHT, sqrt(depth));
    return vec4(falling * lit + sky.low_beam * (BEAM_GAIN * (lit + THICK_LIGHT)), 1.0) * opacity;
}

void main() {
    const float CLEAR_AIR_GLOW = 0.3;
    vec3 direction = normalize(ray);
    float flash = flash_reach(direction);
    vec4 back = mix(vec4(lighting.flash_colour * (CLEAR_AIR_GLOW * flash), 0.0), vec4(ceiling(direction, flash), 1.0), lighting.storm);
    vec4 front = scud(direction, flash);
    colour = front + back * (1.0 - front.a);
    if (SKY_MAP) {
        /* Most of what rough water mirrors is overhead, which must be as bright as the light that falls from it. */
        const float OVERHEAD_GAIN = 0.7;
        colour.rgb += sky.overcast_colour * (OVERHEAD_GAIN * lighting.storm * direction.y * (1.0 - direction.y));
    }
    colour.rgb = veil.rgb * colour.a + veil.a * colour.rgb;
}
