/* Wet wood, and the iron, glass and flame that go with it. */
#include "ship/object_light.glsl"

const float PLANK_LENGTH = 4.5, SEAM = 0.11, BUTT = 0.006; /* m; then shares of a plank's width and length */
const float SEAM_DARKNESS = 0.8, PLANK_TONES = 0.3, PLANK_CUP = 0.3;
const vec2 GRAIN_SCALE = vec2(1.6, 6.0), STAIN_SCALE = vec2(2.2, 0.45), FOLD_SCALE = vec2(22.0, 7.0);
const float GRAIN = 0.22, STAINS = 0.2;
const float TIMBER_GRAIN = 8.0, GRAIN_SHIFT = 40.0; /* how much finer a spar's is; how far each plank's is moved */
const float PLANKS_TO_A_ROW = 7.0;                  /* at most, so that no two share a tone */
const vec2 GRAIN_FADING = vec2(1.3, 0.7);           /* what shows of it, less so much for each fibre in a pixel */
const float PLANK_FADING = 1.5;                     /* likewise, for tones and cups */
const float PANE = 0.2, LEAD = 0.16;                /* of the windows: m, and a share of that */
const vec3 LEAD_ALBEDO = vec3(0.16);
/* The sea keeps the hull soaked, and so darker, between these heights. */
const vec2 SOAKED = vec2(0.3, 1.3);
const float SOAKED_ALBEDO = 0.55, SOAKED_GLOSS = 0.5, DARK_GLOSS = 2.0; /* dark wood is wet wood */
const float SHININESS = 50.0, HEAD_ON = 0.03, GRAZING = 0.35;
const float FLAME_RADIANCE = 9.0, FLAME_CORE = 14.0, FLAME_PANES = 0.2, LEAST_FLAME = 0.3;
const float SEA_MIRRORED = 0.3; /* of the sky's light, where a reflection points down */
const float HORIZON_SHARPNESS = 3.0;

struct Wood {
    vec3 albedo, normal;
    float gloss;
};

Wood wood_here() {
    bool staves = skin.material == SHIP_STAVES, planks = staves || skin.material == SHIP_PLANKS;
    bool grained = planks || skin.material == SHIP_TIMBER;
    float row = floor(skin.uv.y), lengths = staves ? 0.5 : skin.uv.x / PLANK_LENGTH + object_dice(row);
    float sharp = saturate(PLANK_FADING - PLANK_FADING * fwidth(skin.uv.y));
    float tone = planks ? object_dice(PLANKS_TO_A_ROW * row + floor(lengths)) : 0.0;
    float seam = max(lines(skin.uv.y, SEAM), lines(lengths, BUTT)) * float(planks);

    vec2 fibres = GRAIN_SCALE * skin.uv * vec2(1.0, planks ? 1.0 : TIMBER_GRAIN);
    if (!grained) fibres = FOLD_SCALE * (skin.local.xy + skin.local.zx);
    float grain = object_noise(fibres + vec2(GRAIN_SHIFT * tone, 0.0));
    grain *= saturate(GRAIN_FADING.x - GRAIN_FADING.y * fwidth(fibres.y));
    float stain = object_noise(STAIN_SCALE * (skin.local.xy + skin.local.z));
    float weathering = PLANK_TONES * tone * sharp + GRAIN * grain + STAINS * stain;
    float soaked = planks ? 1.0 - smoothstep(SOAKED.x, SOAKED.y, skin.local.y + STAINS * stain) : 0.0;

    Wood wood;
    wood.albedo = skin.albedo * exp(weathering) * (1.0 - SEAM_DARKNESS * seam) * mix(1.0, SOAKED_ALBEDO, soaked);
    wood.gloss = skin.gloss * (1.0 - seam) * exp(soaked * SOAKED_GLOSS - DARK_GLOSS * weathering);
    /* Each plank is a little rounded, so its upper edge catches the sky. */
    float cup = planks ? PLANK_CUP * sharp * (2.0 * fract(skin.uv.y) - 1.0) : 0.0;
    wood.normal = normalize(normalize(skin.normal) + vec3(0.0, cup, 0.0));

    float leading = max(lines((skin.uv.x + skin.uv.y) / PANE, LEAD), lines((skin.uv.x - skin.uv.y) / PANE, LEAD));
    if (skin.material == SHIP_GLASS) wood.albedo = mix(wood.albedo, LEAD_ALBEDO, leading);
    return wood;
}

/* Lambert's term for the wood, and Blinn and Phong's for the film of water on it. */
vec3 lit_by(Wood wood, vec3 to_light, vec3 to_eye) {
    float highlight = pow(saturate(dot(wood.normal, normalize(to_light + to_eye))), SHININESS);
    return (wood.albedo + wood.gloss * HEAD_ON * SHININESS / 8.0 * highlight) * saturate(dot(wood.normal, to_light));
}

vec3 flame_light(vec3 to_eye) {
    vec3 off_axis = cross(objects.lantern - skin.position, to_eye);
    float core = exp(-FLAME_CORE * dot(off_axis, off_axis));
    return FLAME_COLOUR * FLAME_RADIANCE * (FLAME_PANES + core) * max(objects.flame, LEAST_FLAME);
}

void main() {
    Wood wood = wood_here();
    vec3 to_eye = object_to_eye(), to_lantern = objects.lantern - skin.position;
    vec3 light = wood.albedo * skylight(wood.normal) * skin.openness +
                 lit_by(wood, lighting.direction, to_eye) * lighting.colour * object_sunlit() +
                 lit_by(wood, normalize(to_lantern), to_eye) * lantern_light(to_lantern) * skin.openness;

    vec3 mirrored = reflect(-to_eye, wood.normal);
    float grazing = square(square(1.0 - saturate(dot(wood.normal, to_eye))));
    float sheen = min(wood.gloss * mix(HEAD_ON, GRAZING, grazing), 1.0) * square(skin.openness);
    float skyward = saturate(0.5 + HORIZON_SHARPNESS * mirrored.y);
    light = light / PI + sky_reflection(mirrored) * sheen * mix(SEA_MIRRORED, 1.0, skyward);
    object_show(skin.material == SHIP_FLAME ? flame_light(to_eye) : light);
}
