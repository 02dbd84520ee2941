/* Smooth outlines without multisampling. A pixel whose inverse depth is not the mean of its neighbours' lies on an
 * outline, and is blurred along it. Sparks and foam are left crisp. */

/* The step in inverse depth that makes an outline, as a share of it. */
const float EDGE_THRESHOLD = 0.012;
/* The blur reaches this many pixels either way along a level outline, where the stairs are longest. */
const float MAX_BLUR_PIXELS = 1.7;

/* Karis's average, in which a very bright tap does not swamp the others. */
vec4 karis_weighted(vec3 light) {
    return vec4(light, 1.0) / (1.0 + luminance(light));
}

vec3 smooth_edges(sampler2D picture, vec4 centre, vec2 uv, vec2 size) {
    vec4 upper_right = textureLod(picture, uv + 0.5 / size, 0.0), lower_left = textureLod(picture, uv - 0.5 / size, 0.0);
    float around = upper_right.a + lower_left.a;
    vec2 across = vec2(dFdx(around), dFdy(around));
    if (abs(around - 2.0 * centre.a) <= EDGE_THRESHOLD * abs(centre.a)) return centre.rgb;

    vec2 along = normalize(vec2(across.y + 1e-9, -across.x));
    along *= mix(MAX_BLUR_PIXELS, 1.0, saturate(3.0 * abs(along.x * along.y)));
    vec4 sum = karis_weighted(0.5 * (upper_right.rgb + lower_left.rgb)) + 0.5 * karis_weighted(centre.rgb) +
               karis_weighted(textureLod(picture, uv + along / size, 0.0).rgb) + karis_weighted(textureLod(picture, uv - along / size, 0.0).rgb);
    return sum.rgb / sum.a;
}
