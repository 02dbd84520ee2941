/* Premultiplied alpha. */
#define VARYING in
#include "weather/billow_varyings.glsl"

#include "common/math.glsl"

uniform sampler2D spray_texture; /* the billow atlas */

out vec4 colour;

void main() {
    const vec3 CREASE_TINT = vec3(0.8, 0.97, 1.04); /* light that has been far through it has lost some red */
    const float GLINT_GAIN = 14.0, GLINT_POWER = 40.0;
    vec4 texel = textureLod(spray_texture, billow.uv, billow.mip_level);
    vec2 tilt = 2.0 * texel.rg - 1.0;
    vec3 normal = vec3(tilt, sqrt(saturate(1.0 - dot(tilt, tilt))));

    /* With age it tears open along its edge and its creases, and only its lumps are left. */
    float torn = smoothstep(0.0, 1.0, billow.erosion);
    float cover = saturate(1.7 * texel.a) * saturate(1.0 + 5.0 * (texel.b - 0.35 - torn * (0.85 - 0.35 * texel.a)));
    cover *= billow.opacity * saturate(4.0 * billow.clearance + 1.2);

    float openness = mix(1.0, saturate(texel.b + 0.15) * saturate(0.55 + 0.65 * billow.clearance), texel.a);
    float sunlit = mix(0.5 + 0.5 * billow.against, 0.34 + 0.2 * billow.against + 0.62 * saturate(0.15 + dot(normal, billow.sun)), texel.a);
    vec3 radiance = billow.direct * sunlit + billow.skylight * (0.68 + 0.36 * dot(normal, billow.up));
    /* Where it is thin, it is clear drops, and one that faces between the sun and the eye flashes. */
    float aligned = saturate(dot(normal, normalize(billow.sun + vec3(0.0, 0.0, 1.001))));
    radiance += billow.direct * (GLINT_GAIN * square(1.0 - texel.a) * pow(aligned, GLINT_POWER));
    colour = vec4(radiance * openness * mix(CREASE_TINT, vec3(1.0), openness) + billow.haze, 1.0) * cover;
}
