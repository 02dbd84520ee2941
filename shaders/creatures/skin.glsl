/* The creatures' markings, painted on the straight model. Each fades to its mean as it gets too fine to see. */

uniform sampler2D foam_texture;

struct Skin {
    vec3 albedo;
    vec2 tilt; /* of the normal: forwards, and round the body */
};

const vec3 SHARK_BELLY = vec3(0.7, 0.7, 0.67), SHARK_THROAT = vec3(0.1, 0.008, 0.01), TOOTH = vec3(0.9);
const vec3 SERPENT_BELLY = vec3(0.34, 0.31, 0.16), SERPENT_FLANK = vec3(2.2, 1.5, 1.0);

/* 1 where `x` is negative, with an edge a pixel wide. */
float within(float x, float pixel) {
    return saturate(0.5 - x / pixel);
}

/* From 1 to 0 as a pattern of this length gets too fine for the pixels. */
float detail_seen(float size, float pixel) {
    return 1.0 - smoothstep(size / 8.0, size / 2.0, pixel);
}

float zigzag(float x) {
    return abs(2.0 * fract(x) - 1.0);
}

/* Five slits that bow backwards. */
float gills(vec3 at, float pixel) {
    const float MIDDLE = -1.1, SPACING = 0.085, BOW = 0.9, HALF_HEIGHT = 0.21, HALF_WIDTH = 0.011;
    float slits = (at.x - MIDDLE - BOW * at.y * at.y) / SPACING;
    float off = abs(slits - clamp(round(slits), -2.0, 2.0)) * SPACING;
    return within(off - HALF_WIDTH, pixel) * within(abs(at.y) - HALF_HEIGHT, pixel);
}

/* A crescent under the snout, with a row of teeth on each lip. `round_from_belly` is in half turns. */
vec3 with_mouth(vec3 albedo, vec3 at, float round_from_belly, float pixel) {
    const float FRONT = -0.4, SWEEP = 0.4, CORNER = 0.42, TEETH = 7.0, TOOTH_LENGTH = 0.065;
    const vec2 OPENING = vec2(0.035, 0.15); /* half of it, shut and agape */
    float across = round_from_belly / CORNER, opening = mix(OPENING.x, OPENING.y, gape) * (1.0 - across * across);
    float past_lip = abs(at.x - FRONT + SWEEP * across * across + opening / 2.0) - opening;
    float tooth = within(-past_lip - min(TOOTH_LENGTH, opening) * zigzag(TEETH * across), pixel);
    return mix(albedo, mix(SHARK_THROAT, TOOTH, tooth), within(past_lip, pixel));
}

/* Dark above and white below, with a ragged line between. */
Skin shark_skin(float round_from_belly, float pixel) {
    const vec3 EYE = vec3(-0.36, 0.07, 0.032); /* x, y and radius */
    const vec3 RAGS = vec3(3.1, 11.0, 29.0), RAG_SIZES = vec3(0.025, 0.014, 0.008);
    const float BORDER = 0.46, BORDER_SOFTNESS = 0.012, FLANK_SHADE = 2.6, GILL_SHADE = 0.35;
    vec3 at = body.straight;
    float border = BORDER + dot(RAG_SIZES, sin(RAGS * at.x));
    vec3 back = body.colour * mix(FLANK_SHADE, 1.0, smoothstep(BORDER, 1.0, round_from_belly));
    vec3 albedo = mix(back, SHARK_BELLY, within(round_from_belly - border, pixel + BORDER_SOFTNESS));
    albedo *= mix(1.0, GILL_SHADE, gills(at, pixel)) * (1.0 - within(distance(at.xy, EYE.xy) - EYE.z, pixel));
    return Skin(with_mouth(albedo, at, round_from_belly, pixel), vec2(0.0));
}

