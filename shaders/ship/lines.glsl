/* The lines of the hull, as both C and GLSL: the planks are laid on them, and the sea is cut to them.
 * x is forward from midships and y is up from the waterline. `along` runs from 0 at the stern to 1 at the stem. */

#define LINES_KEEL (-2.2F)
#define LINES_WIDEST 0.8F    /* the height of the greatest breadth */
#define LINES_HALF_BEAM 3.8F
#define LINES_MIDSHIP 0.47F  /* how far along that is */
#define LINES_WAIST 2.6F     /* the height of the rail where it is lowest */

LINES_FUNCTION float lines_stem(float y) {
    float forefoot = min(y, 0.0F);
    return 11.3F + 0.44F * y - 0.35F * forefoot * forefoot;
}

LINES_FUNCTION float lines_stern(float y) {
    return -11.3F - 0.26F * y;
}

/* How far the planks and decks sweep up towards the ends. */
LINES_FUNCTION float lines_sheer(float along) {
    float from_lowest = 2.0F * along - 1.04F;
    return 1.25F * from_lowest * from_lowest;
}

LINES_FUNCTION float lines_half_breadth(float along, float y) {
    /* A round bilge that closes on the keel, and sides that lean in above it: the tumblehome. */
    float below = min(max(LINES_WIDEST - y, 0.0F) / (LINES_WIDEST - LINES_KEEL), 1.0F);
    float above = max(y - LINES_WIDEST, 0.0F);
    float section = LINES_HALF_BEAM * (1.0F - below * below * below) - 0.3F * above * above / (above + 1.5F);

    /* The bow is fine at the water and flares over it. The stern narrows to a transom, and to nothing below. */
    float fore = max(along - LINES_MIDSHIP, 0.0F) / (1.0F - LINES_MIDSHIP);
    float aft = max(LINES_MIDSHIP - along, 0.0F) / LINES_MIDSHIP;
    float flare = min(max(0.25F + 0.17F * y, 0.0F), 1.0F), run = min(max(0.8F - 0.36F * y, 0.0F), 1.0F);
    float plan = 1.0F - fore * fore * (1.0F - flare + flare * fore * fore) - aft * aft * (0.3F + 0.7F * run * run);
    return section * plan;
}
