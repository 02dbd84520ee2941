/* Bakes N.L and self-shadowing from the seabed tile's height channel. */
#include "common/lighting.glsl"
#include "land/land_block.glsl"

in vec2 uv;
out vec4 lit_tile;

const float TEXEL = 1.0 / float(LAND_TILE_SIDE);
const float LOWEST_SUN = 0.35; /* refraction keeps the light steep under water */
const float PENUMBRA = 0.35;   /* as a slope */
const int STEPS = 4;

float height_at(vec2 uv, vec2 texels) {
    return textureLod(ground_tile, uv + texels * TEXEL, 0.0).b * land.tile_relief / TEXEL;
}

void main() {
    vec3 sun = lighting.celestial_direction;
    sun = normalize(vec3(sun.x, max(sun.y, LOWEST_SUN), sun.z));
    vec2 slope = 0.5 * vec2(height_at(uv, vec2(1.0, 0.0)) - height_at(uv, vec2(-1.0, 0.0)),
                            height_at(uv, vec2(0.0, 1.0)) - height_at(uv, vec2(0.0, -1.0)));
    float light = max(dot(normalize(vec3(-slope.x, 1.0, -slope.y)), sun), 0.0) / sun.y;

    float here = height_at(uv, vec2(0.0)), shadow = 1.0;
    for (int i = 1; i <= STEPS; i++) {
        float along = float(i * i + 1);
        shadow = min(shadow, saturate((here + along * sun.y - height_at(uv, along * sun.xz)) / (PENUMBRA * along)));
    }
    lit_tile = textureLod(ground_tile, uv, 0.0);
    lit_tile.b = TILE_MEAN * light * shadow;
}
