/* The shadow map: how far the key light gets, in a square that faces it. */
#include "environment.glsl"
#include "land_block.glsl"

uniform sampler2D land_shadow;

/* From -1 to 1 on each axis, with z away from the light. */
vec3 shadow_place(vec3 local) {
    const float NUDGE = 1e-5; /* for a sun straight overhead */
    vec3 sun = light_direction(), right = normalize(vec3(sun.z + NUDGE, 0.0, -sun.x));
    return local * mat3(right, cross(sun, right), -sun) / land.shadow_reach;
}

/* The share of the key light that reaches a point. It fades over `softness` metres behind whatever is in the
 * way, and is averaged over a disc `blur` texels in radius. */
float sunshine(vec3 local, vec3 normal, float softness, float blur, int taps) {
    const float TEXEL = 1.0 / float(LAND_SHADOW_SIDE), GOLDEN_ANGLE = 2.4, RIM = 20.0;
    /* Lifted off its surface, which would otherwise shade itself. */
    vec3 place = shadow_place(local) + shadow_place(normal) * (land.shadow_reach * 2.0 * TEXEL * (blur + 0.5));
    float sum = 0.0, per_depth = 2.0 * land.shadow_reach / softness;
    for (int i = 0; i < taps; i++) {
        float angle = GOLDEN_ANGLE * float(i), radius = blur * TEXEL * sqrt((float(i) + 0.5) / float(taps));
        vec2 uv = 0.5 + 0.5 * place.xy + radius * vec2(cos(angle), sin(angle));
        float behind = min(0.5 + 0.5 * place.z, 1.0) - textureLod(land_shadow, uv, 0.0).r;
        sum += saturate(1.0 - behind * per_depth);
    }
    float inside = saturate(RIM * (1.0 - max(max(abs(place.x), abs(place.y)), -place.z)));
    return mix(1.0, sum / float(taps), inside);
}
