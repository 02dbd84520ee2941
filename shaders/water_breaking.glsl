/* Where the waves make foam, as far as vertices can tell. All is in standard deviations of the squeeze. */

/* A crest goes from clear to solid white over about this much. */
const float BREAKING_RAMP = 0.3;
/* What is added by ripples, by a gust, and by the foam's ragged edge. */
const float BY_RIPPLES = 1.2, BY_GUSTS = 0.45, BY_EDGE = 1.0;
/* Whitecaps too small for any ripple layer show as specks. Those and the edge leave this share of the unseen variance.
 * At HIGH they are mixed with a finer scale of foam, which from afar only dilutes them. */
const float SPECKS = HIGH == 1 ? 3.4 : 1.9, UNSEEN_LEFT = HIGH == 1 ? 0.62 : 0.5;
/* Where ripple layers make the whitecaps, their trails are this dense, and the crests break this much later. */
const float RIPPLE_TRAIL = FINE_FOAM == 1 ? 0.3 : 0.0, LATER_FOR_TRAILS = 1.1 * RIPPLE_TRAIL;
/* The share of the ripple tile's slope variance that lies along the wind, and so shows in its squeeze. */
const float ALONG_WIND = 0.5;
/* Trails start this much before the crest turns solid white, and are at their densest this much later. */
const float TRAIL_LEAD = 1.5, TRAIL_RAMP = 1.9;
/* In a storm, this share of the foam lies everywhere as old streaks. */
const float OLD_STREAKS = 0.22;

float trail_left(float threshold) {
    vec4 recent = clamp((squeeze.recent - threshold) / TRAIL_RAMP, 0.0, 1.0);
    vec4 older = clamp((squeeze.older - threshold) / TRAIL_RAMP, 0.0, 1.0);
    recent *= recent * water.trail_recent;
    older *= older * water.trail_older;
    vec4 most = max(recent, older);
    return mix(max(max(most.x, most.y), max(most.z, most.w)), dot(recent + older, vec4(1.0)), 0.3);
}

/* What the grid lacks of the squeeze goes to the ripple slots that have taken over its waves. */
void hand_over_foam(Slots slots, Gust gust) {
    float left = saturate(1.0 - squeeze.variance);
    vec3 lacking = water.foam_variance.xyz * slots.dropped;
    lacking *= slots.is_coarse * left / max(dot(lacking, vec3(1.0)), 1e-6);
    float in_ripples = dot(lacking, slots.seen), unseen = saturate(left - in_ripples);

    /* Where the squeeze is too fine to see, its spread gives the mean cover (Dupuy and Bruneton 2012). */
    float per_spread = inversesqrt(square(BREAKING_RAMP) + UNSEEN_LEFT * unseen);
    float trailing = in_ripples * saturate(1.0 - 2.0 * unseen) * (1.0 - gust.in_pixels); /* trails need the lace */
    float threshold = mix(water.foam_far, water.foam_near, square(squeeze.variance)) + LATER_FOR_TRAILS * trailing;
    point.breaking = per_spread * (squeeze.now - threshold + BY_GUSTS * (gust.strength - 1.0));
    point.by_ripples = per_spread * (BY_RIPPLES + sqrt(lacking / (ALONG_WIND * slots.variance + 1e-12)));
    point.by_sheet = per_spread * mix(BY_EDGE, SPECKS * sqrt(unseen), gust.in_pixels);
    point.ripple_trail = RIPPLE_TRAIL * trailing;
    point.trail = trail_left(water.foam_near - TRAIL_LEAD) + OLD_STREAKS * water.streaks * water.foam_cover;
}
