#include "scenery/sky/light.h"

#include "scene/camera.h"
#include "scene/loop.h"
#include "scene/tracks.h"
#include "waves/swell.h"

#include <cglm/util.h>
#include <float.h>
#include <math.h>
#include <string.h>

static const float PI = (float)SWELL_PI, KILOMETRE = 1000;

/* At the top of the atmosphere. The sun is white-balanced for daylight at the ground, and the moon is tinted
 * blue to mimic night vision. */
static const float IRRADIANCES[SKY_BODIES][3] = {{0.935f, 1, 1.07f}, {3.8e-6f, 5.3e-6f, 8.4e-6f}};
static const float AIRGLOW[3] = {1.2e-8f, 2.2e-8f, 5e-8f}; /* the radiance of a moonless sky */

/* Sun elevations in degrees. The moon takes over as the key light when no cloud can see the sun any more. */
static const float MOON_START = -4, MOON_FULL = -7, STARS_FULL = -12;

/* Values of sky.clouds over which the last gaps close. */
static const float CLOSING_FROM = 0.55f, CLOSING_TO = 0.9f;

static const float LOW_CLOUD_HEIGHT = 1.6f, HIGH_CLOUD_HEIGHT = 5;     /* km */
static const float DISC_VARIANCE = 1.2e-5f, OVERCAST_VARIANCE = 0.04f; /* square radians */
static const float SUN_DISC = 40, MAX_DISC = 250, MOON_DISC = 1.5f;

/* Seconds for the cumulus to pass one whole panorama, and for the flat layer to pass a tile along u and v. */
static const double CUMULUS_PERIOD = 3600, LAYER_PERIODS[2] = {1200, 3600};

bool sky_tables_update(SkyTables *tables, const Scene *scene) {
    const double elevations[SKY_BODIES] = {scene->sun_elevation, scene->moon_elevation};
    bool new_haze = !tables->filled || tables->atmosphere.haze != (float)scene->sky_haze, changed = false;
    if (new_haze) atmosphere_prepare(&tables->atmosphere, (float)scene->sky_haze);
    for (int body = 0; body < SKY_BODIES; body++) {
        if (!new_haze && tables->elevations[body] == elevations[body]) continue;
        tables->elevations[body] = elevations[body];
        atmosphere_sky(&tables->atmosphere, (float)sin(elevations[body] * SWELL_DEGREE),
                       &tables->skies[body]);
        changed = true;
    }
    tables->filled = true;
    return changed;
}

static float luminance(const float colour[3]) {
    return 0.2126f * colour[0] + 0.7152f * colour[1] + 0.0722f * colour[2];
}

static void scale(float colour[3], float factor) {
    for (int c = 0; c < 3; c++) colour[c] *= factor;
}

static void set_direction(float *to, double heading, double elevation) {
    double direction[3];
    camera_direction(heading, elevation, direction);
    for (int axis = 0; axis < 3; axis++) to[axis] = (float)direction[axis];
}

static void set_heading(float to[2], double heading) {
    to[0] = (float)cos(heading * SWELL_DEGREE);
    to[1] = (float)sin(heading * SWELL_DEGREE);
}

static int key_body(const Scene *scene) {
    return (float)scene->sun_elevation > MOON_START ? SKY_SUN : SKY_MOON;
}

static void key_direction(const Scene *scene, float direction[3]) {
    if (key_body(scene) == SKY_SUN)
        set_direction(direction, scene->sun_azimuth, scene->sun_elevation);
    else
        set_direction(direction, scene->moon_azimuth, scene->moon_elevation);
}

static void direct_light(const SkyTables *tables, int body, float height, float weight, float direct[3]) {
    atmosphere_transmittance(&tables->atmosphere, height, (float)sin(tables->elevations[body] * SWELL_DEGREE),
                             direct);
    for (int c = 0; c < 3; c++) direct[c] *= weight * IRRADIANCES[body][c];
}

/* Auto-exposure compensates for most of the fading light but not all, so that dusk looks like dusk. */
static float brightness_for(float metered) {
    static const struct {
        float log_metered, brightness;
    } stops[] = {{-7.2f, 0.06f}, {-6, 0.09f},    {-4.5f, 0.115f},
                 {-3.4f, 0.18f}, {-1.6f, 0.46f}, {-0.75f, 1.2f}};
    const int last = sizeof stops / sizeof *stops - 1;
    float level = log10f(metered);
    int i = 1;
    while (i < last && level > stops[i].log_metered) i++;
    float weight = (level - stops[i - 1].log_metered) / (stops[i].log_metered - stops[i - 1].log_metered);
    weight = fminf(fmaxf(weight, 0), 1);
    return stops[i - 1].brightness * powf(stops[i].brightness / stops[i - 1].brightness, weight);
}

