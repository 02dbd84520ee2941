/* Sails and the flag: two-sided translucent cloth, darker where it has two layers. */
#include "ship/object_lighting.glsl"

const float PANEL_WIDTH = 0.7, SEAM = 0.07, HEM = 0.16; /* m; a fraction of that; m */
const float BAND_SPACING = 0.8, BAND_WIDTH = 0.1, BANDS_FROM = 0.4, TIE_LENGTH = 0.35; /* down from the top */
const float BANDS = 2.0;
const float PANEL_TONES = 0.045, STAINS = 0.07, FOOT_GRIME = 0.25;
const vec2 STAIN_SCALE = vec2(1.3, 0.4);
const vec2 CREASE_SCALE = vec2(18.0, 0.3); /* round a corner, and for each metre out from it */
const float CREASES = 0.16, CREASE_LENGTH = 3.0, BULGE = 0.07;
const float REFLECTANCE = 0.62, TRANSMITTANCE = 0.38;
const vec2 DOUBLE_LAYER_LOSS = vec2(0.25, 0.6); /* of reflectance and of transmittance */
const float UP_BIAS = 0.65;                     /* cloth that faces down is occluded by other sails */
const vec3 TRANSMITTED_TINT = vec3(1.0, 0.87, 0.74);

/* 1 where there are two layers: seams, hems, and the reinforcing bands with their ties. */
float double_layer(vec2 uv, vec2 size) {
    vec2 metres = uv * size;
    vec2 edge = min(metres, size - metres);
    float hem = 1.0 - smoothstep(0.8 * HEM, HEM + fwidth(metres.x), min(edge.x, edge.y));
    float band = (size.y - metres.y) / BAND_SPACING, banded = step(0.5, band) * step(band, BANDS + 0.5);
    float ties = stripes(metres.x / PANEL_WIDTH + 0.5, SEAM) * step(fract(band), TIE_LENGTH) * step(1.0, band);
    float bands = banded * step(BANDS_FROM, uv.y) * max(stripes(band, BAND_WIDTH), ties);
    return max(max(hem, bands), stripes(metres.x / PANEL_WIDTH, SEAM));
}

/* Creases fan out from the lower corners, and each panel bulges between its seams. */
vec3 creased(vec3 normal, vec2 uv, vec2 size) {
    vec2 metres = uv * size;
    vec2 from_corner = vec2(min(metres.x, size.x - metres.x), metres.y) + HEM;
    float radius = length(from_corner), angle = from_corner.y / (from_corner.x + from_corner.y);
    float crease = object_noise(CREASE_SCALE * vec2(angle, radius) + size.x * sign(uv.x - 0.5));
    float bulge = BULGE * (2.0 * fract(metres.x / PANEL_WIDTH) - 1.0) * saturate(1.0 - 3.0 * fwidth(metres.x));
    vec3 sideways = vec3(normal.z, 0.0, -normal.x);
    crease *= CREASES * exp(-radius / CREASE_LENGTH);
    return normalize(normal + (sideways + vec3(0.0, 1.0, 0.0)) * crease + sideways * bulge);
}

vec3 two_sided_lambert(float cosine, vec3 transmitted) {
    return REFLECTANCE * max(cosine, 0.0) + transmitted * max(-cosine, 0.0);
}

void main() {
    key_share = vertex.key_share;
    /* For cloth, the gloss attribute holds the height. */
    vec2 size = vec2(vertex.width, vertex.gloss), metres = vertex.uv * size;
    float sail = float(vertex.material == SHIP_SAIL), doubled = double_layer(vertex.uv, size) * sail;
    vec3 normal = creased(normalize(vertex.normal), vertex.uv, size);
    if (gl_FrontFacing == in_mirror()) normal = -normal;

    float weathering = PANEL_TONES * object_hash(floor(metres.x / PANEL_WIDTH) + floor(size.x * size.y)) +
                       STAINS * object_noise(STAIN_SCALE * metres + size) - FOOT_GRIME * square(1.0 - vertex.uv.y);
    vec3 albedo = vertex.albedo * exp(weathering * sail) * (1.0 - DOUBLE_LAYER_LOSS.x * doubled);
    vec3 transmitted = TRANSMITTANCE * TRANSMITTED_TINT * (1.0 - DOUBLE_LAYER_LOSS.y * doubled);

    vec3 to_lantern = objects.lantern - vertex.position;
    vec3 sun = two_sided_lambert(dot(normal, lighting.direction), transmitted) * ship_shadow_pcf(vertex.shadow_coord);
    float ambient = vertex.ao * (1.0 + UP_BIAS * normal.y);
    vec3 light = (REFLECTANCE * ambient_irradiance(normal) + transmitted * ambient_irradiance(-normal)) * ambient +
                 key_colour() * sun +
                 lantern_irradiance(to_lantern) * two_sided_lambert(dot(normal, normalize(to_lantern)), transmitted);
    colour = object_pixel(albedo * light / PI, vertex.position, vertex.haze, vertex.albedo);
}
