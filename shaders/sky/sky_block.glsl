/* The sky's uniforms. src/bake/clouds.h describes the cloud textures. */

/* The bits of FLAGS. */
#define FLAG_SKY_MAP 1   /* draw the environment map */
#define FLAG_SKY_FAIR 2  /* there is no stratocumulus */
#define FLAG_SKY_NIGHT 4 /* the moon and the stars, in place of the sun */
#define FLAG_SKY_STORM 8 /* for storm.frag */
#define FLAG_SKY_CASTER 16 /* the cloud round the sun or moon may be in view */

#define DOME_COLUMNS 60
#define DOME_ROWS_ABOVE 20
#define DOME_ROWS_BELOW 20

/* The sky.clouds at which all the cumulus is out, and past which a sheet of cloud starts to spread. */
#define FAIR_COVER 0.35

/* An overcast's radiance over its cosine-weighted mean, at the sine s of the elevation. The CIE standard overcast sky
 * has b = 2, for dark ground and no haze.
 *
 *     L = (1 + b s) / (1 + 2 b / 3) */
#define OVERCAST_GRADIENT 1.5f
#define OVERCAST_PROFILE(s) ((1.0f + OVERCAST_GRADIENT * (s)) / (1.0f + OVERCAST_GRADIENT * 2.0f / 3.0f))

#define CLOUDS_REPEATS 3         /* the cumulus panorama goes this many times round the horizon */
#define CLOUDS_TOP 0.62f         /* its top row, as the sine of the elevation */
#define CLOUDS_ROW_WARP 1.3f     /* rows are uniform in s / (s + this), for the sine s */
#define CLOUDS_MAX_LIGHT 4.0f    /* in units of the irradiance over 4 pi */
#define CLOUDS_MAX_DISTANCE 70000.0f /* m */

/* The storm's panorama goes once round the horizon, and up to the zenith. */
#define STORM_ROW_WARP 0.6f
#define STORM_GAP_AZIMUTH 188.0 /* degrees: where the baked panorama has its sunlit gap in the cloud */

/* The height of the low cloud, and the side of its tile, in metres. */
#define SCUD_HEIGHT 150.0
#define SCUD_TILE 1500.0

UNIFORM_BLOCK(SkyBlock) {
    vec3 sun_scale;       float stars;        /* the scales turn the atmosphere's tables into radiance */
    vec3 moon_scale;      float cover;
    vec3 airglow;         float cumulus_offset;
    vec3 sun_disc;        float roughness;    /* the sea's, from 0 to 1 */
    vec3 moon_disc;       float haze_depth;     /* the haze's optical depth straight up */
    vec3 moon_direction;  float night;        /* from 0 to 1 as the moon takes over */
    /* The key light at the clouds' two heights. */
    vec3 low_cloud_light; float rows_below;   /* of the dome that are drawn under the horizon */
    vec3 high_cloud_light; float storm_offset;
    vec3 clear_ambient;   float scud;
    vec3 overcast_colour; float scud_detail_offset;
    vec2 moon_heading, wind, layer_drift, scud_drift;
} INSTANCE(sky);

#ifndef INCLUDED_FROM_C
#include "common/lighting.glsl"

const bool SKY_MAP = (FLAGS & FLAG_SKY_MAP) != 0, FAIR = (FLAGS & FLAG_SKY_FAIR) != 0;
const bool NIGHT = (FLAGS & FLAG_SKY_NIGHT) != 0, STORM_SKY = (FLAGS & FLAG_SKY_STORM) != 0;
const bool CASTER = (FLAGS & FLAG_SKY_CASTER) != 0;
#endif
