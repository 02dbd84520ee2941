/* Each drop is one thin triangle. Drops form infinite lattices that slide down through the world. A box in front of the
 * eye selects one copy of each: a small box for near rain, and larger ones for the distance. */
#include "common/lighting.glsl"
#include "weather/rain.glsl"

const int BOXES = 3;
const float BOX_SIDES[BOXES] = float[](RAIN_PERIOD / 8.0, RAIN_PERIOD / 3.0, RAIN_PERIOD);
/* Fractions of a box's side. */
const float BOX_AHEAD = 0.45, BOX_FADE = 0.125;
const float STREAK = 0.45, STREAK_GROWTH = 0.022; /* m of fall, and more for each metre away */
const float DROP_WIDTH = 0.006, MIN_PIXELS = 1.5; /* half of it, in metres and in pixels */
const float NEAREST_DROP = 1.5;                   /* m */
const float OPACITY = 0.7, MIN_OPACITY = 0.3;
const float SKY_GAIN = 1.1, KEY_GAIN = 1.2, ANISOTROPY = 0.45;
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

out vec2 streak; /* across it from -1 to 1, and along it from the head */
flat out vec4 tint;

void main() {
    int drop = gl_VertexID / 3, corner = gl_VertexID % 3;
    float side = BOX_SIDES[drop % BOXES];
    vec4 random = rain_hash(uint(drop) + 1u) + rain_hash(~uint(drop)) / 256.0; /* two bytes each */

    /* The lattice is sheared by the wind, so in its own frame the rain falls straight down. */
    vec3 centre = view.eye + view.forward * (BOX_AHEAD * side), fall = vec3(rain.slant.x, -1.0, rain.slant.y);
    vec2 unsheared = centre.xz + rain.origin + rain.slant * centre.y;
    vec3 cell = fract(random.xyz - vec3(unsheared.x, centre.y + rain.fallen, unsheared.y) / side) - 0.5;
    vec3 position = centre + side * (vec3(cell.x, 0.0, cell.z) - cell.y * fall);

    float range = distance(position, view.eye);
    float fallen = (STREAK + STREAK_GROWTH * range) * (0.5 + random.w);
    vec4 head = view_project(position), tail = view_project(position - fall * fallen);
    vec2 half_size = 0.5 * vec2(view.width, view.height);
    vec2 axis = (tail.xy / tail.w - head.xy / head.w) * half_size;
    float pixels = DROP_WIDTH / (range * view.pixel_angle), drawn = max(pixels, MIN_PIXELS * view.supersampling);
    streak = corner == 2 ? vec2(0.0, 1.0) : vec2(2 * corner - 1, 0.0);
    gl_Position = corner == 2 ? tail : head;
    gl_Position /= gl_Position.w;
    gl_Position.xy += normalize(vec2(1e-6 - axis.y, axis.x)) * (streak.x * drawn) / half_size;

    /* A widened drop gets fainter, but only by the square root, as it stands for many. */
    float edge_fade = saturate((0.5 - max(abs(cell.x), max(abs(cell.y), abs(cell.z)))) / BOX_FADE);
    float opacity = OPACITY * edge_fade * sqrt(pixels / drawn) * mix(MIN_OPACITY, 1.0, random.w * random.w) *
                    saturate(range / NEAREST_DROP - 1.0);
    float phase = henyey_greenstein(dot(position - view.eye, lighting.direction) / range, ANISOTROPY);
    tint = vec4(lighting.ambient * (SKY_GAIN / PI) + lighting.colour * (KEY_GAIN * phase), opacity);
    if (min(head.w, tail.w) < view.near_plane || range < NEAREST_DROP) gl_Position = OFF_SCREEN;
}