/* Rows of round scales that overlap towards the tail, over broad plates along the belly. */
Skin serpent_skin(float round_from_belly, float pixel) {
    const float SCALE_LENGTH = 0.34, SCALES_TO_HALF_TURN = 9.0, UNEVENNESS = 0.25, HEAD_FINENESS = 1.5;
    const float BELLY = 0.27, PLATE_LENGTH = 0.42, SADDLE_RATE = 2.1, DOME = 0.55, MEAN_SHADE = 0.85;
    const vec2 SHADES = vec2(1.25, 0.3), MOTTLING = vec2(12.99, 7.23); /* a scale's middle and rim */
    const vec2 RIM = vec2(0.2, 0.6);
    const float SADDLE_EDGE = 0.6, SADDLE_SWAY = 0.2, SADDLE_SOFTNESS = 0.08, BELLY_SOFTNESS = 0.04, CREASE = 0.7;
    float x = body.straight.x, fineness = x > 0.0 ? HEAD_FINENESS : 1.0;
    float seen = detail_seen(SCALE_LENGTH / fineness, pixel);

    /* Two lattices, half a step apart. Of the two scales over a point, the one nearer the head is on top. */
    vec2 grid = vec2(x * fineness / SCALE_LENGTH, round_from_belly * SCALES_TO_HALF_TURN);
    vec2 even = fract(grid) - 0.5, odd = fract(grid + 0.5) - 0.5;
    vec2 front = even.x < odd.x ? even : odd, rear = even.x < odd.x ? odd : even;
    vec2 scale = length(front) < 0.5 ? front : rear;
    float rim = smoothstep(RIM.x, RIM.y, length(scale)), own = 1.0 + UNEVENNESS * sin(dot(grid - scale, MOTTLING));

    float edge = SADDLE_EDGE - SADDLE_SWAY * sin(SADDLE_RATE * x);
    float saddle = smoothstep(-SADDLE_SOFTNESS, SADDLE_SOFTNESS, round_from_belly - edge);
    vec3 back = body.colour * mix(vec3(1.0), SERPENT_FLANK, (1.0 - saddle) * body.openness);
    back *= mix(MEAN_SHADE, own * mix(SHADES.x, SHADES.y, rim), seen * body.openness);
    float plate = zigzag(x / PLATE_LENGTH);
    float belly = within(round_from_belly - BELLY, pixel + BELLY_SOFTNESS) * body.openness;
    vec3 plates = SERPENT_BELLY * mix(MEAN_SHADE, 1.0 - CREASE * square(square(plate)), seen);
    return Skin(mix(back, plates, belly), DOME * scale * seen * body.openness * (1.0 - belly));
}

/* Dark spines at whole numbers of u, and a web that pales towards its edge. */
Skin membrane_skin() {
    const float SPINE_WIDTH = 0.25, SPINE_SHADE = 0.2, ROOT_SHADE = 0.25;
    float spine = smoothstep(1.0 - SPINE_WIDTH, 1.0, zigzag(body.uv.x));
    return Skin(body.colour * mix(ROOT_SHADE, 1.0, body.uv.y) * mix(1.0, SPINE_SHADE, spine), vec2(0.0));
}

/* Growth rings, from a dark root to a pale tip. Its u is in metres. */
Skin horn_skin(float pixel) {
    const float RING_LENGTH = 0.17, RING_TILT = 0.35, RING_SHADE = 0.3, ROOT_SHADE = 0.1, PALING_LENGTH = 2.4;
    float ring = (2.0 * fract(body.uv.x / RING_LENGTH) - 1.0) * detail_seen(RING_LENGTH, pixel);
    float shade = mix(ROOT_SHADE, 1.0, smoothstep(0.0, PALING_LENGTH, body.uv.x)) * (1.0 + RING_SHADE * ring);
    return Skin(body.colour * shade, vec2(RING_TILT * ring, 0.0));
}

/* Nothing alive is one colour, or quite smooth. */
Skin weathered(Skin skin) {
    const float TILES_PER_METRE = 0.2, SCARS = 0.3, BLOTCHES = 0.55, BUMPS = 0.12;
    vec4 marks = texture(foam_texture, (body.straight.xy + body.straight.zz / 2.0) * TILES_PER_METRE);
    return Skin(skin.albedo * (1.0 + SCARS * marks.r + BLOTCHES * (marks.a - 0.5)),
                skin.tilt + BUMPS * (marks.ga - 0.5));
}

Skin skin_here() {
    float pixel = length(fwidth(body.straight)) / sqrt(3.0) + 1e-4, round_from_belly = abs(2.0 * body.uv.x - 1.0);
    if (body.material == SKIN_SHARK) return shark_skin(round_from_belly, pixel);
    if (body.material == SKIN_SCALES) return serpent_skin(round_from_belly, pixel);
    if (body.material == SKIN_MEMBRANE) return membrane_skin();
    if (body.material == SKIN_HORN) return horn_skin(pixel);
    return Skin(body.colour, vec2(0.0));
}
