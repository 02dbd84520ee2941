/* A storm over the ordinary sky, from back to front: its ceiling, the lightning's glow, and scud (low, ragged cloud).
 * All of it is on the dome, so no cloud can come between the eye and anything at sea. */
#include "sky/sky_block.glsl"

uniform sampler2D cloud_storm, cloud_tile;

in vec3 ray;
in vec4 fog_layer;
in vec2 panorama_uv;

out vec4 colour; /* multiplied by its opacity */

/* A bright core where the bolt leaves the cloud, in a wide glow. */
float flash_falloff(vec3 direction) {
    const float CORE = 230.0, GLOW = 20.0, GLOW_WEIGHT = 0.12; /* falloffs, per square radian */
    vec3 delta = direction - lighting.flash_direction;
    float angle2 = dot(delta, delta);
    return 1.0 / square(1.0 + CORE * angle2) + GLOW_WEIGHT / square(1.0 + GLOW * angle2);
}

/* Blends the baked left and right lighting, for a light towards `source`. */
float side_light(vec4 light, vec3 direction, vec3 source, float sharpness) {
    float rightwards = dot(source.xz, vec2(-direction.z, direction.x));
    return square(mix(light.g, light.b, saturate(0.5 + sharpness * rightwards)));
}

vec3 ceiling(vec2 uv, vec3 direction, float flash) {
    const float MIN_LIGHT = 0.012, FROM_ABOVE = 0.6, FROM_SIDES = 0.14;
    const vec3 GAP_TINT = vec3(1.12, 1.0, 0.8); /* warms the brightest cloud */
    const float GAP_GAIN = 4.2, GAP_ANISOTROPY = 0.5, GAP_SIDES = 0.08;
    const float FLASH_ABOVE = 2.0, FLASH_SIDES = 4.8, FLASH_SHARPNESS = 5.0;
    const float UNDER_HORIZON = 100.0; /* the panorama ends there, which shows round a patch */
    const float MAX_FOG_DEPTH = 1.6;   /* the optical depth to the farthest cloud */

    vec4 light = texture(cloud_storm, uv);
    light *= light;
    float sides = side_light(light, direction, lighting.celestial_direction, 1.0);
    float towards_key = GAP_GAIN * henyey_greenstein(dot(direction, lighting.celestial_direction), GAP_ANISOTROPY);
    vec3 cloud = sky.overcast_colour * (MIN_LIGHT + FROM_ABOVE * light.r + FROM_SIDES * sides +
                                        GAP_TINT * (towards_key * (light.r + GAP_SIDES * sides)));
    float flashed = FLASH_ABOVE * light.r +
                    FLASH_SIDES * side_light(light, direction, lighting.flash_direction, FLASH_SHARPNESS);
    float fog = saturate(MAX_FOG_DEPTH * light.a * light.a - UNDER_HORIZON * min(direction.y, 0.0));
    return mix(cloud + lighting.flash_colour * (flash * flashed), fog_colour(direction), fog);
}

/* Pale where thin, and black where thick. */
vec4 scud(vec3 direction, float flash) {
    const float CURVATURE = 0.3;                     /* bends the layer down to the horizon */
    const mat2 DETAIL_TRANSFORM = mat2(5, 2, -2, 6); /* whole numbers keep the scroll seamless */
    const float DETAIL_WEIGHT = 0.7, THRESHOLD = 0.18, SPREADING = 0.24, EDGE = 0.17, MAX_OPACITY = 0.85;
    const float THIN_LIGHT = 0.3, THICK_LIGHT = 0.035, FLASH_GAIN = 4.0, DIRECT_GAIN = 0.45, FADE_IN = 8.0;

    vec2 downwind = vec2(dot(direction.xz, sky.wind), dot(direction.xz, vec2(-sky.wind.y, sky.wind.x)));
    vec2 uv = sky.scud_drift + downwind * (SCUD_HEIGHT / SCUD_TILE / (max(direction.y, 0.0) + CURVATURE));
    vec2 detail_uv = DETAIL_TRANSFORM * uv + sky.layer_drift + vec2(sky.scud_detail_offset, 0.0);
    float thickness = texture(cloud_tile, uv).r - 0.5 + DETAIL_WEIGHT * (texture(cloud_tile, detail_uv).r - 0.5);
    float depth = smoothstep(0.0, EDGE, thickness - THRESHOLD + SPREADING * sky.scud);
    vec3 incident = lighting.ambient / PI + lighting.flash_colour * (FLASH_GAIN * flash);
    float opacity = MAX_OPACITY * depth * saturate(FADE_IN * sky.scud) * saturate(FADE_IN * direction.y);
    float lit = mix(THIN_LIGHT, THICK_LIGHT, sqrt(depth));
    return vec4(incident * lit + sky.low_cloud_light * (DIRECT_GAIN * (lit + THICK_LIGHT)), 1.0) * opacity;
}

void main() {
    const float CLEAR_AIR_GLOW = 0.3;
    vec3 direction = normalize(ray);
    float flash = flash_falloff(direction);
    vec4 back = mix(vec4(lighting.flash_colour * (CLEAR_AIR_GLOW * flash), 0.0),
                    vec4(ceiling(panorama_uv, direction, flash), 1.0), lighting.storm);
    vec4 front = scud(direction, flash);
    colour = front + back * (1.0 - front.a);
    if (SKY_MAP) {
        /* Rough water mostly reflects the zenith, which must match the ambient light. */
        const float OVERHEAD_GAIN = 0.7;
        colour.rgb += sky.overcast_colour * (OVERHEAD_GAIN * lighting.storm * direction.y * (1.0 - direction.y));
    }
    colour.rgb = fog_layer.rgb * colour.a + fog_layer.a * colour.rgb;
}
