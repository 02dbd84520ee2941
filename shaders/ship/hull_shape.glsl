/* The hull's shape, as both C and GLSL: the mesh is built on it, and the sea is clipped to it. x is forward from the
 * middle and y is up from the waterline. `along` runs from 0 at the stern to 1 at the bow. */

#define HULL_KEEL (-2.2F)
#define HULL_WIDEST 0.8F /* the height of the greatest width */
#define HULL_HALF_WIDTH 3.8F
#define HULL_MIDSHIP 0.47F /* how far along that is */
#define HULL_RAIL 2.6F     /* the height of the rail where it is lowest */

HULL_FUNCTION float hull_bow_x(float y) {
    float below = min(y, 0.0F);
    return 11.3F + 0.44F * y - 0.35F * below * below;
}

HULL_FUNCTION float hull_stern_x(float y) {
    return -11.3F - 0.26F * y;
}

/* How far the planks and decks sweep up towards the ends. */
HULL_FUNCTION float hull_sheer(float along) {
    float from_lowest = 2.0F * along - 1.04F;
    return 1.25F * from_lowest * from_lowest;
}

HULL_FUNCTION float hull_half_width(float along, float y) {
    /* The cross-section: round below, closing on the keel, and leaning inwards above. */
    float below = min(max(HULL_WIDEST - y, 0.0F) / (HULL_WIDEST - HULL_KEEL), 1.0F);
    float above = max(y - HULL_WIDEST, 0.0F);
    float section = HULL_HALF_WIDTH * (1.0F - below * below * below) - 0.3F * above * above / (above + 1.5F);

    /* From above: the bow is narrow at the water and flares over it. The stern is cut off flat, and tapers below. */
    float fore = max(along - HULL_MIDSHIP, 0.0F) / (1.0F - HULL_MIDSHIP);
    float aft = max(HULL_MIDSHIP - along, 0.0F) / HULL_MIDSHIP;
    float flare = min(max(0.25F + 0.17F * y, 0.0F), 1.0F), taper = min(max(0.8F - 0.36F * y, 0.0F), 1.0F);
    float plan = 1.0F - fore * fore * (1.0F - flare + flare * fore * fore) - aft * aft * (0.3F + 0.7F * taper * taper);
    return section * plan;
}
