/* A billboard, stretched along its velocity. With IS_FOAM it lies flat on the sea. */
#define VARYING out
#include "weather/particle_varyings.glsl"

#include "water/underwater.glsl"
#include "weather/sprite.glsl"

struct Style {
    vec4 young, old; /* the weights of the spray texture's channels */
    vec2 scale;      /* half width in radii, young and old */
    float stretch;   /* seconds of motion blur */
    float fade_in;   /* as a fraction of its lifetime */
};
/* Indexed by PARTICLE_DROP and the rest. */
const Style STYLES[8] = Style[](
    Style(vec4(0.7, 0.2, 0.0, 0.0), vec4(0.0, 0.1, 1.2, 0.0), vec2(2.2, 5.5), 0.07, 0.02),
    Style(vec4(0.0, 0.3, 0.0, 0.15), vec4(0.0, 0.0, 0.5, 0.12), vec2(1.2, 1.5), 0.04, 0.12),
    Style(vec4(0.0, 0.0, 0.0, 2.0), vec4(0.0, 0.0, 0.0, 1.5), vec2(0.5, 0.35), 0.03, 0.001),
    Style(vec4(0.0, 0.0, 1.0, 0.0), vec4(0.0, 0.0, 0.9, 0.0), vec2(1.0, 1.5), 0.12, 0.1),
    Style(vec4(0.0, 0.2, 0.0, 0.9), vec4(0.0, 0.0, 0.0, 0.7), vec2(0.6, 1.6), 0.15, 0.2),
    Style(vec4(0.0, 0.35, 0.8, 0.0), vec4(0.0, 0.0, 0.8, 0.0), vec2(1.0, 3.2), 0.015, 0.1),
    Style(vec4(0.0, 0.3, 0.15, 0.3), vec4(0.0, 0.0, 0.03, 0.2), vec2(0.6, 2.0), 0.18, 0.12),
    Style(vec4(0.25, 0.4, 0.3, 0.2), vec4(0.0, 0.05, 0.5, 0.1), vec2(0.8, 1.7), 0.0, 0.04));

const float FADE_OUT = 0.55;
const float MAX_STRETCH = 8.0; /* in half widths */
/* A narrower sprite would shimmer, so it is widened and made fainter. */
const float MIN_PIXELS = 1.2;
const vec2 NEAR_FADE = vec2(2.5, 6.0); /* distances from the eye, in half widths */
/* Depth bias: in half widths, to clear the short waves; and in metres, as sparks start inside a body. */
const float FOAM_BIAS = 0.6, SPARK_BIAS = 1.5;
/* A sharper mip level makes drops glint. Too coarse a level would blend neighbouring clumps. */
const float MIP_BIAS = 1.0, MIN_TEXELS = 8.0;
const float FADE_AT_SURFACE = 0.2;
/* Random self-shadowing. */
const vec2 SHADES = vec2(0.55, 1.15);
const vec3 BUBBLES_ALBEDO = vec3(0.8, 0.7, 0.8);
const vec3 WHITE_HOT = vec3(14.0, 8.0, 2.5), EMBER = vec3(4.0, 0.6, 0.05);

/* The rest position (xz) and the height (y) of the sea here. One iteration is enough for fading. */
vec3 sea_under(vec2 xz) {
    vec2 rest = 2.0 * xz - displaced(xz, wave_count, 0.0).xz;
    return vec3(rest.x, displaced(rest, wave_count, 0.0).y, rest.y);
}

/* Isotropic skylight plus forward-scattered sunlight. `top` runs from -1 to 1 up the sprite. */
vec3 spray_radiance(vec3 ray, float top) {
    const float SKY_GAIN = 1.45, SUN_GAIN = 0.5, ANISOTROPY = 0.6, SELF_SHADE = 0.55;
    float direct = SUN_GAIN + PI * henyey_greenstein(dot(ray, lighting.direction), ANISOTROPY);
    const vec3 TINT = vec3(0.93, 1.0, 1.06); /* of the water in it */
    return TINT * material.foam_colour * (SKY_GAIN * lighting.ambient + direct * key_colour()) * (1.0 + SELF_SHADE * top) / PI;
}

