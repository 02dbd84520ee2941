/* A great white, in metres from the tip of its snout. */
#include "scenery/creatures/model.h"
#include "scenery/world/world.h"

enum { BODY_SIDES = 14, FIN_SIDES = 6 };

static const vec3s SLATE = {{0.05F, 0.058F, 0.068F}};

static const LoftSection BODY[] = {
    {{0, 0.05F, 0}, {0, 0.05F, 0}, 0},
    {{-0.09F, 0.12F, 0}, {-0.09F, -0.04F, 0}, 0.1F},
    {{-0.36F, 0.24F, 0}, {-0.36F, -0.2F, 0}, 0.25F},
    {{-0.8F, 0.39F, 0}, {-0.8F, -0.4F, 0}, 0.38F},
    {{-1.4F, 0.5F, 0}, {-1.4F, -0.51F, 0}, 0.46F},
    {{-2, 0.53F, 0}, {-2, -0.52F, 0}, 0.46F},
    {{-2.7F, 0.43F, 0}, {-2.7F, -0.41F, 0}, 0.36F},
    {{-3.4F, 0.26F, 0}, {-3.4F, -0.23F, 0}, 0.22F},
    {{-3.95F, 0.12F, 0}, {-3.95F, -0.1F, 0}, 0.14F},
    {{-4.25F, 0.11F, 0}, {-4.25F, -0.08F, 0}, 0.07F},
    {{-4.48F, 0.04F, 0}, {-4.48F, 0.04F, 0}, 0},
};

static const LoftSection DORSAL[] = {
    {{-1.55F, 0.44F, 0}, {-2.68F, 0.4F, 0}, 0.08F},
    {{-1.78F, 0.7F, 0}, {-2.46F, 0.64F, 0}, 0.06F},
    {{-2.1F, 1.04F, 0}, {-2.45F, 0.97F, 0}, 0.035F},
    {{-2.55F, (float)SHARK_FIN_HEIGHT, 0}, {-2.55F, (float)SHARK_FIN_HEIGHT, 0}, 0},
};

/* A crescent, from the lower tip to the longer upper one. */
static const LoftSection TAIL[] = {
    {{-4.78F, -0.72F, 0}, {-4.78F, -0.72F, 0}, 0},
    {{-4.35F, -0.42F, 0}, {-4.62F, -0.36F, 0}, 0.03F},
    {{-4.02F, 0, 0}, {-4.5F, 0.02F, 0}, 0.055F},
    {{-4.42F, 0.55F, 0}, {-4.74F, 0.48F, 0}, 0.035F},
    {{-(float)SHARK_LENGTH, 1, 0}, {-(float)SHARK_LENGTH, 1, 0}, 0},
};

static const LoftSection SECOND_DORSAL[] = {
    {{-3.4F, 0.22F, 0}, {-3.72F, 0.14F, 0}, 0.03F},
    {{-3.72F, 0.4F, 0}, {-3.72F, 0.4F, 0}, 0},
};

static const LoftSection ANAL[] = {
    {{-3.5F, -0.17F, 0}, {-3.78F, -0.11F, 0}, 0.03F},
    {{-3.8F, -0.34F, 0}, {-3.8F, -0.34F, 0}, 0},
};

static const LoftSection PECTORAL[] = {
    {{-1.25F, -0.22F, 0.33F}, {-1.9F, -0.27F, 0.33F}, 0.07F},
    {{-1.45F, -0.42F, 0.72F}, {-1.93F, -0.43F, 0.68F}, 0.05F},
    {{-1.78F, -0.62F, 1.08F}, {-2.04F, -0.6F, 1.02F}, 0.03F},
    {{-2.26F, -0.8F, 1.38F}, {-2.26F, -0.8F, 1.38F}, 0},
};

static const LoftSection PELVIC[] = {
    {{-2.75F, -0.3F, 0.17F}, {-3.15F, -0.24F, 0.12F}, 0.035F},
    {{-3.2F, -0.55F, 0.38F}, {-3.2F, -0.55F, 0.38F}, 0},
};

void shark_build(MeshBuilder *builder) {
    builder->defaults = (MeshVertex){.material = MATERIAL_SHARK, .colour = SLATE, .gloss = 0.8F, .ao = 1};
    shape_loft(builder, LOFT(BODY), BODY_SIDES, 2);

    builder->defaults.material = MATERIAL_PLAIN;
    shape_loft(builder, LOFT(DORSAL), FIN_SIDES, 2);
    shape_loft(builder, LOFT(TAIL), FIN_SIDES, 2);
    shape_loft(builder, LOFT(SECOND_DORSAL), FIN_SIDES, 1);
    shape_loft(builder, LOFT(ANAL), FIN_SIDES, 1);

    int vertex = builder->vertex_count, index = builder->index_count;
    shape_loft(builder, LOFT(PECTORAL), FIN_SIDES, 2);
    shape_loft(builder, LOFT(PELVIC), FIN_SIDES, 1);
    builder_mirror(builder, vertex, index);
}
