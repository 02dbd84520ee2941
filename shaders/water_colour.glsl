/* The light from within the water, which goes by the waves and so is worked out per vertex. */

/* Against the light, a high and pinched crest is thin enough to glow, on the side that faces the eye. */
vec3 crest_glow(float height, float jacobian, vec3 normal, vec3 to_eye) {
    /* Red is absorbed within a metre or two, so what crosses a crest is green. */
    const vec3 THROUGH_A_CREST = vec3(0.5, 1.1, 0.85);
    const float SKY_SHARE = 0.3;
    float against = square(saturate(0.6 - 0.5 * dot(to_eye.xz, light_direction().xz)));
    float thin = saturate(0.25 + height * water.per_colour_range) * saturate(1.15 - jacobian);
    float facing = smoothstep(-0.2, 0.3, dot(normal.xz, to_eye.xz));
    float glow = scene.water_glow * saturate(water.colour_range) * against * thin * facing;
    return scene.water_shallow * THROUGH_A_CREST * glow * (light_colour() + SKY_SHARE * light_ambient());
}

vec3 body_light(float height, vec3 normal, vec3 to_eye) {
    vec3 tint = mix(scene.water_deep, scene.water_shallow, saturate(0.5 + 0.5 * height * water.per_colour_range));
    vec3 upward = normalize(normal) * (normal.y < 0.0 ? -1.0 : 1.0);
    return (tint * light_into_water(upward) + crest_glow(height, normal.y, upward, normalize(to_eye))) / PI;
}
