/* What other things do to the water. The water knows nothing of them: a shader that defines OBJECT_EFFECTS, includes
 * water.vert or water.frag, and then defines that stage's functions from this list can draw the near tiles in its
 * place. ship/water_effects.vert and .frag do so for the ship and the rain. */
#include "water/foam.glsl"
#include "water/reflection.glsl"

struct ObjectEffects {
    float hull_distance; /* m */
    float foam_density;  /* to add */
    float foam_cover;    /* at the least */
    float sunlit;        /* the share of the key light that gets past them */
    vec2 slope;          /* to add */
};

const ObjectEffects NO_OBJECT_EFFECTS = ObjectEffects(1e4, 0.0, 0.0, 1.0, vec2(0.0));

#ifdef OBJECT_EFFECTS
const bool HAS_OBJECTS = true;

/* For each vertex: where they push it, and two numbers of their own to be interpolated. */
vec3 object_displacement(vec3 position);
vec2 foam_and_shadow(vec3 position);

/* For each pixel. */
ObjectEffects object_effects(vec3 position, vec2 rest, float footprint, vec2 foam_shadow);
bool object_hides(ObjectEffects effects);
vec4 object_reflection(ObjectEffects effects, vec3 position, Facet facet, vec3 to_eye); /* times its alpha */
vec3 object_lighting(vec3 radiance, ObjectEffects effects, vec3 position, Facet facet, Foam foam, vec3 to_eye);
#else
const bool HAS_OBJECTS = false;
#define object_displacement(position) position
#define foam_and_shadow(position) vec2(0.0)
#define object_effects(position, rest, footprint, foam_shadow) NO_OBJECT_EFFECTS
#define object_hides(effects) false
#define object_reflection(effects, position, facet, to_eye) vec4(0.0)
#define object_lighting(radiance, effects, position, facet, foam, to_eye) radiance
#endif