/* Returns the metered light, as exposed before picture.exposure. */
static float light_clear_sky(LightingBlock *light, SkyBlock *sky, const SkyTables *tables,
                             const Scene *scene) {
    const float direct_weight = 0.12f; /* in the metering, beside the sky's irradiance */
    float sun_elevation = (float)scene->sun_elevation;
    int key = key_body(scene);
    float weight = key == SKY_SUN ? 1 : glm_smoothstep(MOON_START, MOON_FULL, sun_elevation);
    key_direction(scene, light->celestial_direction);
    direct_light(tables, key, 0, weight, light->celestial_colour);
    for (int c = 0; c < 3; c++) {
        sky->clear_ambient[c] = PI * AIRGLOW[c];
        for (int body = 0; body < SKY_BODIES; body++)
            sky->clear_ambient[c] += IRRADIANCES[body][c] * tables->skies[body].irradiance[c];
    }

    float metered = luminance(sky->clear_ambient) + direct_weight * luminance(light->celestial_colour);
    float brightness = brightness_for(metered),
          exposure = brightness / metered * exp2f((float)scene->picture_exposure);
    scale(light->celestial_colour, exposure);
    scale(sky->clear_ambient, exposure);
    direct_light(tables, key, LOW_CLOUD_HEIGHT, weight * exposure, sky->low_cloud_light);
    direct_light(tables, key, HIGH_CLOUD_HEIGHT, weight * exposure, sky->high_cloud_light);
    for (int c = 0; c < 3; c++) {
        sky->sun_scale[c] = exposure * IRRADIANCES[SKY_SUN][c];
        sky->moon_scale[c] = exposure * IRRADIANCES[SKY_MOON][c];
        sky->airglow[c] = exposure * AIRGLOW[c];
    }
    return brightness;
}

/* The discs are far dimmer than life, to limit their bloom and keep the moon's markings. */
static void light_discs(LightingBlock *light, SkyBlock *sky, const SkyTables *tables, const Scene *scene) {
    float sun_elevation = (float)scene->sun_elevation, gain = exp2f((float)scene->picture_exposure);
    float night = glm_smoothstep(MOON_START, MOON_FULL, sun_elevation);
    set_direction(sky->moon_direction, scene->moon_azimuth, scene->moon_elevation);
    atmosphere_transmittance(&tables->atmosphere, 0, sky->moon_direction[1], sky->moon_disc);
    for (int c = 0; c < 3; c++) {
        /* Chromatic adaptation removes much of the air's tint. */
        sky->moon_disc[c] = night * gain * MOON_DISC * powf(sky->moon_disc[c], 0.3f);
        sky->sun_disc[c] =
            key_body(scene) == SKY_SUN ? fminf(SUN_DISC * light->celestial_colour[c], MAX_DISC) : 0;
    }
    sky->night = night;
    sky->stars = gain * glm_smoothstep(MOON_FULL, STARS_FULL, sun_elevation);
}

/* The mean radiance of a closed sheet of cloud. A camera opens up under one, so its brightness follows the
 * metered light. A storm is left at the exposure of the clear sky above it, and so stays dark. */
static void light_overcast(const LightingBlock *light, SkyBlock *sky, float metered, const Scene *scene) {
    const float cool_grey[3] = {0.9f, 1, 1.1f}, blue_grey[3] = {0.88f, 1, 1.2f};
    const float direct_weight = 0.45f, storm_transmittance = 0.294f;
    const float per_metered = 0.78f, contrast = 1.15f, thickest = 0.75f;
    float above[3], sine = fmaxf(light->celestial_direction[1], 0),
                    gain = exp2f((float)scene->picture_exposure);
    for (int c = 0; c < 3; c++)
        above[c] = sky->clear_ambient[c] + direct_weight * sine * sky->low_cloud_light[c];
    float calm = gain * per_metered * powf(metered, contrast) *
                 glm_lerp(1, thickest, glm_smoothstep(CLOSING_TO, 1, sky->cover));
    /* A stormy night would otherwise be too dark to read. */
    float stormy = storm_transmittance * (1 + sky->night) * luminance(above) / PI;
    float radiance = calm * powf(stormy / calm, light->storm);
    float desaturation = glm_lerp(0.9f - 0.3f * sky->night, 0.75f, light->storm);
    for (int c = 0; c < 3; c++)
        sky->overcast_colour[c] =
            radiance * glm_lerp(above[c] / luminance(above),
                                glm_lerp(cool_grey[c], blue_grey[c], light->storm), desaturation);
}

/* Cloud, fog and spray turn part of the direct light into ambient light. They dim the key light just as they
 * dim its disc, so that there is no glitter without one. */
