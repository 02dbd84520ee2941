#version 330 core
// What the eye sees of water is light from under it, plus the sky and the sun mirrored in it. Colours are
// linear radiance until the tone curve. N is the normal, V points to the eye and L to the sun.
const int WIRES = 1, SKY = 2;
const float PI = 3.14159265;
const vec3 L = normalize(vec3(0.42, 0.2, -1.0)), SUNLIGHT = vec3(3.0, 2.0, 1.0);
const vec3 DEEP = vec3(0.001, 0.016, 0.036), SHALLOW = vec3(0.004, 0.11, 0.125);

uniform sampler2D normal_map, foam_map, cloud_map;
uniform vec3 eye;
uniform float time;
uniform int pass;

in vec3 position, normal;
in vec2 uv;
in float jacobian;
out vec4 pixel;

// A gradient that pales towards the horizon, and a halo where haze scatters sunlight forwards.
vec3 clear_sky(vec3 ray) {
    float up = max(ray.y, 0.0), near_sun = max(dot(ray, L), 0.0);
    vec3 horizon = mix(vec3(0.36, 0.46, 0.58), vec3(1.1, 0.66, 0.27), pow(near_sun, 8.0));
    vec3 colour = mix(vec3(0.02, 0.13, 0.28), horizon, exp(-10.0 * up));
    return colour + SUNLIGHT * (0.09 * pow(near_sun, 70.0) + 0.3 * pow(near_sun, 700.0));
}

// The sun's disc, and a layer of cloud, which is bright on the side where it thins out towards the sun.
vec3 cloudy_sky(vec3 ray) {
    vec2 at = 0.2 * ray.xz / (max(ray.y, 0.0) + 0.15) + 0.002 * time;
    float density = texture(cloud_map, at).r, sunward = texture(cloud_map, at + 0.012 * L.xz).r;
    vec3 sky = clear_sky(ray), lit = SUNLIGHT * 0.22 * (1.0 - smoothstep(0.42, 0.72, sunward));
    vec3 cloud = vec3(0.08, 0.09, 0.13) + 0.5 * sky + lit;
    sky = mix(sky, cloud, smoothstep(0.5, 0.66, density) * smoothstep(0.0, 0.08, ray.y));
    return sky + 12.0 * SUNLIGHT * exp(-170.0 * distance(ray, L));
}

// The share of light that is reflected: F0 head on, and all of it at a grazing angle. Schlick, "An
// Inexpensive BRDF Model for Physically-based Rendering".
//
//     F = F0 + (1 - F0) (1 - cosine)^5        F0 = ((n - 1) / (n + 1))^2 = 0.02, for water's n = 1.33
float F_Schlick(float cosine) {
    return 0.02 + 0.98 * pow(1.0 - cosine, 5.0);
}

// The distribution of microfacet normals H, for a roughness alpha. Walter, Marschner, Li and Torrance,
// "Microfacet Models for Refraction through Rough Surfaces".
//
//     D = alpha^2 / (pi (N.H^2 (alpha^2 - 1) + 1)^2)
float D_GGX(float alpha, float NoH) {
    float d = NoH * NoH * (alpha * alpha - 1.0) + 1.0;
    return alpha * alpha / (PI * d * d);
}

vec3 water(vec3 V, float range) {
    // Ripples finer than the grid come from a normal map. One scrolling layer slides like a conveyor belt.
    // With a second, at another scale and heading, the two interfere and the pattern keeps changing.
    vec2 uv1 = uv.yx / 11.0 + time * vec2(0.03, 0.01);
    vec2 uv2 = uv / 2.9 - time * vec2(0.09, 0.04);
    vec2 tilt = 2.0 * texture(normal_map, uv1).yx - 1.0;
    tilt += 2.0 * texture(normal_map, uv2).xy - 1.0;

    // Far cells are too wide for the waves, which would alias. So there the normal fades to the mean of the
    // slopes that the eye can see, which lean towards it, and roughness stands in for the rest.
    float far = smoothstep(30.0, 260.0, range);
    vec3 N = normalize(mix(normal, vec3(0, 1, 0) + 0.13 * V, far));
    N = normalize((gl_FrontFacing ? N : -N) + 0.5 * vec3(tilt.x, 0.0, tilt.y));
    float NoV = clamp(dot(N, V), 0.0, 1.0), NoL = max(dot(N, L), 0.0);

    // Light from below is scattered sunlight. Most comes through high, thin crests that face the eye.
    float crest = smoothstep(-0.9, 1.4, position.y);
    vec3 colour = mix(DEEP, SHALLOW, 3.6 * crest * crest * NoV * NoV);

    // Fresnel: the flatter the angle, the more the sky takes its place. Ripples mask each other at a grazing
    // angle, so neither the ray nor the cosine gets quite flat.
    vec3 R = reflect(-V, N);
    R.y = max(R.y, 0.0) + 0.08;
    float F = F_Schlick(0.1 + 0.9 * NoV);
    colour = mix(colour, clear_sky(normalize(R)), F);

    // Specular: the sun glints on facets whose normal is H, halfway between V and L. Kelemen and
    // Szirmay-Kalos, "A Microfacet Based Coupled Specular-Matte BRDF Model with Importance Sampling".
    //
    //     radiance = sunlight N.L D F / (4 L.H^2)
    vec3 H = normalize(V + L);
    float alpha = mix(0.018, 0.14, far), LoH = dot(L, H);
    float glint = D_GGX(alpha, dot(N, H)) * F_Schlick(LoH);
    colour += SUNLIGHT * glint * NoL / (4.0 * LoH * LoH);

    // Foam forms where crests compress the water: Tessendorf, "Simulating Ocean Water". The texture is a
    // threshold, so a little cover shows only its brightest threads, and more fills the holes between them.
    float cover = (1.0 - smoothstep(0.3, 1.2, jacobian)) * sqrt(crest);
    float lace = texture(foam_map, uv / 7.0 + 0.01 * tilt).r;
    float foam = smoothstep(0.85, 1.5, 0.9 * cover + lace);
    vec3 white = vec3(0.42, 0.5, 0.58) + 0.3 * SUNLIGHT * NoL;
    colour += 0.6 * SHALLOW * cover * lace; // bubbles under it
    return mix(colour, white, foam);
}

void main() {
    vec3 V = normalize(eye - position);
    float range = distance(eye, position);
    vec3 colour = pass == SKY ? cloudy_sky(-V) : water(V, range);

    // Far wires would merge, so they fade. So does far water, into haze, by Beer and Lambert's law.
    if (pass == WIRES) colour += vec3(0.3, 0.5, 0.5) * exp(-range / 14.0);
    if (pass != SKY) colour = mix(clear_sky(-V), colour, exp(-range / 900.0));

    // Narkowicz, "ACES Filmic Tone Mapping Curve", rolls highlights off to white. Then gamma, for the screen.
    colour = colour * (2.51 * colour + 0.03) / (colour * (2.43 * colour + 0.59) + 0.14);
    pixel = vec4(pow(colour, vec3(1.0 / 2.2)), 1.0);
}
