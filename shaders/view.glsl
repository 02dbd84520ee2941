/* The camera. Positions in shaders are relative to an origin near it, so they stay small anywhere at sea. */

layout(std140) uniform View {
    mat4 clip_from_eye; /* for world-aligned offsets from the eye */
    vec3 eye;
    float pixel_angle; /* radians across a pixel in the middle of the picture */
    vec3 right;        /* right and up reach the picture's edges, one metre forward */
    float width;       /* pixels */
    vec3 up;
    float height;
    vec3 forward;
    float nearest; /* metres to the near plane */
} view;

const float PI = 3.14159265;

vec4 view_project(vec3 position) {
    return view.clip_from_eye * vec4(position - view.eye, 1.0);
}

/* Not normalised. `screen` runs from -1 to 1. */
vec3 view_ray(vec2 screen) {
    return view.forward + screen.x * view.right + screen.y * view.up;
}

/* What a lit pixel keeps in alpha, for edges.glsl. It is linear across a plane, and the sky's is 1. */
float nearness(float range) {
    return -64.0 / range;
}

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
