/* One step of the bloom, down to a smaller picture or back up: four bilinear taps round the pixel. */

uniform sampler2D picture;
uniform vec4 taps; /* how far out they lie, in uv; the light below which nothing blooms; a gain */

in vec2 uv;
out vec4 colour;

void main() {
    vec2 other = vec2(taps.x, -taps.y);
    vec3 sum = textureLod(picture, uv + taps.xy, 0.0).rgb + textureLod(picture, uv - taps.xy, 0.0).rgb +
               textureLod(picture, uv + other, 0.0).rgb + textureLod(picture, uv - other, 0.0).rgb;
    colour = vec4(taps.w * max(0.25 * sum - taps.z, 0.0), 1.0);
}
