/* A particle is a card that faces the eye, drawn out along its flight, with a clump from the spray tile on it.
 * With IS_FOAM it lies on the sea. */
#define VARYING out
#include "weather/particle_varyings.glsl"

#include "common/lighting.glsl"
#include "water/uniforms.glsl"
#include "water/wave_table.glsl"

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 place_and_radius; /* Sprite in src/scenery/creatures/wake.h */
layout(location = 2) in vec4 velocity_and_spent;
layout(location = 3) in vec4 kind_seed_strength;

uniform int wave_count;

struct Look {
    vec4 young, old; /* the weights of the tile's sheet, torn sheet, drops and mist */
    vec2 swelling;   /* the card's half width in radii, young and old */
    float streak;    /* seconds of its flight that it is drawn out along */
    float fading_in; /* the share of its life that this takes */
};
/* By Sprite's kind: thrown water, mist, spray, a spark, foam and drips. */
const Look LOOKS[6] = Look[](
    Look(vec4(0.7, 0.2, 0.0, 0.0), vec4(0.0, 0.1, 1.2, 0.0), vec2(2.2, 5.5), 0.07, 0.02),
    Look(vec4(0.0, 0.3, 0.0, 0.15), vec4(0.0, 0.0, 0.5, 0.12), vec2(1.2, 1.5), 0.04, 0.12),
    Look(vec4(0.0, 0.4, 0.3, 0.05), vec4(0.0, 0.0, 0.4, 0.06), vec2(1.0, 1.4), 0.09, 0.15),
    Look(vec4(0.0, 0.0, 0.0, 2.0), vec4(0.0, 0.0, 0.0, 1.5), vec2(0.5, 0.35), 0.03, 0.001),
    Look(vec4(0.0, 0.2, 0.0, 0.9), vec4(0.0, 0.0, 0.0, 0.7), vec2(0.6, 1.6), 0.15, 0.2),
    Look(vec4(0.0, 0.0, 1.0, 0.0), vec4(0.0, 0.0, 0.9, 0.0), vec2(1.0, 1.5), 0.12, 0.1));

const float FADING_OUT = 0.55; /* the share of its life */
const float LONGEST_STREAK = 8.0; /* in its own widths */
/* Narrower than this many pixels, a card would twinkle; it is widened and made fainter. */
const float NARROWEST = 1.2;
/* A card fades out as it comes this near the eye, in its own widths. */
const vec2 TOO_NEAR = vec2(2.5, 6.0);
/* Foam is drawn this many of its widths nearer than it is, to show over the short waves. */
const float FOAM_LEAD = 0.6;
/* Sparks start inside the body that was hit, so they are drawn this many metres nearer. */
const float SPARK_LEAD = 1.5;
/* Drops should glint, so they take a mipmap this much too sharp; and no mipmap so coarse that clumps run together. */
const float SHARPENING = 1.0, FEWEST_TEXELS = 8.0;
/* A card has faded in by this much where it meets the sea. */
const float AWASH = 0.2;
/* Some clumps are in the shade of the others. */
const vec2 SHADES = vec2(0.6, 1.15);
const vec3 WHITE_HOT = vec3(14.0, 8.0, 2.5), EMBER = vec3(4.0, 0.6, 0.05);

/* The point of the flat grid that lands here, in x and z, and its height. One step is near enough to fade by. */
vec3 sea_under(vec2 place) {
    vec2 rest = 2.0 * place - displaced(place, wave_count, 0.0).xz;
    return vec3(rest.x, displaced(rest, wave_count, 0.0).y, rest.y);
}

/* Drops scatter the sky's light every way, and the sun's mostly onwards. `top` runs from -1 to 1 up the card. */
vec3 white_water_light(vec3 ray, float top) {
    const float SKY_GAIN = 1.6, SUN_GAIN = 0.6, FORWARD = 0.6, SELF_SHADE = 0.2;
    float beam = SUN_GAIN + PI * henyey_greenstein(dot(ray, lighting.direction), FORWARD);
    return (SKY_GAIN * lighting.ambient + beam * lighting.colour) * (1.0 + SELF_SHADE * top) / PI;
}

void main() {
    int kind = int(kind_seed_strength.x);
    Look look = LOOKS[kind];
    float spent = velocity_and_spent.w, seed = kind_seed_strength.y;
    vec3 to_centre = place_and_radius.xyz - view.eye;
    float range = length(to_centre) + 1e-4;
    vec3 ray = to_centre / range;

    /* A lean of its own turns a card smoothly over at the top of its flight. */
    vec3 flight = velocity_and_spent.xyz + normalize(view.right) * (2.0 * seed - 1.0) + 1e-3 * view.up;
    vec3 facing = IS_FOAM ? vec3(0.0, -1.0, 0.0) : ray;
    flight -= facing * dot(flight, facing);
    vec3 along = normalize(flight), across = cross(along, facing);
    float true_width = place_and_radius.w * mix(look.swelling.x, look.swelling.y, spent);
    float width = max(true_width, NARROWEST * view.pixel_angle * range);
    float reach = width + min(look.streak * length(flight), LONGEST_STREAK * width);
    vec2 side = 2.0 * corner - 1.0;
    vec3 offset = across * (side.x * width) + along * (side.y * reach), position = place_and_radius.xyz + offset;

    const float CLUMPS = float(SPRAY_CLUMPS), SHUFFLE = 37.0;
    vec2 clump = floor(fract(seed * vec2(SHUFFLE, SHUFFLE * SHUFFLE)) * CLUMPS);
    sprite.uv = (clump + corner) / CLUMPS;
    vec3 under = sea_under(position.xz);
    float sea = under.y;
    sprite.lace = layer_uv(water.layers[LAYER_LACE], under.xz);
    sprite.clearance = IS_FOAM ? 1.0 : (position.y - sea) / width + AWASH;
    if (IS_FOAM) position.y = sea;

    float opacity = saturate(spent / look.fading_in) * saturate((1.0 - spent) / FADING_OUT) * true_width / width *
                    smoothstep(TOO_NEAR.x, TOO_NEAR.y, range / width) * kind_seed_strength.z;
    sprite.stages = opacity * mix(look.young, look.old, smoothstep(0.0, 1.0 - FADING_OUT / 2.0, spent));
    float texels = float(SPRAY_TEXTURE_SIDE) / CLUMPS, pixels = 2.0 * width / (view.pixel_angle * range);
    float level = min(log2(texels / pixels) - SHARPENING, log2(texels / FEWEST_TEXELS));
    sprite.drawing = vec2(round(level), kind == PARTICLE_SPARK ? 0.0 : 1.0);

    float shade = mix(SHADES.x, SHADES.y, fract(SHUFFLE * seed * CLUMPS));
    vec4 haze = aerial_perspective(to_centre);
    sprite.light = kind == PARTICLE_SPARK ? mix(WHITE_HOT, EMBER, sqrt(spent)) * haze.a
                                 : white_water_light(ray, offset.y / reach) * shade * haze.a + haze.rgb;

    /* Brought forward by its own depth, so that it has faded before the sea can cut it. */
    float lead = IS_FOAM ? FOAM_LEAD * width : kind == PARTICLE_SPARK ? min(SPARK_LEAD, range / 2.0) : width;
    gl_Position = view_project(opacity > 0.0 ? mix(position, view.eye, lead / range) : view.eye);
}
