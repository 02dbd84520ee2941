#include "scene/param_needs.h"

#include "scene/camera.h"
#include "scene/coast.h"
#include "scene/mount.h"

#include <math.h>

/* Sun elevations in degrees, below which moonlight shows and sunlight is gone. */
static const double MIN_WHITECAP_COVER = 1e-3, MIN_STREAK_FORCE = 5.5;
static const double MOON_SHOWS = -4, SUN_GONE = -18;
/* Too few crests break below this to throw spray, in m/s. */
static const double MIN_SPRAY_WIND = 5.5;
/* Significant heights in metres. Waves under the first are too low to change the water's colour, and over a
 * bed those under the second do not glow. */
static const double MIN_TINT_HEIGHT = 0.05, MIN_GLOW_HEIGHT = 0.7;
/* Lower waves than this, in metres, leave no foam on a shore. */
static const double MIN_SURF_HEIGHT = 0.05;
/* The serpent circles outside a pond of a smaller radius, in metres. */
static const double SERPENT_POND = 30;
/* Almost no facet of water tilts further than this, in degrees. */
static const double STEEPEST_FACET = 30;

/* Whether sun or moon glitter can be in view: some half vector is within STEEPEST_FACET of vertical. */
static bool faces_light(const Scene *scene) {
    double light[3], eye[3];
    bool night = scene->sun_elevation < MOON_SHOWS;
    camera_direction(night ? scene->moon_azimuth : scene->sun_azimuth,
                     night ? scene->moon_elevation : scene->sun_elevation, light);
    const double half_width = 0.8; /* of the picture, in fields of view */
    const Scene calm = mount_becalmed(scene);
    double c = cos(calm.camera_roll * SWELL_DEGREE), s = sin(calm.camera_roll * SWELL_DEGREE);
    for (int across = -1; across <= 1; across++)
        for (int up = -1; up <= 1; up++) {
            double x = across * half_width * calm.camera_fov, y = up * calm.camera_fov / 2;
            camera_direction(calm.camera_yaw + 180 + c * x + s * y, fabs(calm.camera_pitch + c * y - s * x),
                             eye);
            double lean = atan2(hypot(light[0] + eye[0], light[2] + eye[2]), light[1] + eye[1]);
            if (lean < STEEPEST_FACET * SWELL_DEGREE) return true;
        }
    return false;
}

static bool may_be_submerged(const Scene *scene, const Sea *sea) {
    bool over_water = scene->grid_shape == GRID_ENDLESS ||
                      fmax(fabs(scene->camera_x), fabs(scene->camera_z)) < scene->grid_size / 2;
    const double usual_crest = 0.5; /* significant heights */
    return over_water && scene->camera_y < usual_crest * sea->significant_height;
}

static bool has_creatures(const Scene *scene) {
    return scene->life_sharks > 0 || scene->life_serpent;
}

static bool is_in_use(const Sea *sea, const SceneWave *wave) {
    return !wave || sea_uses_wave(sea, wave);
}

static bool can_silence(const Sea *sea, const SceneWave *wave) {
    return !wave || wave->solo || sea->available > 1 || !sea_uses_wave(sea, wave);
}

static bool has_bright_things(const Scene *scene) {
    return scene->sky_clouds > 0 || scene->picture_exposure > 0 || scene->weather_lightning > 0 ||
           scene->water_emission[1] > 0;
}

static bool feels_sun(const Scene *scene) {
    return scene->sun_elevation > SUN_GONE || scene->sky_storm > 0 || scene->ship_enabled;
}

static bool shows_height(const Scene *scene, const Sea *sea) {
    return sea->significant_height > MIN_TINT_HEIGHT || scene->view_show != SHOW_SHADED ||
           scene->foam_source == FOAM_HEIGHT;
}

static bool has_surf(const Scene *scene, const Sea *sea) {
    return scene->bed_shape > BED_FLAT && sea->significant_height > MIN_SURF_HEIGHT;
}

static bool has_foam(const Scene *scene, const Sea *sea) {
    bool may_fold = scene->sea_steepness > sea->fold_steepness / 2;
    return sea->shading.whitecap_cover + sea->shading.crest_cover > 0 ||
           (sea->shading.fold_foam > 0 && may_fold) || scene->ship_enabled || has_creatures(scene) ||
           scene->weather_rain > 0 || (has_surf(scene, sea) && scene->foam_amount > 0);
}

