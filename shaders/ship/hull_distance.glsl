#include "ship/objects_block.glsl"

#define HULL_FUNCTION
#include "ship/hull_shape.glsl"

/* An approximate horizontal signed distance to the hull, from a point in ship space. */
float hull_distance(vec3 point) {
    const float HIGHEST = 6.0, FAR = 1e4;
    float y = clamp(point.y, HULL_KEEL, HIGHEST), stern = hull_stern_x(y), bow = hull_bow_x(y);
    vec2 gaps = vec2(abs(point.z) - hull_half_width(saturate((point.x - stern) / (bow - stern)), y),
                     max(stern - point.x, point.x - bow));
    float gap = length(max(gaps, 0.0)) + min(max(gaps.x, gaps.y), 0.0) + max(HULL_KEEL - point.y, 0.0);
    return objects.ship ? gap : FAR;
}
