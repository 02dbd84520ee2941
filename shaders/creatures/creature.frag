/* Wet skin. With REFRACTED, the submerged parts, blended over the water. */
#define VARYING in
#include "creatures/varyings.glsl"

#include "water/underwater.glsl"
#include "creatures/materials.glsl"

out vec4 colour;

/* Fractions of the skylight. */
const float SEA_BOUNCE = 0.35, MIN_AO = 0.55;
/* A body's sides face the bright sky near the horizon. */
const float SKY_GAIN = 1.8;
const float EYE_GLOW = 1.3;
const vec3 DAMAGE_COLOUR = vec3(0.45, 0.02, 0.015);
const float DAMAGE_TINT = 0.3;
/* m above the waterline, to which foam clings. */
const float FOAM_HEIGHT = 0.2;

/* Of the film of water on the skin. */
float film_fresnel(float cosine) {
    const float F0 = 0.025;
    return fresnel_schlick(F0, clamp(cosine, 0.0, 0.999));
}

vec3 diffuse_light(vec3 position, float depth, vec3 normal, float ao, bool two_sided) {
    if (UNDERWATER && eye_is_under(depth > 0.0))
        return underwater_irradiance(position, depth, normal) * mix(MIN_AO, 1.0, ao) / PI;
    float n_dot_l = dot(normal, lighting.direction), direct = two_sided ? abs(n_dot_l) : saturate(n_dot_l);
    vec3 ambient = SKY_GAIN * ambient_colour() + SEA_BOUNCE * key_colour() * saturate(lighting.direction.y);
    vec3 irradiance = ambient * mix(SEA_BOUNCE, 1.0, 0.5 + 0.5 * normal.y) + key_colour() * direct;
    return irradiance * exp(-absorption() * (depth * SKYLIGHT_PATH)) * mix(MIN_AO, 1.0, ao) / PI;
}

vec3 specular_light(vec3 normal, vec3 to_eye) {
    const float SLOPE_VARIANCE = 0.012, GRAZING = 0.1, GLOSS_GAIN = 3.5, ZENITH_GAIN = 3.5, HORIZON_SHARPNESS = 4.0;
    const vec2 ZENITH = vec2(0.75, 0.95);
    vec3 ray = reflect(-to_eye, normal), halfway = normalize(to_eye + lighting.direction);
    vec3 environment = sky_reflection(ray) * mix(SEA_BOUNCE, GLOSS_GAIN, saturate(0.5 + HORIZON_SHARPNESS * ray.y));
    /* An overcast has no sun highlight to show that skin is wet, so the zenith supplies one. */
    environment += ambient_colour() * (ZENITH_GAIN * lighting.overcast * smoothstep(ZENITH.x, ZENITH.y, ray.y));
    float variance = SLOPE_VARIANCE + lighting.spread;
    float glint = exp(2.0 * (dot(normal, halfway) - 1.0) / variance) / (4.0 * PI * variance);
    return environment * film_fresnel(GRAZING + dot(normal, to_eye)) +
           key_colour() * glint * film_fresnel(dot(halfway, to_eye));
}

float waterline_foam(vec3 bind_position, float depth) {
    const float TILES_PER_METRE = 0.4, THRESHOLD = 0.28, CONTRAST = 3.0;
    float lace = texture(foam_texture, (bind_position.xz + bind_position.yy) * TILES_PER_METRE).r;
    float near = saturate(1.0 - abs(depth) / FOAM_HEIGHT);
    return saturate(near * (CONTRAST * (lace - 0.5) + near - THRESHOLD));
}

/* Attenuates `light` by Beer-Lambert and Fresnel. The result has premultiplied alpha. */
vec4 through_surface(vec3 light, vec3 to_eye, float depth, vec4 haze) {
    /* Ripples blur an outline even in clear water, which is modelled as extra extinction. */
    const float BLUR_EXTINCTION = 0.2, MAX_OPACITY = 0.85, COSINE_BIAS = 0.22, FADE_HEIGHT = 0.35;
    float cosine = abs(to_eye.y);
    float path = max(depth, 0.0) * inversesqrt(1.0 - (1.0 - cosine * cosine) / square(WATER_INDEX));
    vec3 attenuation = transmittance(path) * exp(-BLUR_EXTINCTION * path);
    attenuation *= MAX_OPACITY * (1.0 - film_fresnel(cosine + COSINE_BIAS)) * saturate(1.0 + depth / FADE_HEIGHT);
    float opacity = max(attenuation.g, attenuation.b);
    /* Radiance falls by n^2 as it leaves the water. */
    return vec4(light * attenuation / square(WATER_INDEX) * haze.a + haze.rgb * opacity, opacity);
}

void main() {
    key_share = body.key_share;
    vec3 to_eye = view.eye - body.position;
    float range = length(to_eye);
    to_eye /= range;

    SkinSample skin = weathered(skin_at(body.material, body.bind_position, body.uv, body.colour, body.ao),
                                body.bind_position);
    vec3 normal = normalize(body.normal);
    if (body.material == MATERIAL_MEMBRANE) normal = faceforward(normal, -to_eye, normal);
    vec3 around = cross(body.forward, normal) * sign(body.uv.x - 0.5);
    normal = normalize(normal + skin.bump.x * body.forward + skin.bump.y * around);

    float foam = waterline_foam(body.bind_position, body.depth);
    vec3 albedo = mix(mix(skin.albedo, DAMAGE_COLOUR, DAMAGE_TINT * square(damage * damage)), vec3(1.0), foam);
    bool two_sided = body.material == MATERIAL_MEMBRANE;
    vec3 light = albedo * diffuse_light(body.position, max(body.depth, 0.0), normal, body.ao, two_sided);
    if (body.material == MATERIAL_EMISSIVE) light += EYE_GLOW * body.colour * square(square(dot(normal, to_eye)));

    if (REFRACTED) {
        colour = through_surface(light, to_eye, body.depth, body.haze);
        return;
    }
    light += specular_light(normal, to_eye) * body.gloss * body.ao * (1.0 - foam) * saturate(-body.depth / FOAM_HEIGHT);
    colour = vec4(light * body.haze.a + body.haze.rgb, inverse_depth(range));
    if (UNDERWATER && eye_is_under(body.depth > 0.0)) colour.rgb = through_water(light, -to_eye, range);
}
