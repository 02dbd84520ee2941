/* The sky is a dome round the eye. Whatever varies slowly is computed per vertex. With SKY_MAP the dome is flattened
 * into the environment map. */
#include "common/floor.glsl"
#include "sky/sky_block.glsl"

layout(location = 0) in vec2 vertex; /* its column and row in the mesh */
uniform float stride;                /* dome cells per mesh cell */

uniform sampler2D sky_table; /* the sun's AtmosphereSky, and the moon's above it */

out vec3 ray;
out vec3 clear_sky;          /* the clear sky's radiance */
out vec4 fog_layer;    /* in-scattered light (rgb) and transmittance (a) */
out vec2 panorama_uv;  /* of the cumulus, or with STORM_SKY the storm */
out vec4 side_weights; /* of the key light: from the left, the right, above and behind */
out float front_weight;
flat out float disc_share; /* of the sun or moon, which no cloud hides from the eye */

/* Rows are densest at the horizon. */
vec3 dome_direction(vec2 cell, out float turns) {
    const float LINEAR_TERM = 0.05; /* keeps the first row off the horizon */
    float row = max(cell.y - DOME_ROWS_BELOW, -max(sky.rows_below, stride));
    float t = row / (row < 0.0 ? DOME_ROWS_BELOW : DOME_ROWS_ABOVE);
    float elevation = PI / 2.0 * t * mix(LINEAR_TERM, 1.0, abs(t));
    turns = cell.x / DOME_COLUMNS;
    float azimuth = 2.0 * PI * fract(turns); /* the last column is then exactly the first */
    return vec3(cos(azimuth), 0.0, sin(azimuth)) * cos(elevation) + vec3(0.0, sin(elevation), 0.0);
}

vec3 sample_sky_view(vec2 heading, float sine, vec2 body_heading, float body) {
    vec2 size = vec2(textureSize(sky_table, 0)), table_size = vec2(size.x, size.y / 2.0);
    vec2 uv = vec2(distance(heading, body_heading) / 2.0, sqrt(sine));
    return textureLod(sky_table, (0.5 + uv * (table_size - 1.0) + vec2(0.0, body * table_size.y)) / size, 0.0).rgb;
}

vec3 air_colour(vec2 heading, float sine) {
    const float AIRGLOW_RIM = 1.2, RIM_NARROWNESS = 6.0;
    const float OVERCAST_SUNWARD = 0.06;
    float low = pow(1.0 - sine, RIM_NARROWNESS);
    vec3 clear = sky.sun_scale * sample_sky_view(heading, sine, lighting.sun_heading, 0.0) +
                 sky.moon_scale * sample_sky_view(heading, sine, sky.moon_heading, 1.0) +
                 sky.airglow * (1.0 + AIRGLOW_RIM * low);
    float sunward = dot(heading, lighting.sun_heading) * (1.0 - sine);
    return mix(clear, sky.overcast_colour * (OVERCAST_PROFILE(sine) + OVERCAST_SUNWARD * sunward), lighting.overcast);
}

/* How much of a layer of fog or spray a ray from the eye crosses, in metres at its density at sea level. */
float layer_path(vec3 direction, float scale_height) {
    const float MIN_SINE = 1e-4;
    float above = exp(-lighting.eye_height / scale_height);
    return scale_height * (direction.y < -MIN_SINE ? 1.0 - above : above) / max(abs(direction.y), MIN_SINE);
}

/* Fog and spray, and under the horizon the floor, which shows only round a patch of water. */
vec4 fog_and_floor(vec3 direction, vec3 clear_sky, vec3 horizon) {
    const float STORM_FOG_DEPTH = 0.045; /* a storm's fog lies low, and leaves the cloud in view */
    const float BLUR = 9.0;              /* how soon the floor's roughness leaves only the plain sky in it */
    float down_sine = saturate(-direction.y), sharp = 1.0 / (1.0 + square(BLUR * down_sine));
    vec4 backdrop = floor_light(down_sine);
    backdrop = vec4(backdrop.rgb + clear_sky * backdrop.a * (1.0 - sharp), backdrop.a * sharp);
    float spray = exp(-lighting.spray_extinction * layer_path(direction, SPRAY_HEIGHT));
    float fog = exp(-lighting.fog_extinction * mix(1.0, STORM_FOG_DEPTH, lighting.storm) * layer_path(direction, FOG_HEIGHT));
    vec3 fog_light = fog_colour(direction), spray_light = spray_haze_radiance(horizon, fog_light, lighting.storm);
    return vec4(mix(fog_light, mix(spray_light, backdrop.rgb, spray), fog), fog * spray * backdrop.a);
}

/* The key light along the view's right, up and forward axes, which the panorama was lit along. */
vec3 light_in_view_frame(vec2 heading) {
    vec3 light = lighting.celestial_direction;
    return vec3(dot(light.xz, vec2(-heading.y, heading.x)), light.y, dot(light.xz, heading));
}

void main() {
    float turns;
    vec2 cell = vertex * stride;
    ray = dome_direction(cell, turns);
    vec2 heading = vec2(cos(2.0 * PI * turns), sin(2.0 * PI * turns));
    float sine = saturate(SKY_MAP ? ray.y : abs(ray.y));

    clear_sky = air_colour(heading, sine);
    disc_share = disc_visibility(vec3(0.0), 0.0);
    vec3 light = light_in_view_frame(heading);
    side_weights = max(vec4(-light.x, light), 0.0);
    side_weights *= side_weights;
    front_weight = square(max(-light.z, 0.0));
    if (STORM_SKY) {
        panorama_uv = vec2(turns - sky.storm_offset, sine / (sine + STORM_ROW_WARP) * (1.0 + STORM_ROW_WARP));
    } else {
        panorama_uv = vec2(turns * CLOUDS_REPEATS - sky.cumulus_offset,
                           sine / (sine + CLOUDS_ROW_WARP) * (CLOUDS_TOP + CLOUDS_ROW_WARP) / CLOUDS_TOP);
    }
    if (SKY_MAP) {
        /* The rows under the horizon spread its colour to the map's corners. */
        if (ray.y < 0.0) ray = vec3(heading.x, 0.0, heading.y);
        gl_Position = vec4(2.0 * sky_map_uv(ray) * (cell.y < DOME_ROWS_BELOW ? 2.0 : 1.0), 0.0, 1.0);
    } else {
        const float FAR_PLANE = 0.9999998;
        gl_Position = view.clip_from_eye * vec4(ray, 0.0);
        gl_Position.z = gl_Position.w * FAR_PLANE;
    }
    fog_layer = fog_and_floor(ray, clear_sky, air_colour(heading, 0.0));
}
