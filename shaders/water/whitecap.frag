/* Adds one whitecap to the foam map. */
#include "water/foam_map.glsl"
#include "water/whitecap.glsl"

uniform sampler2D foam_texture;

flat in vec4 cap_place, cap_run, cap_life, raft;
out vec4 foam;

float noise_at(vec2 local, vec2 tiles, vec2 offset) {
    return textureLod(foam_texture, local * tiles + offset, raft.w + log2(tiles.y * float(FOAM_TEXTURE_SIDE))).a - 0.5;
}

void main() {
    Whitecap cap = whitecap_of(cap_place, cap_run, cap_life);
    vec2 from_centre = foam_map_rest(gl_FragCoord.xy / water.foam_map_side) - cap.centre;
    vec2 local = vec2(dot(from_centre, cap.heading), dot(from_centre, vec2(-cap.heading.y, cap.heading.x))) * raft.xy;
    vec2 offset = fract(cap.seed * vec2(61.0, 997.0));
    vec3 noise = vec3(noise_at(local, OUTLINE_TILES, offset), noise_at(local, VEIN_TILES, offset.yx), 0.0);
    if (cap.age < 2.5 * cap.duration) noise.z = noise_at(local - vec2(1.5 * cap.age / cap.duration, 0.0), BOIL_TILES, offset);
    foam = vec4(whitecap_foam(cap, local, noise, raft.z), 0.0);
}
