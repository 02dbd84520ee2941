/* Procedural skin textures in bind-pose space. Each fades to its mean before it can alias. */

uniform sampler2D foam_texture;

struct SkinSample {
    vec3 albedo;
    vec2 bump; /* added to the normal: forwards, and round the body */
};

const vec3 SHARK_BELLY = vec3(0.7, 0.7, 0.67), SHARK_THROAT = vec3(0.1, 0.008, 0.01), TOOTH = vec3(0.9);
const vec3 SERPENT_BELLY = vec3(0.34, 0.31, 0.16), SERPENT_FLANK = vec3(2.2, 1.5, 1.0);

/* An anti-aliased step: 1 where `x` is negative. */
float inside(float x, float pixel) {
    return saturate(0.5 - x / pixel);
}

float detail_fade(float size, float pixel) {
    return 1.0 - smoothstep(size / 8.0, size / 2.0, pixel);
}

float triangle_wave(float x) {
    return abs(2.0 * fract(x) - 1.0);
}

/* Five slits that bow backwards. */
float gills(vec3 p, float pixel) {
    const float MIDDLE = -1.1, SPACING = 0.085, BOW = 0.9, HALF_HEIGHT = 0.21, HALF_WIDTH = 0.011;
    float slits = (p.x - MIDDLE - BOW * p.y * p.y) / SPACING;
    float off = abs(slits - clamp(round(slits), -2.0, 2.0)) * SPACING;
    return inside(off - HALF_WIDTH, pixel) * inside(abs(p.y) - HALF_HEIGHT, pixel);
}

/* A crescent under the snout, with a row of teeth on each lip. `from_belly` is in half turns. */
vec3 with_mouth(vec3 albedo, vec3 p, float from_belly, float pixel) {
    const float FRONT = -0.4, SWEEP = 0.4, CORNER = 0.42, TEETH = 7.0, TOOTH_LENGTH = 0.065;
    const vec2 OPENING = vec2(0.035, 0.15); /* half of it, shut and agape */
    float across = from_belly / CORNER, opening = mix(OPENING.x, OPENING.y, jaw_open) * (1.0 - across * across);
    float past_lip = abs(p.x - FRONT + SWEEP * across * across + opening / 2.0) - opening;
    float tooth = inside(-past_lip - min(TOOTH_LENGTH, opening) * triangle_wave(TEETH * across), pixel);
    return mix(albedo, mix(SHARK_THROAT, TOOTH, tooth), inside(past_lip, pixel));
}

SkinSample shark_skin(vec3 p, vec3 base, float from_belly, float pixel) {
    const vec3 EYE = vec3(-0.36, 0.07, 0.032); /* x, y and radius */
    const vec3 BORDER_FREQUENCIES = vec3(3.1, 11.0, 29.0), BORDER_AMPLITUDES = vec3(0.025, 0.014, 0.008);
    const float BORDER = 0.46, BORDER_SOFTNESS = 0.012, FLANK_SHADE = 2.6, GILL_SHADE = 0.35;
    float border = BORDER + dot(BORDER_AMPLITUDES, sin(BORDER_FREQUENCIES * p.x));
    vec3 back = base * mix(FLANK_SHADE, 1.0, smoothstep(BORDER, 1.0, from_belly));
    vec3 albedo = mix(back, SHARK_BELLY, inside(from_belly - border, pixel + BORDER_SOFTNESS));
    albedo *= mix(1.0, GILL_SHADE, gills(p, pixel)) * (1.0 - inside(distance(p.xy, EYE.xy) - EYE.z, pixel));
    return SkinSample(with_mouth(albedo, p, from_belly, pixel), vec2(0.0));
}

