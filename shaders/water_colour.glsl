/* The colour of the water itself, which goes by the waves and so is worked out per vertex. */

vec3 tint_at(float height) {
    return mix(scene.water_deep, scene.water_shallow, saturate(0.5 + 0.5 * height * water.per_colour_range));
}

/* Against the light, a high and pinched crest is thin enough to glow. */
vec3 crest_glow(float height, float jacobian, vec3 to_eye) {
    /* Red is absorbed within a metre or two, so what crosses a crest is green. */
    const vec3 THROUGH_A_CREST = vec3(0.5, 1.1, 0.85);
    const float SKY_SHARE = 0.3;
    float against = square(saturate(0.6 - 0.5 * dot(to_eye.xz, light_direction().xz)));
    float thin = saturate(0.25 + height * water.per_colour_range) * saturate(1.15 - jacobian);
    float glow = scene.water_glow * saturate(water.colour_range) * against * thin;
    return scene.water_shallow * THROUGH_A_CREST * glow * (light_colour() + SKY_SHARE * light_ambient());
}