/* Whether a listed wave is within the limit of sea.waves, or would be if it had an amplitude. */
static bool is_within_limit(const Scene *scene, const SceneWave *wave) {
    int ahead = 0;
    for (const SceneWave *other = scene->waves; other < wave; other++)
        ahead += sea_wave_is_on(scene, other) && other->amplitude != 0 && other->steepness != 0;
    return sea_wave_is_on(scene, wave) && (scene->sea_waves == PARAM_UNSET || ahead < scene->sea_waves);
}

const char *param_unmet_need(const Param *param, const void *owner, const Scene *scene, const Sea *sea) {
    const SceneWave *wave = owner == scene ? NULL : owner;
    int in_table = sea->surface.count, from_wind = sea_wind_waves_in_use(sea);
    int from_swell = sea_swell_waves_in_use(sea);
    bool noise = scene->sea_model == MODEL_NOISE, has_bed = scene->bed_shape != BED_NONE;
    bool creatures = has_creatures(scene), aboard = scene->camera_ride == RIDE_SHIP;
    bool submerged = may_be_submerged(scene, sea), foams = has_foam(scene, sea);
    bool glitters = submerged || scene->ship_enabled || faces_light(scene);
    bool has_sheen = !has_bed && sea->shading.relief > 0;
    bool pattern = scene->shading_texture && sea->shading.pattern_strength > 0;
    bool ripples = scene->shading_detail && (sea->shading.roughness > 0 || in_table > 0);
    const HeightGrid *map = coast_find(scene);

    // clang-format off
    const struct {
        ParamNeed need;
        bool met;
        const char *words;
    } conditions[] = {
        {NEEDS_SURFACE,   scene->view_wireframe != WIREFRAME_ONLY, "View: Wireframe at off or overlay."},
        {NEEDS_SHADED,    scene_is_shaded(scene), "the shaded picture: see View."},
        {NEEDS_ANY_WAVE,  sea->available > 0, "a wave: raise the wind, or add one under Waves."},
        {NEEDS_GERSTNER,  scene->sea_model == MODEL_GERSTNER, "the Gerstner model."},
        {NEEDS_TABLE,     !noise, "the Gerstner or the sine model."},
        {NEEDS_TABLE,     in_table > 0, "a wave in use: see Waves, and Whole sea."},
        {NEEDS_LISTED,    in_table > from_wind + from_swell, "a listed wave in use: see Waves."},
        {NEEDS_LISTED,    scene->sea_steepness > 0, "some Steepness."},
        {NEEDS_WIND_SEA,  sea->wind.height > 0, "the wind's waves: raise the wind or its Height, with no wave on solo."},
        {NEEDS_WIND_SEA,  from_wind > 0 || noise, "the wind's waves in use: see Whole sea."},
        {NEEDS_JONSWAP,   !scene->wind_spectrum[0], "no Spectrum: a measured sea has its own shape."},
        {NEEDS_OWN_SPREAD, !sea->wind.spectrum.spread, "a Spectrum with no column of spreads."},
        {NEEDS_SWELL,     scene->swell_height > 0, "a swell: raise its Height."},
        {NEEDS_SWELL,     from_swell > 0 || noise, "the swell's waves in use: see Whole sea, with no wave on solo."},
        {NEEDS_WIND_SHOWS, from_wind > 0 || scene->view_wireframe != WIREFRAME_ONLY, "the wind's waves, or a surface to ripple."},
        {NEEDS_AUTO_HEIGHT, scene->wind_height == PARAM_UNSET, "the wind's Height at auto."},
        {NEEDS_WITHIN_LIMIT,      !wave || is_within_limit(scene, wave), "this wave in use: not muted, no other on solo, and within Whole sea: Waves in use."},
        {NEEDS_IN_USE,    is_in_use(sea, wave), "this wave to have an amplitude."},
        {NEEDS_OTHER_WAVES,    can_silence(sea, wave), "another wave to silence."},
        {NEEDS_PATCH,     scene->grid_shape == GRID_PATCH, "the grid's Shape at patch."},
        {NEEDS_BED,       has_bed, "a bed: choose its Shape."},
        {NEEDS_MADE_BED,  scene->bed_shape != BED_MAP, "a Shape other than map, which has its own size and depths."},
        {NEEDS_SHORE,     sea_has_shore(sea), "a pond, an island or the beach."},
        {NEEDS_MAP,       scene->bed_shape == BED_MAP, "the bed's Shape at map, which choosing a file sets."},
        {NEEDS_IMAGE_MAP, map && height_grid_is_image(map), "an image as the File: an .asc has its own size and heights."},
        {NEEDS_GREY_MAP,  map && map->kind == HEIGHTS_GREYS, "a grey image: with an atlas's tints, Black scales both sea and land."},
        {NEEDS_REFLECTION,    has_bed || scene->ship_enabled, "a bed or the ship."},
        {NEEDS_DEPTHS,    has_bed || submerged || creatures, "something to see through the water: a bed, a creature, or the camera under it."},
        {NEEDS_CAUSTICS,  has_bed || submerged, "a bed, or the camera under water."},
        {NEEDS_RIPPLES,   ripples, "ripples: some wind or waves, with Shading: Detail on."},
        {NEEDS_LAYERS,    pattern || ripples, "the pattern or the ripples."},
        {NEEDS_STRENGTH,  sea->shading.pattern_strength > 0, "Texture: Strength above 0, or an image."},
        {NEEDS_TEXTURE,   scene->shading_texture, "Shading: Texture on."},
        {NEEDS_PATTERN,   pattern || scene->grid_shape == GRID_PATCH, "the pattern on show: Strength above 0, and Shading: Texture on."},
        {NEEDS_HEIGHT,    shows_height(scene, sea), "higher waves."},
        {NEEDS_CRESTS,    sea->significant_height > (has_bed ? MIN_GLOW_HEIGHT : MIN_TINT_HEIGHT), "higher waves, with crests to shine through."},
        {NEEDS_GLITTER,   glitters || has_sheen, "the camera turned towards the sun or the moon."},
        {NEEDS_GLARE,     glitters || has_bright_things(scene), "something bright in view, such as glitter or cloud."},
        {NEEDS_LARGE_POND,      scene->bed_shape != BED_POND || scene->bed_radius > SERPENT_POND, "room to swim: a pond of 30 m radius or more."},
        {NEEDS_FRESNEL,   scene->shading_fresnel, "Shading: Fresnel on."},
        {NEEDS_FOAM_ON,   scene->shading_foam, "Shading: Foam on."},
        {NEEDS_AMOUNT,    scene->foam_amount > 0, "Foam: Amount above 0."},
        {NEEDS_FOAM,      foams, "foam on the water: raise the wind or the steepness, and Foam: Amount."},
        {NEEDS_FOAM_CAUSE, foams || scene->foam_amount == 0, "something that foams: raise the wind or the steepness."},
        {NEEDS_WHITECAPS, sea->shading.whitecap_cover > MIN_WHITECAP_COVER, "whitecaps: a wind of force 4 or more, with Source at squeeze and some Amount."},
        {NEEDS_STREAKS,   swell_beaufort_force(sea->wind_speed) > MIN_STREAK_FORCE, "a wind of force 6 or more."},
        {NEEDS_STRONG_WIND,      sea->wind_speed > MIN_SPRAY_WIND || has_surf(scene, sea), "a wind of force 4 or more, or surf."},
        {NEEDS_SUN,       has_sheen || feels_sun(scene), "the sun higher than 18° under the horizon."},
        {NEEDS_NIGHT,     scene->sun_elevation < MOON_SHOWS, "night: the sun more than 4° under the horizon."},
        {NEEDS_OPEN_SKY,  scene->sky_storm < 1, "Sky: Storm under 1, as a full storm hides all other cloud."},
        {NEEDS_CLOUD,     fmax(scene->sky_clouds, scene->sky_storm) > 0, "some Clouds, or a Storm."},
        {NEEDS_SHIP,      scene->ship_enabled, "the Ship."},
        {NEEDS_SHIP_PATH,    scene->ship_enabled || creatures || scene->camera_follow || aboard, "the Ship, a creature, or a camera that follows or rides it."},
        {NEEDS_SHIP_SPEED,       scene->ship_speed > 0, "the ship's Speed above 0."},
        {NEEDS_SHIP_SPEED,       !aboard, "a camera that does not ride the ship, which carries it along."},
        {NEEDS_RANDOMNESS,    creatures || scene->ship_enabled || scene->weather_lightning > 0, "a creature, the ship or lightning."},
    };
    // clang-format on
    for (size_t i = 0; i < sizeof conditions / sizeof *conditions; i++)
        if (param->needs >> conditions[i].need & 1 && !conditions[i].met) return conditions[i].words;
    return NULL;
}
