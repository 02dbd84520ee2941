/* water.vert for the tiles that the ship marks: whatever is wider than a cell of the grid. */
#define OBJECT_EFFECTS
#include "water/water.vert"

#include "ship/hull_distance.glsl"

/* A sea that would top the rail is pushed down under it, as the hull would shoulder it aside. */
vec3 object_displacement(vec3 position) {
    const float FREEBOARD = 0.35;
    const vec2 REACH = vec2(1.5, 9.0); /* m from the hull: all of the push, and none */
    vec3 local = aboard(position);
    float along = saturate((local.x - lines_stern(LINES_WAIST)) / (lines_stem(LINES_WAIST) - lines_stern(LINES_WAIST)));
    float over = max(local.y - (LINES_WAIST + lines_sheer(along) - FREEBOARD), 0.0);
    float near = 1.0 - smoothstep(REACH.x, REACH.y, hull_distance(vec3(local.x, LINES_WIDEST, local.z)));
    return position - objects.world_from_ship[1].xyz * over * near;
}

/* The churned track astern, and the two arms that spread from the bow at Kelvin's angle. */
float wake_foam(vec3 position) {
    const float KELVIN = 0.354, FULL_SPEED = 2.5;
    const float TRACK = 0.42, TRACK_SECONDS = 11.0, TRACK_WIDTH = 2.6, TRACK_SPREAD = 0.05;
    const float ARMS = 0.55, ARM_SECONDS = 6.0, ARM_WIDTH = 0.9, ARM_SPREAD = 0.035;
    vec2 offset = from_ship(position).xz;
    float ahead = dot(offset, objects.heading), aside = abs(dot(offset, vec2(-objects.heading.y, objects.heading.x)));
    float from_bow = max(lines_stem(0.0) + ARM_WIDTH - ahead, 0.0), astern = max(lines_stern(LINES_KEEL) - ahead, 0.0);
    float pace = max(objects.speed, 1e-2);

    float track = exp(-square(aside / (TRACK_WIDTH + TRACK_SPREAD * astern)) - astern / (TRACK_SECONDS * pace));
    float off_arm = (aside - KELVIN * from_bow - ARM_WIDTH) / (ARM_WIDTH + ARM_SPREAD * from_bow);
    float arms = exp(-square(off_arm) - from_bow / (ARM_SECONDS * pace));
    float left = saturate(3.0 - 3.0 * astern / (SHIP_WAKE_SECONDS * pace));
    return left * saturate(objects.speed / FULL_SPEED) * (TRACK * track * saturate(-ahead) + ARMS * arms * saturate(from_bow));
}

float patches_foam(vec2 place) {
    float sum = 0.0;
    for (int i = 0; i < objects.patch_count; i++) {
        vec2 radii = (place - objects.patches[i].xy) * objects.patches[i].z;
        sum += objects.patches[i].w * square(saturate(1.0 - dot(radii, radii)));
    }
    return sum;
}

/* The density of the foam that objects leave, and the share of the key light that gets past the ship. */
vec2 object_marks(vec3 position) {
    float blurred = smoothstep(0.5, 1.0, length(from_ship(position)) / SHIP_MARKS_RADIUS);
    return vec2(wake_foam(position) + patches_foam(position.xz), mix(past_ship(ship_shadow_place(position)), 1.0, blurred));
}
