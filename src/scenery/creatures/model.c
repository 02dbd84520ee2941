#include "scenery/creatures/model.h"

enum { RIB_FLOATS = 7 };
_Static_assert(sizeof(CreatureRib) == sizeof(float[RIB_FLOATS]), "a rib is a row of floats");

void creature_curve(const float *rows, int count, int size, float along, float *result) {
    float place = along * (float)(count - 1);
    int span = (int)glm_clamp(place, 0, (float)count - 2);
    const float *from = rows + (size_t)span * size, *to = from + size;
    for (int i = 0; i < size; i++) {
        float rise = to[i] - from[i];
        float leaving = span > 0 ? (to[i] - from[i - size]) / 2 : rise;
        float arriving = span + 2 < count ? (to[i + size] - from[i]) / 2 : rise;
        result[i] = glm_hermite(place - (float)span, from[i], leaving, arriving, to[i]);
    }
}

static vec3s point_of(const float at[3]) {
    return vector(at[0], at[1], at[2]);
}

static vec3s rib_middle(const CreatureRib *rib) {
    return glms_vec3_center(point_of(rib->from), point_of(rib->to));
}

static void loft_surface(ShapeVertex *vertex, float u, float v, const void *context) {
    const CreatureLoft *loft = context;
    const CreatureRib *last = &loft->ribs[loft->count - 1], *middle = &loft->ribs[loft->count / 2];
    vec3s span = glms_vec3_sub(rib_middle(last), rib_middle(loft->ribs));
    vec3s side = glms_vec3_crossn(span, glms_vec3_sub(point_of(middle->from), point_of(middle->to)));

    CreatureRib rib;
    creature_curve((const float *)loft->ribs, loft->count, RIB_FLOATS, v, (float *)&rib);
    float round = 2 * GLM_PIf * u;
    vertex->position = glms_vec3_lerp(point_of(rib.to), point_of(rib.from), (1 + cosf(round)) / 2);
    vertex->position = glms_vec3_muladds(side, rib.half_width * sinf(round), vertex->position);
}

void creature_loft(Shape *shape, CreatureLoft loft, int sides, int steps) {
    shape_sheet(shape, sides, steps * (loft.count - 1), loft_surface, &loft);
}