static void light_weather(LightingBlock *light, SkyBlock *sky) {
    const float fog_height = 250, spray_height = 30; /* m, as in optics.glsl */
    const float from_cloud = 0.2f, from_fog = 0.6f;  /* the fractions scattered down */
    float sine = fmaxf(light->celestial_direction[1], 1e-4f);
    float through_fog =
        expf(-(light->fog_extinction * fog_height + light->spray_extinction * spray_height) / sine);
    for (int c = 0; c < 3; c++) {
        float scattered =
            (from_cloud * sky->cover + from_fog * (1 - through_fog)) * sine * light->celestial_colour[c];
        light->ambient[c] =
            glm_lerp(sky->clear_ambient[c] + scattered, PI * sky->overcast_colour[c], light->overcast);
    }

    float clearness = (1 - light->overcast) * (1 - light->overcast);
    scale(light->celestial_colour, through_fog * clearness * (1 - light->storm));
    scale(sky->sun_disc, clearness);
    scale(sky->moon_disc, clearness);
    scale(sky->low_cloud_light, clearness);
    scale(sky->high_cloud_light, 1 - light->overcast);
    sky->stars *= clearness;
    light->spread = DISC_VARIANCE + OVERCAST_VARIANCE * powf(1 - (1 - light->overcast) * through_fog, 3);
}

/* Per metre at sea level. Koschmieder's visibility, 3.9 / extinction, is then about 12 km at force 8, 2.7 km
 * at force 10 and 1.2 km at force 12. */
static float spray_extinction(const Scene *scene, double wind_speed) {
    const double onset = 12, growth = 6.5e-6; /* m/s, which is force 6 */
    double excess = fmax(wind_speed - onset, 0);
    return (float)(scene->weather_spray * growth * excess * excess);
}

static float drift(const Scene *scene, double period) {
    return loop_cycle(loop_drift_time(loop_length(scene), scene->view_time, period), period);
}

/* A storm's ceiling is thinner towards the key light. That keeps some directional shading, from a source too
 * wide to glitter. */
static void light_storm(LightingBlock *light, SkyBlock *sky, const Scene *scene) {
    const float direct[3] = {0.72f, 0.85f, 0.95f}; /* over the overcast's radiance */
    const float spread = 4;                        /* square radians */
    /* The widest gap in the ceiling starts at the sun's azimuth, or that of its first key. */
    Track azimuth = tracks_of_field(scene, &scene->sun_azimuth);
    sky->storm_offset =
        sky->cumulus_offset +
        loop_cycle(
            (azimuth.count > 0 ? azimuth.values[0].numbers[0] : scene->sun_azimuth) - STORM_GAP_AZIMUTH, 360);
    if (light->storm == 0) return;
    float from_disc = luminance(light->celestial_colour);
    for (int c = 0; c < 3; c++)
        light->celestial_colour[c] += light->storm * direct[c] * luminance(sky->overcast_colour);
    light->shadow_depth = from_disc / fmaxf(luminance(light->celestial_colour), FLT_MIN);
    light->spread = glm_lerp(spread, light->spread, sqrtf(light->shadow_depth));
}

/* Clouds' patterns lie along the wind. One that turns with time would swing them round the origin, so then
 * they lie along its first heading, and drift with it. Returns that heading, and moves `eye` back by what the
 * turning adds to a drift at this speed. */
static double follow_wind(const Scene *scene, double speed, double eye[2]) {
    eye[0] = scene->camera_x;
    eye[1] = scene->camera_z;
    Track track = tracks_of_field(scene, &scene->wind_direction);
    if (track.count == 0) return scene->wind_direction;
    double degrees = track.values[0].numbers[0], travel[2];
    tracks_travel(scene, COURSE_WIND, scene->view_time, travel);
    eye[0] -= speed * (travel[0] - scene->view_time * cos(degrees * SWELL_DEGREE));
    eye[1] -= speed * (travel[1] - scene->view_time * sin(degrees * SWELL_DEGREE));
    return degrees;
}

/* The shadows' pattern turns with the wind, and its two copies scroll at fixed speeds, so that the shapes
 * change. At time 0 the world's origin is in the middle of a gap, with cloud round it. A patch is a model,
 * and has none. */
