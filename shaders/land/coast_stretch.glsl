/* The coast's grid is even out to `reach` from the eye along each axis, which takes in all of the map. Beyond that the
 * ground no longer changes along the axis, so the grid stretches, and is at the horizon by twice the reach. This
 * compiles as C too. */
float coast_stretch(float from_eye, float reach) {
    float ratio = from_eye * from_eye / (reach * reach), fourth = ratio * ratio;
    return ratio > 1.0F ? from_eye * fourth * fourth : from_eye;
}
