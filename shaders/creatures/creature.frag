/* Wet skin under the sky. REFRACTED draws, over the water, what shows of the
 * body through it. */
#define VARYING in
#include "creatures/varyings.glsl"

#include "water/underwater.glsl"
#include "creatures/skin.glsl"

out vec4 colour;

/* What comes up from the sea, and what is left in a mouth, as shares of the sky's light. */
const float SEA_BOUNCE = 0.35, IN_A_MOUTH = 0.55;
/* A body stands up into the bright sky near the horizon, which a level surface hardly sees. */
const float SKY_GAIN = 1.8;
const float EYE_GLOW = 1.3;
const vec3 WOUND = vec3(0.45, 0.02, 0.015);
const float FLUSH = 0.3; /* how far a hit turns the skin to that */
/* The water that streams off a body is white up to this height, in metres. */
const float WASH_HEIGHT = 0.2;

/* Of the film of water on the skin. */
float mirrored_share(float cosine) {
    const float F0 = 0.025;
    return fresnel_schlick(F0, clamp(cosine, 0.0, 0.999));
}

vec3 diffuse_light(vec3 normal) {
    float facing = dot(normal, lighting.direction), depth = max(body.depth, 0.0);
    float sunlit = body.material == SKIN_MEMBRANE ? abs(facing) : saturate(facing);
    const float CAUSTIC_BLUR = -5.0;
    if (UNDERWATER) sunlit *= caustics(body.position.xz, depth, CAUSTIC_BLUR);
    vec3 around = SKY_GAIN * lighting.ambient + SEA_BOUNCE * lighting.colour * saturate(lighting.direction.y);
    vec3 falling = around * mix(SEA_BOUNCE, 1.0, 0.5 + 0.5 * normal.y) + lighting.colour * sunlit;
    return falling * exp(-absorption() * (depth * SKYLIGHT_PATH)) * mix(IN_A_MOUTH, 1.0, body.openness) / PI;
}

/* The sky and the sun in the film of water on the skin. */
vec3 sheen(vec3 normal, vec3 to_eye) {
    const float ROUGH = 0.012, GRAZING = 0.1, GLOSS_GAIN = 3.5, ZENITH_GAIN = 3.5, HORIZON_SHARPNESS = 4.0;
    const vec2 ZENITH = vec2(0.75, 0.95);
    vec3 ray = reflect(-to_eye, normal), halfway = normalize(to_eye + lighting.direction);
    vec3 above = sky_reflection(ray) * mix(SEA_BOUNCE, GLOSS_GAIN, saturate(0.5 + HORIZON_SHARPNESS * ray.y));
    /* Cloud leaves no glint to show that skin is wet, so the light from overhead stands in for one. */
    above += lighting.ambient * (ZENITH_GAIN * lighting.overcast * smoothstep(ZENITH.x, ZENITH.y, ray.y));
    float variance = ROUGH + lighting.spread;
    float glint = exp(2.0 * (dot(normal, halfway) - 1.0) / variance) / (4.0 * PI * variance);
    return above * mirrored_share(GRAZING + dot(normal, to_eye)) +
           lighting.colour * glint * mirrored_share(dot(halfway, to_eye));
}

/* How much foam clings to the body near the waterline. */
float wash() {
    const float TILES_PER_METRE = 0.4, THINNESS = 0.9;
    vec2 lace = texture(foam_texture, (body.straight.xz + body.straight.yy) * TILES_PER_METRE).rg;
    float near = saturate(1.0 - abs(body.depth) / WASH_HEIGHT);
    return saturate(near * (lace.r + lace.g + near - THINNESS));
}

/* `light` after the water and the surface, with its opacity. */
vec4 through_surface(vec3 light, vec3 to_eye) {
    /* Even clear water loses an outline to the ripples, by this much per metre. */
    const float BLURRING = 0.2, STRONGEST = 0.85, SLOPE_SEEN = 0.22, GONE_ABOVE = 0.35;
    float cosine = abs(to_eye.y);
    float path = max(body.depth, 0.0) * inversesqrt(1.0 - (1.0 - cosine * cosine) / square(WATER_INDEX));
    vec3 passed = transmittance(path) * exp(-BLURRING * path);
    passed *= STRONGEST * (1.0 - mirrored_share(cosine + SLOPE_SEEN)) * saturate(1.0 + body.depth / GONE_ABOVE);
    float opacity = max(passed.g, passed.b);
    /* Light spreads into a wider cone as it leaves the water. */
    return vec4(light * passed / square(WATER_INDEX) * body.haze.a + body.haze.rgb * opacity, opacity);
}

void main() {
    vec3 to_eye = view.eye - body.position;
    float range = length(to_eye);
    to_eye /= range;

    Skin skin = weathered(skin_here());
    vec3 normal = normalize(body.normal);
    if (body.material == SKIN_MEMBRANE) normal = faceforward(normal, -to_eye, normal);
    vec3 around = cross(body.forward, normal) * sign(body.uv.x - 0.5);
    normal = normalize(normal + skin.tilt.x * body.forward + skin.tilt.y * around);

    float foam = wash();
    vec3 albedo = mix(mix(skin.albedo, WOUND, FLUSH * square(hurt * hurt)), vec3(1.0), foam);
    vec3 light = albedo * diffuse_light(normal);
    if (body.material == SKIN_GLOWING) light += EYE_GLOW * body.colour * square(square(dot(normal, to_eye)));

    if (REFRACTED) {
        colour = through_surface(light, to_eye);
        return;
    }
    light += sheen(normal, to_eye) * body.gloss * body.openness * (1.0 - foam) * saturate(-body.depth / WASH_HEIGHT);
    colour = vec4(light * body.haze.a + body.haze.rgb, inverse_depth(range));
    if (UNDERWATER && eye_is_under(body.depth > 0.0)) colour.rgb = through_water(light, -to_eye, range);
}
