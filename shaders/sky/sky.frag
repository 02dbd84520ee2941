/* The sky from back to front: air, sun or moon and stars, cloud layers, cumulus and fog. */
#include "sky/bodies.glsl"
#include "sky/clouds.glsl"

in vec3 ray;
in vec3 clear_sky;
in vec4 fog_layer;
in vec2 panorama_uv;
in vec4 side_weights;
in float front_weight;
flat in float disc_share;

out vec4 colour;

void main() {
    vec3 direction = normalize(vec3(ray.x, abs(ray.y), ray.z)); /* the floor mirrors the sky */
    float phase = cloud_phase(dot(direction, lighting.celestial_direction));
    Cloud layer = cloud_layers(direction, clear_sky, phase);
    Cloud cumulus = cloud_cumulus(panorama_uv, side_weights, front_weight, clear_sky, phase);

    /* Only the cloud that casts the shadows may hide the key light, so the others fade out near it. */
    float peak = aureole_phase(direction), glare_fade = 1.0 - peak * peak * disc_share * (1.0 - lighting.overcast);
    cumulus.opacity *= glare_fade;
    if (SKY_MAP) {
        /* Rough water reflects more of the clear zenith than its slopes alone predict. */
        const float ROUGH_FADE = 0.5;
        cumulus.opacity *= 1.0 - ROUGH_FADE * sky.roughness;
    }

    Cloud caster = cloud_caster(direction, clear_sky, phase, disc_share);
    vec3 radiance = mix(mix(layer.colour, caster.colour, caster.opacity), cumulus.colour, cumulus.opacity);
    float clear = (1.0 - layer.opacity * glare_fade) * (1.0 - caster.opacity) * (1.0 - cumulus.opacity);
    /* Behind a cloud, only the wide part of the glow is left. */
    const float THROUGH_CLOUD = 0.3;
    peak *= mix(THROUGH_CLOUD * (2.0 - peak), 1.0, disc_share);
    radiance += aureole(direction, peak) * mix(AUREOLE_BEFORE_CLOUD, 1.0, clear);
    if (!SKY_MAP) radiance += bodies(direction, clear * clear, disc_share) * step(0.0, ray.y);
    colour = vec4(fog_layer.rgb + fog_layer.a * radiance, 1.0);
}
