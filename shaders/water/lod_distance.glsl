/* The distance that the grid's cells go by, for a point at this range. Relief shows most in the middle distance.
 * Nearer, the eye looks down on the water, and further off all the sea is a few rows of pixels. So both count as
 * further than they are. This compiles as C too. */
float lod_distance(GridLod lod, float range) {
    return lod.offset + range + lod.coarsening * range * range * range / (range * range + lod.fine_range * lod.fine_range);
}
