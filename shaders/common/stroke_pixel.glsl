/* What stroke.vert hands to a fragment shader. */

in vec2 place;
flat in vec2 extent;
flat in vec4 ink;

/* Pixels from the stroke's centre line. */
float off_stroke() {
    return length(vec2(place.x - clamp(place.x, 0.0, extent.x), place.y));
}
