/* Procedural wet wood, iron, glass and flame. */
#include "ship/object_lighting.glsl"

const float PLANK_LENGTH = 4.5, SEAM = 0.11, END_SEAM = 0.006; /* m; then fractions of a plank's width and length */
const float SEAM_DARKNESS = 0.8, PLANK_TONES = 0.3, PLANK_CURVE = 0.3;
const vec2 GRAIN_SCALE = vec2(1.6, 6.0), STAIN_SCALE = vec2(2.2, 0.45), WEAVE_SCALE = vec2(22.0, 7.0);
const float GRAIN = 0.22, STAINS = 0.2;
const float TIMBER_GRAIN = 8.0, GRAIN_SHIFT = 40.0; /* a mast's grain is finer; each plank's is offset */
const float PLANKS_PER_ROW = 7.0;                   /* at most, so that no two share a tone */
const vec2 GRAIN_FADE = vec2(1.3, 0.7);             /* anti-aliasing: an offset, and the fade per fibre in a pixel */
const float PLANK_FADE = 1.5;                       /* likewise, for each plank's tone and curve */
const float PANE = 0.2, LEADING_WIDTH = 0.16;                /* of the windows: m, and a fraction of that */
const vec3 LEAD_ALBEDO = vec3(0.16);
/* The sea keeps the hull soaked, and so darker, between these heights. */
const vec2 SOAKED = vec2(0.3, 1.3);
const float SOAKED_ALBEDO = 0.55, SOAKED_GLOSS = 0.5, DARK_GLOSS = 2.0; /* dark wood is wet wood */
const float SUBMERGED_GAIN = 4.5; /* under water no film darkens the wood, and pale growth covers it */
const float SHININESS = 50.0, F0 = 0.03, F90 = 0.35;
const float FLAME_RADIANCE = 9.0, FLAME_CORE = 14.0, FLAME_PANES = 0.2, MIN_FLAME = 0.3;
const float SEA_REFLECTANCE = 0.3; /* of the sky's light, where a reflection points down */
const float HORIZON_SHARPNESS = 3.0;

struct Shading {
    vec3 albedo, normal;
    float gloss;
};

Shading object_material(int kind, Shading base, vec2 uv, vec3 local) {
    bool staves = kind == SHIP_STAVES, planks = staves || kind == SHIP_PLANKS, grained = planks || kind == SHIP_TIMBER;
    float row = floor(uv.y), lengths = staves ? 0.5 : uv.x / PLANK_LENGTH + object_hash(row);
    float detail = saturate(PLANK_FADE - PLANK_FADE * fwidth(uv.y));
    float tone = planks ? object_hash(PLANKS_PER_ROW * row + floor(lengths)) : 0.0;
    float seam = max(stripes(uv.y, SEAM), stripes(lengths, END_SEAM)) * float(planks);

    vec2 fibres = GRAIN_SCALE * uv * vec2(1.0, planks ? 1.0 : TIMBER_GRAIN);
    if (!grained) fibres = WEAVE_SCALE * (local.xy + local.zx);
    float grain = object_noise(fibres + vec2(GRAIN_SHIFT * tone, 0.0));
    grain *= saturate(GRAIN_FADE.x - GRAIN_FADE.y * fwidth(fibres.y));
    float stain = object_noise(STAIN_SCALE * (local.xy + local.z));
    float weathering = PLANK_TONES * tone * detail + GRAIN * grain + STAINS * stain;
    float soaked = planks ? 1.0 - smoothstep(SOAKED.x, SOAKED.y, local.y + STAINS * stain) : 0.0;

    vec3 albedo = base.albedo * exp(weathering) * (1.0 - SEAM_DARKNESS * seam) * mix(1.0, SOAKED_ALBEDO, soaked);
    float leading = max(stripes((uv.x + uv.y) / PANE, LEADING_WIDTH), stripes((uv.x - uv.y) / PANE, LEADING_WIDTH));
    if (kind == SHIP_GLASS) albedo = mix(albedo, LEAD_ALBEDO, leading);
    /* Each plank is a little rounded, so its upper edge catches the sky. */
    float curve = planks ? PLANK_CURVE * detail * (2.0 * fract(uv.y) - 1.0) : 0.0;
    return Shading(albedo, normalize(base.normal + vec3(0.0, curve, 0.0)),
                   base.gloss * (1.0 - seam) * exp(soaked * SOAKED_GLOSS - DARK_GLOSS * weathering));
}

/* (albedo + gloss F0 n / 8 (N.H)^n) N.L: Lambert for the wood, and Blinn-Phong for the film of water on it. */
vec3 blinn_phong(Shading mat, vec3 to_light, vec3 to_eye) {
    float highlight = pow(saturate(dot(mat.normal, normalize(to_light + to_eye))), SHININESS);
    return (mat.albedo + mat.gloss * F0 * SHININESS / 8.0 * highlight) * saturate(dot(mat.normal, to_light));
}

vec3 flame_radiance(vec3 to_lantern, vec3 to_eye) {
    vec3 off_axis = cross(to_lantern, to_eye);
    float core = exp(-FLAME_CORE * dot(off_axis, off_axis));
    return FLAME_COLOUR * FLAME_RADIANCE * (FLAME_PANES + core) * max(objects.flame, MIN_FLAME);
}

void main() {
    key_share = vertex.key_share;
    Shading base = Shading(vertex.albedo, normalize(vertex.normal), vertex.gloss);
    Shading mat = object_material(vertex.material, base, vertex.uv, vertex.local);
    vec3 to_eye = normalize(mirror_if_reflected(view.eye) - vertex.position), to_lantern = objects.lantern - vertex.position;
    vec3 light = mat.albedo * ambient_irradiance(mat.normal) * vertex.ao +
                 blinn_phong(mat, lighting.direction, to_eye) * key_colour() * ship_shadow_pcf(vertex.shadow_coord) +
                 blinn_phong(mat, normalize(to_lantern), to_eye) * lantern_irradiance(to_lantern) * vertex.ao;

    vec3 reflected = reflect(-to_eye, mat.normal);
    float grazing = square(square(1.0 - saturate(dot(mat.normal, to_eye))));
    float fresnel = min(mat.gloss * mix(F0, F90, grazing), 1.0) * square(vertex.ao);
    float skyward = saturate(0.5 + HORIZON_SHARPNESS * reflected.y);
    light = light / PI + sky_reflection(reflected) * fresnel * mix(SEA_REFLECTANCE, 1.0, skyward);
    if (UNDERWATER && eye_is_under(vertex.depth > 0.0))
        light = SUBMERGED_GAIN * mat.albedo * underwater_irradiance(vertex.position, max(vertex.depth, 0.0), mat.normal) / PI;
    if (vertex.material == SHIP_FLAME) light = flame_radiance(to_lantern, to_eye);
    colour = object_pixel(light, vertex.position, vertex.haze, vertex.albedo);
}
