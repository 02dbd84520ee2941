/* Enlarges a finished picture. Before the tone curve, a bright spark would spread to twice its width. */

uniform sampler2D picture;

in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(picture, uv);
}
