/* Each drop is one thin triangle. Drops lie on endless lattices that slide down through the world, and a box in
 * front of the eye picks one copy of each: a small box for near rain, and larger ones for the distance. */
#include "common/lighting.glsl"
#include "weather/rain.glsl"

const int BOXES = 3;
const float BOX_SIDES[BOXES] = float[](RAIN_PERIOD / 8.0, RAIN_PERIOD / 3.0, RAIN_PERIOD);
/* A box's middle is this share of its side ahead of the eye, and drops fade over this share at its walls. */
const float BOX_AHEAD = 0.45, BOX_FADE = 0.125;
const float STREAK = 0.45, STREAK_GROWTH = 0.022;   /* m of fall, and more for each metre away */
const float DROP_WIDTH = 0.006, LEAST_PIXELS = 1.5; /* half of it, in metres and in pixels */
const float NEAREST_DROP = 1.5;                     /* m */
const float OPACITY = 0.7, FAINTEST_SHARE = 0.3;
const float SKY_GAIN = 1.1, KEY_GAIN = 1.2, FORWARD = 0.45;
const vec4 OFF_SCREEN = vec4(2.0, 2.0, 2.0, 1.0);

out vec2 streak; /* across it from -1 to 1, and along it from the head */
flat out vec4 ink;

void main() {
    int drop = gl_VertexID / 3, corner = gl_VertexID % 3;
    float side = BOX_SIDES[drop % BOXES];
    vec4 dice = rain_dice(uint(drop) + 1u) + rain_dice(~uint(drop)) / 256.0; /* two bytes each */

    /* The lattice is sheared by the wind, so in its own frame the rain falls straight down. */
    vec3 centre = view.eye + view.forward * (BOX_AHEAD * side), fall = vec3(rain.slant.x, -1.0, rain.slant.y);
    vec2 upright = centre.xz + rain.origin + rain.slant * centre.y;
    vec3 cell = fract(dice.xyz - vec3(upright.x, centre.y + rain.fallen, upright.y) / side) - 0.5;
    vec3 position = centre + side * (vec3(cell.x, 0.0, cell.z) - cell.y * fall);

    float range = distance(position, view.eye);
    float fallen = (STREAK + STREAK_GROWTH * range) * (0.5 + dice.w);
    vec4 head = view_project(position), tail = view_project(position - fall * fallen);
    vec2 half_size = 0.5 * vec2(view.width, view.height);
    vec2 run = (tail.xy / tail.w - head.xy / head.w) * half_size;
    float pixels = DROP_WIDTH / (range * view.pixel_angle), drawn = max(pixels, LEAST_PIXELS);
    streak = corner == 2 ? vec2(0.0, 1.0) : vec2(2 * corner - 1, 0.0);
    gl_Position = corner == 2 ? tail : head;
    gl_Position /= gl_Position.w;
    gl_Position.xy += normalize(vec2(1e-6 - run.y, run.x)) * (streak.x * drawn) / half_size;

    /* A drop that is drawn wider than it is gets fainter, but less so than it should: it stands for many. */
    float within = saturate((0.5 - max(abs(cell.x), max(abs(cell.y), abs(cell.z)))) / BOX_FADE);
    float opacity = OPACITY * within * sqrt(pixels / drawn) * mix(FAINTEST_SHARE, 1.0, dice.w * dice.w) *
                    saturate(range / NEAREST_DROP - 1.0);
    float phase = henyey_greenstein(dot(position - view.eye, lighting.direction) / range, FORWARD);
    ink = vec4(lighting.ambient * (SKY_GAIN / PI) + lighting.colour * (KEY_GAIN * phase), opacity);
    if (min(head.w, tail.w) < view.nearest || range < NEAREST_DROP) gl_Position = OFF_SCREEN;
}
