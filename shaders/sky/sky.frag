/* The sky from back to front: air, whatever shines in it, flat cloud, cumulus and fog. */
#include "sky/bodies.glsl"
#include "sky/clouds.glsl"

in vec3 ray;
in vec3 air;
in vec4 veil;
in vec2 panorama;
in vec4 cumulus_sides;
in float cumulus_front;

out vec4 colour;

void main() {
    vec3 direction = normalize(vec3(ray.x, abs(ray.y), ray.z)); /* the floor mirrors the sky */
    float lining = silver_lining(dot(direction, lighting.steady_direction));
    Cloud layer = cloud_layers(direction, air, lining);
    Cloud heaps = cloud_cumulus(panorama, cumulus_sides, cumulus_front, air, lining);

    /* The water is lit as if nothing hid the key light, so its glare eats through any cloud in the way. */
    float near = nearness_to_light(direction), unburnt = 1.0 - near * near * (1.0 - lighting.overcast);
    heaps.opacity *= unburnt;
    if (SKY_MAP) {
        /* Rough water mirrors more of the open sky overhead than its slopes alone would say. */
        const float LOST_IN_RIPPLES = 0.5;
        heaps.opacity *= 1.0 - LOST_IN_RIPPLES * sky.roughness;
    }

    vec3 radiance = mix(layer.colour, heaps.colour, heaps.opacity);
    float open = (1.0 - layer.opacity * unburnt) * (1.0 - heaps.opacity);
    radiance += aureole(direction, near) * mix(AUREOLE_BEFORE_CLOUD, 1.0, open);
    if (!SKY_MAP) radiance += bodies(direction) * open * open * step(0.0, ray.y);
    colour = vec4(veil.rgb + veil.a * radiance, 1.0);
}