/* Rows of round scales that overlap towards the tail, over broad plates along the belly. */
SkinSample serpent_skin(float x, vec3 base, float ao, float from_belly, float pixel) {
    const float SCALE_LENGTH = 0.34, SCALES_PER_SIDE = 9.0, UNEVENNESS = 0.25, HEAD_FINENESS = 1.5;
    const float BELLY = 0.27, PLATE_LENGTH = 0.42, SADDLE_RATE = 2.1, DOME = 0.55, MEAN_SHADE = 0.85;
    const vec2 SHADES = vec2(1.25, 0.3), MOTTLING = vec2(12.99, 7.23); /* a scale's middle and rim */
    const vec2 RIM = vec2(0.2, 0.6);
    const float SADDLE_EDGE = 0.6, SADDLE_SWAY = 0.2, SADDLE_SOFTNESS = 0.08, BELLY_SOFTNESS = 0.04, CREASE = 0.7;
    float fineness = x > 0.0 ? HEAD_FINENESS : 1.0;
    float detail = detail_fade(SCALE_LENGTH / fineness, pixel);

    /* Two lattices, half a step apart. The scale nearer the head is on top. */
    vec2 grid = vec2(x * fineness / SCALE_LENGTH, from_belly * SCALES_PER_SIDE);
    vec2 even = fract(grid) - 0.5, odd = fract(grid + 0.5) - 0.5;
    vec2 front = even.x < odd.x ? even : odd, rear = even.x < odd.x ? odd : even;
    vec2 scale = length(front) < 0.5 ? front : rear;
    float rim = smoothstep(RIM.x, RIM.y, length(scale));
    float variation = 1.0 + UNEVENNESS * sin(dot(grid - scale, MOTTLING));

    float edge = SADDLE_EDGE - SADDLE_SWAY * sin(SADDLE_RATE * x);
    float saddle = smoothstep(-SADDLE_SOFTNESS, SADDLE_SOFTNESS, from_belly - edge);
    vec3 back = base * mix(vec3(1.0), SERPENT_FLANK, (1.0 - saddle) * ao);
    back *= mix(MEAN_SHADE, variation * mix(SHADES.x, SHADES.y, rim), detail * ao);
    float plate = triangle_wave(x / PLATE_LENGTH);
    float belly = inside(from_belly - BELLY, pixel + BELLY_SOFTNESS) * ao;
    vec3 plates = SERPENT_BELLY * mix(MEAN_SHADE, 1.0 - CREASE * square(square(plate)), detail);
    return SkinSample(mix(back, plates, belly), DOME * scale * detail * ao * (1.0 - belly));
}

/* Dark spines at whole numbers of u, and a web that pales towards its edge. */
SkinSample membrane_skin(vec2 uv, vec3 base) {
    const float SPINE_WIDTH = 0.25, SPINE_SHADE = 0.2, ROOT_SHADE = 0.25;
    float spine = smoothstep(1.0 - SPINE_WIDTH, 1.0, triangle_wave(uv.x));
    return SkinSample(base * mix(ROOT_SHADE, 1.0, uv.y) * mix(1.0, SPINE_SHADE, spine), vec2(0.0));
}

/* Growth rings, from a dark root to a pale tip. */
SkinSample horn_skin(float metres, vec3 base, float pixel) {
    const float RING_LENGTH = 0.17, RING_TILT = 0.35, RING_SHADE = 0.3, ROOT_SHADE = 0.1, FADE_LENGTH = 2.4;
    float ring = (2.0 * fract(metres / RING_LENGTH) - 1.0) * detail_fade(RING_LENGTH, pixel);
    float shade = mix(ROOT_SHADE, 1.0, smoothstep(0.0, FADE_LENGTH, metres)) * (1.0 + RING_SHADE * ring);
    return SkinSample(base * shade, vec2(RING_TILT * ring, 0.0));
}

SkinSample weathered(SkinSample skin, vec3 p) {
    const float TILES_PER_METRE = 0.2, SCARS = 0.3, BLOTCHES = 0.55, BUMPS = 0.12;
    vec4 noise = texture(foam_texture, (p.xy + p.zz / 2.0) * TILES_PER_METRE);
    return SkinSample(skin.albedo * (1.0 + SCARS * saturate(5.0 * noise.r - 3.0) + BLOTCHES * (noise.a - 0.5)),
                skin.bump + BUMPS * (noise.ra - 0.5) * vec2(2.0, 1.0));
}

SkinSample skin_at(int kind, vec3 p, vec2 uv, vec3 base, float ao) {
    float pixel = length(fwidth(p)) / sqrt(3.0) + 1e-4, from_belly = abs(2.0 * uv.x - 1.0);
    if (kind == MATERIAL_SHARK) return shark_skin(p, base, from_belly, pixel);
    if (kind == MATERIAL_SCALES) return serpent_skin(p.x, base, ao, from_belly, pixel);
    if (kind == MATERIAL_MEMBRANE) return membrane_skin(uv, base);
    if (kind == MATERIAL_HORN) return horn_skin(uv.x, base, pixel);
    return SkinSample(base, vec2(0.0));
}
