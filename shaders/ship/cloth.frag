/* Sails and the flag: lit from the front, and through from behind, where doubled cloth shows dark. */
#include "ship/object_light.glsl"

const float CLOTH_WIDTH = 0.7, SEAM = 0.07, HEM = 0.16; /* m; a share of that; m */
const float REEF_SPACING = 0.8, REEF_BAND = 0.1, REEFS_FROM = 0.4, REEF_POINT = 0.35; /* down from the head */
const float REEFS = 2.0;
const float CLOTH_TONES = 0.045, STAINS = 0.07, FOOT_GRIME = 0.25;
const vec2 STAIN_SCALE = vec2(1.3, 0.4);
const vec2 CREASE_SCALE = vec2(18.0, 0.3); /* round a corner, and for each metre out from it */
const float CREASES = 0.16, CREASE_REACH = 3.0, PUCKER = 0.07;
/* The shares of the light that cloth sends back and lets through, and the colour that it gives the second. */
const float REFLECTED = 0.62, THROUGH = 0.38;
const vec2 DOUBLED = vec2(0.25, 0.6); /* what a second layer takes from each */
const float MODELLING = 0.65; /* cloth that faces down sees other sails in place of the sky */
const vec3 THROUGH_TINT = vec3(1.0, 0.87, 0.74);

/* 1 where there are two layers: seams, hems, and the reef bands with their ties. */
float doubling(vec2 metres, vec2 size) {
    vec2 edge = min(metres, size - metres);
    float hem = 1.0 - smoothstep(0.8 * HEM, HEM + fwidth(metres.x), min(edge.x, edge.y));
    float reefs = (size.y - metres.y) / REEF_SPACING, reefed = step(0.5, reefs) * step(reefs, REEFS + 0.5);
    float ties = lines(metres.x / CLOTH_WIDTH + 0.5, SEAM) * step(fract(reefs), REEF_POINT) * step(1.0, reefs);
    float reefing = reefed * step(REEFS_FROM, skin.uv.y) * max(lines(reefs, REEF_BAND), ties);
    return max(max(hem, reefing), lines(metres.x / CLOTH_WIDTH, SEAM));
}

/* Creases fan out from the corners that hold the foot, and each cloth bulges between its seams. */
vec3 creased(vec3 normal, vec2 metres, vec2 size) {
    vec2 from_corner = vec2(min(metres.x, size.x - metres.x), metres.y) + HEM;
    float reach = length(from_corner), angle = from_corner.y / (from_corner.x + from_corner.y);
    float crease = object_noise(CREASE_SCALE * vec2(angle, reach) + size.x * sign(skin.uv.x - 0.5));
    float pucker = PUCKER * (2.0 * fract(metres.x / CLOTH_WIDTH) - 1.0) * saturate(1.0 - 3.0 * fwidth(metres.x));
    vec3 sideways = vec3(normal.z, 0.0, -normal.x);
    crease *= CREASES * exp(-reach / CREASE_REACH);
    return normalize(normal + (sideways + vec3(0.0, 1.0, 0.0)) * crease + sideways * pucker);
}

vec3 both_sides(float cosine, vec3 through) {
    return REFLECTED * max(cosine, 0.0) + through * max(-cosine, 0.0);
}

void main() {
    /* Cloth has no gloss, and keeps its height there. */
    vec2 size = vec2(skin.width, skin.gloss), metres = skin.uv * size;
    float sail = float(skin.material == SHIP_SAIL), doubled = doubling(metres, size) * sail;
    vec3 normal = creased(normalize(skin.normal), metres, size);
    if (gl_FrontFacing == in_mirror()) normal = -normal;

    float weathering = CLOTH_TONES * object_dice(floor(metres.x / CLOTH_WIDTH) + floor(size.x * size.y)) +
                       STAINS * object_noise(STAIN_SCALE * metres + size) - FOOT_GRIME * square(1.0 - skin.uv.y);
    vec3 albedo = skin.albedo * exp(weathering * sail) * (1.0 - DOUBLED.x * doubled);
    vec3 through = THROUGH * THROUGH_TINT * (1.0 - DOUBLED.y * doubled);

    vec3 to_lantern = objects.lantern - skin.position;
    vec3 sun = both_sides(dot(normal, lighting.direction), through) * object_sunlit();
    float skylit = skin.openness * (1.0 + MODELLING * normal.y);
    vec3 light = (REFLECTED * skylight(normal) + through * skylight(-normal)) * skylit + lighting.colour * sun +
                 lantern_light(to_lantern) * both_sides(dot(normal, normalize(to_lantern)), through);
    object_show(albedo * light / PI);
}
