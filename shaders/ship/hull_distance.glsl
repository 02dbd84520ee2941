/* Where the sea stands against the hull. */
#include "ship/objects_block.glsl"

#define LINES_FUNCTION
#include "ship/lines.glsl"

/* About how far a point on the ship's axes is outside the planking, at its own height: negative inside. */
float hull_distance(vec3 point) {
    const float HIGHEST = 6.0, FAR = 1e4;
    float y = clamp(point.y, LINES_KEEL, HIGHEST), stern = lines_stern(y), stem = lines_stem(y);
    vec2 gaps = vec2(abs(point.z) - lines_half_breadth(saturate((point.x - stern) / (stem - stern)), y),
                     max(stern - point.x, point.x - stem));
    float gap = length(max(gaps, 0.0)) + min(max(gaps.x, gaps.y), 0.0) + max(LINES_KEEL - point.y, 0.0);
    return objects.ship ? gap : FAR;
}
