/* water.vert for the tiles near the ship: the effects that are smooth enough to compute per vertex. */
#define OBJECT_EFFECTS
#include "water/water.vert"

#include "ship/hull_distance.glsl"

/* Water that would top the rail is pushed down under it. */
vec3 object_displacement(vec3 position) {
    const float CLEARANCE = 0.35;
    const vec2 RANGE = vec2(1.5, 9.0); /* m from the hull, over which the push fades */
    vec3 local = to_ship_space(position);
    float along = saturate((local.x - hull_stern_x(HULL_RAIL)) / (hull_bow_x(HULL_RAIL) - hull_stern_x(HULL_RAIL)));
    float over = max(local.y - (HULL_RAIL + hull_sheer(along) - CLEARANCE), 0.0);
    float near = 1.0 - smoothstep(RANGE.x, RANGE.y, hull_distance(vec3(local.x, HULL_WIDEST, local.z)));
    return position - objects.world_from_ship[1].xyz * over * near;
}

/* The turbulent track astern, and two arms that spread from the bow at the Kelvin angle, asin(1/3). */
float wake_foam(vec3 position) {
    const float TAN_KELVIN = 0.354, FULL_SPEED = 2.5;
    const float TRACK = 0.42, TRACK_SECONDS = 11.0, TRACK_WIDTH = 2.6, TRACK_SPREAD = 0.05;
    const float ARMS = 0.55, ARM_SECONDS = 6.0, ARM_WIDTH = 0.9, ARM_SPREAD = 0.035;
    vec2 offset = offset_from_ship(position).xz;
    float ahead = dot(offset, objects.heading), lateral = abs(dot(offset, vec2(-objects.heading.y, objects.heading.x)));
    float from_bow = max(hull_bow_x(0.0) + ARM_WIDTH - ahead, 0.0), behind = max(hull_stern_x(HULL_KEEL) - ahead, 0.0);
    float speed = max(objects.speed, 1e-2);

    float track = exp(-square(lateral / (TRACK_WIDTH + TRACK_SPREAD * behind)) - behind / (TRACK_SECONDS * speed));
    float off_arm = (lateral - TAN_KELVIN * from_bow - ARM_WIDTH) / (ARM_WIDTH + ARM_SPREAD * from_bow);
    float arms = exp(-square(off_arm) - from_bow / (ARM_SECONDS * speed));
    float fade = saturate(3.0 - 3.0 * behind / (SHIP_WAKE_SECONDS * speed));
    fade *= saturate(objects.speed / FULL_SPEED);
    return fade * (TRACK * track * saturate(-ahead) + ARMS * arms * saturate(from_bow));
}

float patches_foam(vec2 p) {
    float sum = 0.0;
    for (int i = 0; i < objects.patch_count; i++) {
        vec2 radii = (p - objects.patches[i].xy) * objects.patches[i].z;
        sum += objects.patches[i].w * square(saturate(1.0 - dot(radii, radii)));
    }
    return sum;
}

/* The added foam density, and the ship's shadow. */
vec2 foam_and_shadow(vec3 position) {
    float shadow_fade = smoothstep(0.5, 1.0, length(offset_from_ship(position)) / SHIP_EFFECTS_RADIUS);
    float shadow = mix(ship_shadow_tap(ship_shadow_coord(position)), 1.0, shadow_fade);
    return vec2(wake_foam(position) + patches_foam(position.xz), shadow);
}
