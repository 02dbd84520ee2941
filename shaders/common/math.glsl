/* Small functions that every shader uses. They read no uniforms, so the exports share them. */

const float PI = 3.14159265;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

float square(float x) {
    return x * x;
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}
