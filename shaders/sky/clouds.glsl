/* Clouds, from the textures that src/bake/clouds.h describes. */
#include "sky/sky_block.glsl"

uniform sampler2D cloud_light, cloud_shape, cloud_tile;

struct Cloud {
    vec3 colour; /* with aerial perspective */
    float opacity;
};

/* Relative to isotropic scattering. It gives thin cloud its silver lining. */
float cloud_phase(float cosine) {
    const float ANISOTROPY = 0.72;
    return 4.0 * PI * henyey_greenstein(cosine, ANISOTROPY);
}

/* Aerial perspective for a cloud. */
vec3 cloud_haze(vec3 colour, vec3 air, float metres) {
    const vec3 REDDENING = vec3(1.0, 1.2, 1.55);
    const float OVERCAST_MURK = 0.3;
    /* Approximates exp(-depth). */
    vec3 depth = REDDENING * (metres * lighting.haze_extinction * (1.0 + OVERCAST_MURK * lighting.overcast));
    return air + (colour - air) / (1.0 + depth * (1.0 + depth));
}

/* Relights the baked panorama as a weighted sum of its five light directions. */
Cloud cloud_cumulus(vec2 uv, vec4 side_weights, float front, vec3 air, float phase) {
    const float FADE_RATE = 14.0;
    const float DIRECT_GAIN = 0.9, DIRECT_CONTRAST = 1.3, FORWARD_GAIN = 0.24;
    const vec4 SKY_SIDES = vec4(0.2, 0.2, 0.3, 0.15);
    const float SKY_FRONT = 0.15, OVERCAST_GAIN = 0.85;
    const float TOPS_FROM = -0.4, TOPS_GONE = 1.7; /* in light from above */

    vec4 light = texture(cloud_light, uv), shape = texture(cloud_shape, uv);
    light *= light * CLOUDS_MAX_LIGHT;
    float from_front = shape.r * shape.r * CLOUDS_MAX_LIGHT;

    /* Only thin cloud, which back light passes straight through, gets the silver lining. */
    float thin = min(light.w * light.w, 1.0);
    float direct = dot(light, side_weights) + from_front * front;
    /* Adds contrast, as a real cloud is denser than the baked one. */
    direct = direct * (DIRECT_GAIN + DIRECT_CONTRAST * direct) + FORWARD_GAIN * phase * thin * thin;
    float diffuse = dot(light, SKY_SIDES) + from_front * SKY_FRONT;
    vec3 skylight = mix(sky.clear_ambient / PI, air * OVERCAST_GAIN, lighting.overcast);
    vec3 colour = sky.low_cloud_light * (direct / (4.0 * PI)) + skylight * diffuse;

    float visibility = saturate((sky.cover * ((1.0 + 1.0 / FADE_RATE) / FAIR_COVER) - shape.b) * FADE_RATE);
    /* A cloud that is dying keeps its sunlit lumps longest. */
    visibility *= visibility * mix(square(visibility), 1.0, saturate(0.4 * light.z));
    /* An overcast hides the tops, and leaves the dark bases. */
    float lost = lighting.overcast * smoothstep(TOPS_FROM, TOPS_GONE, light.z);
    float metres = square(shape.g) * CLOUDS_MAX_DISTANCE;
    return Cloud(cloud_haze(colour, air, metres), shape.a * visibility * (1.0 - lost));
}

/* Cirrus is additive, as it is too thin to hide the sky. It stays lit after lower clouds go dark. */
vec3 cirrus_glow(float fibres, float phase) {
    const float THICKNESS = 1.8, ALBEDO = 0.16, FORWARD_GAIN = 0.025;
    const float FULL_AT = 0.1, MAX_GROWTH = 4.0; /* it thickens with the cover */
    float opacity = min(square(max(fibres, 0.0)) * THICKNESS * min(sky.cover / FULL_AT, MAX_GROWTH), 1.0);
    return sky.high_cloud_light * (opacity * (ALBEDO + FORWARD_GAIN * phase));
}

/* A cloud sheet that spreads with the cover into an overcast. `tile` has a mean of zero. */
Cloud stratocumulus(vec3 tile, vec3 direction, float phase) {
    const float THRESHOLD = 0.19, CLOSING = 1.1, EDGE = 0.13, FADE_IN = 0.06;
    const float DARKENING = 4.5, RELIEF = 3.2, DIRECT_GAIN = 0.22, FORWARD_GAIN = 0.025;
    const float SKYLIGHT = 0.8, THIN_SKYLIGHT = 0.4;
    const float OVERCAST_RELIEF = 2.8, OVERCAST_CONTRAST = 3.8;

    float spread = max(sky.cover - FAIR_COVER, 0.0), depth = tile.r - THRESHOLD + CLOSING * spread;
    float opacity = max(smoothstep(0.0, EDGE, depth) * min(spread / FADE_IN, 1.0), square(lighting.overcast));

    /* The thickness's gradient serves as a bump map. */
    float to_light = -dot(tile.gb, lighting.celestial_direction.xz), to_eye = dot(tile.gb, direction.xz);
    float thin = 1.0 / square(1.0 + DARKENING * max(depth, 0.0));
    float direct = thin * (DIRECT_GAIN * max(1.0 + RELIEF * to_light, 0.0) + FORWARD_GAIN * phase * thin);
    vec3 open = sky.low_cloud_light * direct + sky.clear_ambient * ((SKYLIGHT + THIN_SKYLIGHT * thin) / PI);
    vec3 closed = sky.overcast_colour * (OVERCAST_PROFILE(direction.y) * exp2(OVERCAST_RELIEF * to_eye - OVERCAST_CONTRAST * tile.r));
    return Cloud(mix(open, closed, lighting.overcast), opacity);
}

