/* Smooth outlines without multisampling. A pixel whose nearness is not the mean of its neighbours' lies on an
 * outline, and is blurred along it. Sparks and foam are left crisp. */

/* The step in nearness that makes an outline, as a share of it. */
const float OUTLINE = 0.012;
/* The blur reaches this many pixels either way along a level outline, where the stairs are longest. */
const float LONGEST_STAIR = 3.5;

vec4 tap(vec2 uv, vec2 pixels) {
    return textureLod(picture, uv + pixels / vec2(view.width, view.height), 0.0);
}

/* A mean in which a very bright tap does not swamp the others. */
vec4 weighted(vec3 light) {
    return vec4(light, 1.0) / (1.0 + luminance(light));
}

vec3 smooth_edges(vec2 uv) {
    vec4 centre = tap(uv, vec2(0.0)), upper_right = tap(uv, vec2(0.5)), lower_left = tap(uv, vec2(-0.5));
    vec3 light = centre.rgb;
    ONLY_IF(abs(upper_right.a + lower_left.a - 2.0 * centre.a) > OUTLINE * abs(centre.a)) {
        float rising = upper_right.a - lower_left.a;
        float falling = tap(uv, vec2(-0.5, 0.5)).a - tap(uv, vec2(0.5, -0.5)).a;
        vec2 along = normalize(vec2(rising + falling, falling - rising) + vec2(1e-9, 0.0));
        along *= mix(LONGEST_STAIR, 1.0, saturate(3.0 * abs(along.x * along.y)));
        vec4 sum = weighted(centre.rgb) + weighted(0.5 * (upper_right.rgb + lower_left.rgb));
        sum += weighted(tap(uv, 0.43 * along).rgb) + weighted(tap(uv, -0.43 * along).rgb);
        sum += 0.6 * (weighted(tap(uv, along).rgb) + weighted(tap(uv, -along).rgb));
        light = sum.rgb / sum.a;
    }
    return light;
}
