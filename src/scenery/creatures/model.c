#include "scenery/creatures/model.h"

#include <cglm/bezier.h>
#include <cglm/struct/vec3.h>
#include <cglm/util.h>

enum { SECTION_FLOATS = 7 };
_Static_assert(sizeof(LoftSection) == sizeof(float[SECTION_FLOATS]), "a section is a row of floats");

void catmull_rom(const float *rows, int count, int size, float along, float *result) {
    float t = along * (float)(count - 1);
    int span = (int)glm_clamp(t, 0, (float)count - 2);
    const float *from = rows + (size_t)span * size, *to = from + size;
    for (int i = 0; i < size; i++) {
        float delta = to[i] - from[i];
        float start_tangent = span > 0 ? (to[i] - from[i - size]) / 2 : delta;
        float end_tangent = span + 2 < count ? (to[i + size] - from[i]) / 2 : delta;
        result[i] = glm_hermite(t - (float)span, from[i], start_tangent, end_tangent, to[i]);
    }
}

static vec3s point_of(const float at[3]) {
    return vector(at[0], at[1], at[2]);
}

static vec3s section_centre(const LoftSection *section) {
    return glms_vec3_center(point_of(section->from), point_of(section->to));
}

static void loft_surface(MeshVertex *vertex, float u, float v, const void *context) {
    const Loft *loft = context;
    const LoftSection *last = &loft->sections[loft->count - 1], *middle = &loft->sections[loft->count / 2];
    vec3s span = glms_vec3_sub(section_centre(last), section_centre(loft->sections));
    vec3s side = glms_vec3_crossn(span, glms_vec3_sub(point_of(middle->from), point_of(middle->to)));

    LoftSection section;
    catmull_rom((const float *)loft->sections, loft->count, SECTION_FLOATS, v, (float *)&section);
    float angle = 2 * GLM_PIf * u;
    vertex->position = glms_vec3_lerp(point_of(section.to), point_of(section.from), (1 + cosf(angle)) / 2);
    vertex->position = glms_vec3_muladds(side, section.half_width * sinf(angle), vertex->position);
}

void shape_loft(MeshBuilder *builder, Loft loft, int sides, int steps) {
    builder_surface(builder, sides, steps * (loft.count - 1), loft_surface, &loft);
}