/* The clear sky with cirrus and stratocumulus. The opacity is the stratocumulus's, which FAIR leaves out. */
Cloud cloud_layers(vec3 direction, vec3 air, float phase) {
    const float CURVATURE = 0.09; /* bends the layers down to the horizon */
    const float TILES = 0.16;     /* per unit of the layers' height */
    const float HEIGHT = 2500.0;  /* m */

    float sine = max(direction.y, 0.0), distance_scale = 1.0 / (sine + CURVATURE);
    vec2 uv = direction.xz * (distance_scale * TILES) - sky.layer_drift;
    vec4 tile = texture(cloud_tile, uv) - 0.5;
    vec3 behind = air + cirrus_glow(tile.a, phase) * square(sine * distance_scale);
    if (FAIR) return Cloud(behind, 0.0);

    /* Detail, which fades out before it can alias. Whole numbers keep the scroll seamless. */
    const mat2 DETAIL_TRANSFORM = mat2(5, 2, -2, 5);
    const float DETAIL_WEIGHT = 0.36, DETAIL_FADE = 0.28;
    vec3 fine = texture(cloud_tile, DETAIL_TRANSFORM * uv).rgb - 0.5;
    tile.rgb += fine * (DETAIL_WEIGHT * min(sine / DETAIL_FADE, 1.0));
    Cloud stratus = stratocumulus(tile.rgb, direction, phase);
    float alpha = stratus.opacity * smoothstep(0.0, CURVATURE / 2.0, sine);
    return Cloud(mix(behind, cloud_haze(stratus.colour, air, HEIGHT * distance_scale), alpha), stratus.opacity);
}

/* The cloud that casts the shadows, where it passes the sun or the moon. It thins out further from them, and leaves
 * the sky to the other clouds. */
Cloud cloud_caster(vec3 direction, vec3 air, float phase, float disc_share) {
    const float HEIGHT = 2200.0, CURVATURE = 0.12; /* m; bends the layer down to the horizon */
    const vec3 REACH = vec3(0.5, 0.26, 0.5);       /* radians */
    const float THICKEST = 2.2, THINNING = 4.0;    /* in cloud_thickness; the second is lost by the end of the reach */
    const float DETAIL_SCALE = 3.0, DETAIL_WEIGHT = 4.0, BLUR = 0.4;
    const float WISPS = -0.3, OPAQUE = 0.9, DARKENING = 1.1, RELIEF = 3.0;
    const float PLUG = 1.2, PLUG_NARROWNESS = 30.0;
    const float DIRECT_GAIN = 0.1, FORWARD_GAIN = 0.018, SKYLIGHT = 0.9;

    vec3 light = lighting.celestial_direction, delta = (direction - light) / REACH;
    float outwards = dot(delta, delta);
    if (!CASTER || outwards >= 1.0) return Cloud(air, 0.0);
    float metres = HEIGHT / (direction.y + CURVATURE);
    vec2 offset = direction.xz * metres - light.xz * (HEIGHT / (max(light.y, 0.0) + CURVATURE));
    float footprint = BLUR * view.pixel_angle * metres * metres / HEIGHT;
    float level = log2(footprint * DETAIL_SCALE * SHADOW_TEXELS_PER_METRE.x);
    vec3 detail = textureLod(cloud_shadow_map, DETAIL_SCALE * shadow_coordinates(offset).xy, level).rgb - 0.5;
    float depth = min(cloud_thickness(vec3(offset.x, 0.0, offset.y), footprint) - lighting.shadow_threshold, THICKEST) +
                  DETAIL_WEIGHT * detail.r - THINNING * outwards;
    /* No hole in the detail may open on a hidden disc. */
    depth += (1.0 - disc_share) * max(PLUG - depth, 0.0) * exp2(-PLUG_NARROWNESS * outwards);

    float thin = 1.0 / square(1.0 + DARKENING * max(depth, 0.0));
    float relief = exp2(RELIEF * (detail.g - detail.r));
    vec3 colour = sky.low_cloud_light * (thin * (DIRECT_GAIN + FORWARD_GAIN * phase)) + lighting.ambient * (SKYLIGHT / PI);
    float opacity = smoothstep(WISPS, OPAQUE, depth) * square(1.0 - lighting.overcast) * smoothstep(0.0, CURVATURE / 4.0, direction.y);
    return Cloud(cloud_haze(colour * relief, air, metres), opacity);
}