void main() {
    int kind = int(kind_seed_strength.x);
    Style style = STYLES[kind];
    float age = velocity_age.w, seed = kind_seed_strength.y;
    vec3 centre = RIDES ? riding_centre() : position_radius.xyz;
    vec3 to_centre = centre - view.eye;
    float range = length(to_centre) + 1e-4;
    vec3 ray = to_centre / range;

    /* A sideways bias keeps the sprite from flipping at the top of its arc. */
    vec3 velocity = velocity_age.xyz + view.level_right * (2.0 * seed - 1.0) + 1e-3 * view_level_up();
    vec3 facing = IS_FOAM ? vec3(0.0, -1.0, 0.0) : ray;
    velocity -= facing * dot(velocity, facing);
    vec3 along = normalize(velocity), across = cross(along, facing);
    float true_width = position_radius.w * mix(style.scale.x, style.scale.y, age);
    float width = max(true_width, MIN_PIXELS * shown_pixel_angle() * range);
    float half_length = width + min(style.stretch * length(velocity), MAX_STRETCH * width);
    vec2 side = 2.0 * corner - 1.0;
    vec3 offset = across * (side.x * width) + along * (side.y * half_length), position = centre + offset;

    sprite.uv = clump_uv();
    vec3 under = RIDES ? vec3(0.0, centre.y - position_radius.y, 0.0) : sea_under(position.xz);
    float sea = under.y;
    sprite.foam_uv = layer_uv(water.layers[LAYER_LACE], under.xz);
    sprite.soft_fade = IS_FOAM || UNDERWATER ? 1.0 : (position.y - sea) / width + (RIDES ? 1.0 : FADE_AT_SURFACE);
    if (IS_FOAM) position.y = sea;

    float opacity = saturate(age / style.fade_in) * saturate((1.0 - age) / FADE_OUT) * true_width / width *
                    smoothstep(NEAR_FADE.x, NEAR_FADE.y, range / width) * kind_seed_strength.z;
    /* Spindrift is a thin sheet over the water, which hardly shows from above. */
    if (kind == PARTICLE_SPINDRIFT) opacity *= 1.0 - saturate(-1.3 * ray.y) * 0.8;
    sprite.channel_weights = opacity * mix(style.young, style.old, smoothstep(0.0, 1.0 - FADE_OUT / 2.0, age));
    float texels = float(SPRAY_TEXTURE_SIDE) / CLUMPS, pixels = 2.0 * width / (view.pixel_angle * range);
    float level = min(log2(texels / pixels) - MIP_BIAS, log2(texels / MIN_TEXELS));
    sprite.mip_level = round(level);
    sprite.alpha = kind == PARTICLE_SPARK ? 0.0 : 1.0;

    float shade = mix(SHADES.x, SHADES.y, fract(SHUFFLE * seed * CLUMPS));
    key_share = cloud_shadow(position_radius.xyz, 0.0);
    vec4 haze = aerial_perspective(to_centre);
    sprite.radiance = kind == PARTICLE_SPARK ? mix(WHITE_HOT, EMBER, sqrt(age)) * haze.a
                                 : spray_radiance(ray, offset.y / half_length) * shade * haze.a + haze.rgb;
    if (UNDERWATER) {
        vec3 irradiance = shade * exp2(offset.y / half_length) * downwelling(max(sea - position.y, 0.0));
        sprite.radiance = through_water(BUBBLES_ALBEDO * irradiance / PI, ray, range);
    }

    /* Moved towards the eye, so that it fades out before the depth test cuts it. */
    float bias = IS_FOAM ? FOAM_BIAS * width : kind == PARTICLE_SPARK ? min(SPARK_BIAS, range / 2.0) : width;
    gl_Position = view_project(opacity > 0.0 ? mix(position, view.eye, bias / range) : view.eye);
}
