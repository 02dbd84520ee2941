#include "models/land_layout.h"

#include "models/land_ground.h"
#include "models/land_rock.h"

void land_layout(LandMesh *mesh, const SwellBed *bed) {
    land_ground_add(mesh, bed);
    if (bed->shape == SWELL_BED_FLAT) return;
    float size = sqrtf((float)bed->radius) / 3;
    for (int i = 0; i < 30; i++) {
        float heading = land_random(mesh, 0, 2 * GLM_PIf), inland = size * land_random(mesh, -1.5F, 0.5F);
        land_rock_add(mesh, land_ground_point(bed, heading, inland), size * land_random(mesh, 0.2F, 0.7F),
                      land_vector(0.3F, 0.28F, 0.25F));
    }
}

float land_layout_reach(const SwellBed *bed) {
    return 1.3F * (float)bed->radius + (bed->shape == SWELL_BED_POND ? 22 : 8);
}