static void place_shadows(LightingBlock *light, float cover, const Scene *scene) {
    static const struct {
        double side, speed; /* m, and m/s */
        double downwind[2]; /* in u and v, which repeats after `tiles` */
        double tiles, start[2];
    } copies[2] = {{SHADOW_TILE_SMALL, 8, {1, 0}, 1, {0.296, 0.277}},
                   {SHADOW_TILE_LARGE, 10, {0.8, 0.6}, 5, {0.864, 0.484}}};
    for (size_t i = 0; i < 2; i++) {
        const double *downwind = copies[i].downwind;
        double side = copies[i].side, period = copies[i].tiles * side / copies[i].speed;
        double travel = copies[i].speed * loop_drift_time(loop_length(scene), scene->view_time, period);
        double place[2], turn = follow_wind(scene, copies[i].speed, place) * SWELL_DEGREE -
                                atan2(downwind[1], downwind[0]);
        double x = place[0], z = place[1];
        double eye[2] = {x * cos(turn) + z * sin(turn), z * cos(turn) - x * sin(turn)};
        for (size_t axis = 0; axis < 2; axis++) {
            light->shadow_axes[2 * i + axis] = (float)((axis ? sin(turn) : cos(turn)) / side);
            light->shadow_uv[2 * i + axis] =
                loop_cycle(eye[axis] - travel * downwind[axis] + copies[i].start[axis] * side, side);
        }
    }

    /* The thickness is nearly Gaussian, and the logit over 1.7 is nearly the Gaussian's quantile. */
    const float all_shaded = 0.8f, growth = 1.8f, rarest = 1e-5f;
    float shaded = scene->grid_shape == GRID_PATCH ? 0 : powf(cover / all_shaded, growth);
    shaded = glm_clamp(shaded, rarest, 1 - rarest);
    light->shadow_threshold = logf((1 - shaded) / shaded) / 1.7f;
}

/* Scud is low, fast, ragged cloud. Its texture turns with the wind but scrolls at a fixed speed. */
static void place_scud(SkyBlock *sky, const Scene *scene) {
    const double scroll_speed = 24, fine_tile = SCUD_TILE / 5.4; /* m/s; m, as storm.frag has it */
    double loop = loop_length(scene);
    double speed = loop_slow_omega(loop, SWELL_TAU * scroll_speed / SCUD_TILE) * SCUD_TILE / SWELL_TAU;
    /* If a loop is too short for a whole tile to pass, only the detail scrolls. */
    if (speed == 0)
        sky->scud_detail_offset = loop_cycle(-scene->view_time, loop_period(loop, fine_tile / scroll_speed));
    double eye[2], degrees = follow_wind(scene, speed, eye), heading = degrees * SWELL_DEGREE, x = eye[0],
                   z = eye[1];
    set_heading(sky->wind, degrees);
    sky->scud_drift[0] =
        loop_cycle(x * cos(heading) + z * sin(heading) - speed * scene->view_time, SCUD_TILE);
    sky->scud_drift[1] = loop_cycle(z * cos(heading) - x * sin(heading), SCUD_TILE);
}

SkyLight sky_light(const SkyTables *tables, const Scene *scene, double wind_speed) {
    const float clean_air = 0.012f; /* 1/km */
    float haze = atmosphere_haze_extinction((float)scene->sky_haze), height = (float)fmax(scene->camera_y, 0);
    float cover = (float)(scene->sky_clouds + sqrt(scene->sky_storm) * (1 - scene->sky_clouds));
    SkyLight light = {
        .sky.cover = cover,
        .lighting.shadow_depth = 1,
        .lighting.overcast = glm_smoothstep(CLOSING_FROM, CLOSING_TO, cover),
        .lighting.storm = (float)scene->sky_storm,
        .lighting.spray_extinction = spray_extinction(scene, wind_speed),
        .lighting.haze_extinction = (clean_air + haze) / KILOMETRE,
        .lighting.fog_extinction = (float)scene->sky_fog / KILOMETRE,
        .sky.scud = (float)scene->weather_scud,
        .sky.haze_depth = haze * ATMOSPHERE_HAZE_HEIGHT,
        .lighting.eye_height = height,
        .lighting.horizon_distance = sqrtf(2 * ATMOSPHERE_EARTH_RADIUS * KILOMETRE * (height + 1)),
        .sky.cumulus_offset =
            drift(scene, CUMULUS_PERIOD) + loop_cycle(scene->sky_turn, 360.0 / CLOUDS_REPEATS),
        .sky.layer_drift = {drift(scene, LAYER_PERIODS[0]), drift(scene, LAYER_PERIODS[1])},
    };
    set_heading(light.lighting.sun_heading, scene->sun_azimuth);
    set_heading(light.sky.moon_heading, scene->moon_azimuth);
    float metered = light_clear_sky(&light.lighting, &light.sky, tables, scene);
    light_discs(&light.lighting, &light.sky, tables, scene);
    light_overcast(&light.lighting, &light.sky, metered, scene);
    light_weather(&light.lighting, &light.sky);
    light_storm(&light.lighting, &light.sky, scene);
    place_shadows(&light.lighting, cover, scene);
    place_scud(&light.sky, scene);
    memcpy(light.lighting.direction, light.lighting.celestial_direction, sizeof light.lighting.direction);
    memcpy(light.lighting.colour, light.lighting.celestial_colour, sizeof light.lighting.colour);
    return light;
}
