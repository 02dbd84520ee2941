/* Plants: billboards from the foliage atlas, on trunks. Each function adds one, about `height` tall, whose
 * leaves have the albedo `tint`. */
#pragma once

#include "scenery/land/mesh.h"

void land_plant_tree(LandMesh *mesh, vec3s base, float height, vec3s tint);

/* A few large billboards, for the distance. */
void land_plant_far_tree(LandMesh *mesh, vec3s base, float height, vec3s tint);
void land_plant_bush(LandMesh *mesh, vec3s base, float height, vec3s tint);

/* It leans away from the bed's centre. */
void land_plant_palm(LandMesh *mesh, vec3s base, float height, vec3s tint);
void land_plant_reeds(LandMesh *mesh, vec3s base, float height, vec3s tint);
void land_plant_grass(LandMesh *mesh, vec3s base, float height, vec3s tint);

/* It stays under water. */
void land_plant_weed(LandMesh *mesh, vec3s base, float height, vec3s tint);
