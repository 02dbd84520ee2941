#include "scenery/ship/objects.h"

#include "gpu/blend.h"
#include "water/wave_block.h"

#include <cglm/struct/affine.h>
#include <stdlib.h>

static const int SHADOW_SIDES[] = {
    [QUALITY_LOW] = 384, [QUALITY_MEDIUM] = 640, [QUALITY_HIGH] = 1024, [QUALITY_ULTRA] = 2048};

static const float RECOIL_ANGLE = 0.25F; /* radians */

void objects_destroy(Objects *objects) {
    mesh_destroy(&objects->mesh);
    shadow_map_destroy(&objects->shadow);
    *objects = (Objects){0};
}

static bool build_mesh(Objects *objects, Error *error) {
    MeshBuilder *builder = calloc(1, sizeof *builder);
    bool ok = builder && ship_build(builder, objects->starts)
                  ? builder_upload(builder, &objects->mesh, error)
                  : error_system(error, "out of memory for the ship");
    free(builder);
    return ok;
}

static void draw_part(const Objects *objects, GLuint program, ShipPart part, mat4s transform) {
    glUniformMatrix4fv(glGetUniformLocation(program, "world_from_part"), 1, GL_FALSE, transform.raw[0]);
    mesh_draw_triangles(&objects->mesh, objects->starts[part], objects->starts[part + 1]);
}

static void draw_crossbowman(const Objects *objects, GLuint program, const WorldShip *ship) {
    vec3s post = vector((float)SHIP_CROSSBOW_AHEAD, (float)SHIP_CROSSBOW_ABOVE, 0);
    mat4s turned = glms_rotate_y(glms_translate(objects->world_from_ship, post), (float)-ship->aim_yaw);
    draw_part(objects, program, SHIP_PART_LEGS, turned);
    draw_part(objects, program, SHIP_PART_CROSSBOW,
              glms_rotate_z(turned, (float)(ship->aim_pitch + RECOIL_ANGLE * ship->recoil)));
}

static bool draw_shadow(const Objects *objects, Shaders *shaders, const WorldShip *ship, Error *error) {
    GLuint program = shaders_use(shaders, "ship/shadow.vert", "ship/shadow.frag", 0, error);
    if (!program) return false;
    shadow_map_begin(&objects->shadow);
    for (ShipPart part = SHIP_PART_HULL; part <= SHIP_PART_CLOTH; part++)
        draw_part(objects, program, part, objects->world_from_ship);
    draw_crossbowman(objects, program, ship);
    return true;
}

bool objects_prepare(Objects *objects, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    if (frame_has_objects(frame) && !objects->mesh.array && !build_mesh(objects, error)) return false;
    if (!shadow_map_ensure(&objects->shadow, SHADOW_SIDES[frame->quality], error)) return false;

    objects->block = objects_block(frame, view);
    if (objects->block.ship) objects->world_from_ship = objects_transform(&frame->world->ship.pose, view);
    shaders_upload(shaders, ObjectsBlock, &objects->block);
    bool ok = !objects->block.ship || draw_shadow(objects, shaders, &frame->world->ship, error);
    shaders_bind_texture(shaders, "ship_shadow", objects->shadow.texture);
    return ok;
}

static GLuint use_program(Shaders *shaders, const char *vertex, const char *fragment, ObjectsPass pass,
                          unsigned sea_flags, Error *error) {
    GLuint program = shaders_use(shaders, vertex, fragment,
                                 pass == OBJECTS_FROM_WATER ? FLAG_UNDERWATER | sea_flags : 0, error);
    if (program) glUniform1f(glGetUniformLocation(program, "flip"), pass == OBJECTS_MIRRORED ? -1 : 1);
    return program;
}

static void draw_details(const Objects *objects, GLuint program, const World *world, const View *view) {
    if (objects->block.ship) {
        draw_part(objects, program, SHIP_PART_FITTINGS, objects->world_from_ship);
        draw_crossbowman(objects, program, &world->ship);
    }
    for (int i = 0; i < world->barrel_count; i++)
        draw_part(objects, program, SHIP_PART_BARREL, objects_transform(&world->barrels[i].pose, view));
    for (int i = 0; i < world->bolt_count; i++)
        draw_part(objects, program, SHIP_PART_BOLT, objects_transform(&world->bolts[i].pose, view));
}

bool objects_draw(const Objects *objects, Shaders *shaders, const Frame *frame, const View *view,
                  ObjectsPass pass, Error *error) {
    if (!frame_has_objects(frame)) return true;
    bool mirrored = pass == OBJECTS_MIRRORED;
    unsigned sea_flags = wave_block_flags(&frame->sea->surface);
    mat4s ship = objects->world_from_ship;
    if (objects->block.ship) {
        GLuint cloth = use_program(shaders, "ship/object.vert", "ship/cloth.frag", pass, sea_flags, error);
        if (!cloth) return false;
        draw_part(objects, cloth, SHIP_PART_CLOTH, ship);
    }

    GLuint program = use_program(shaders, "ship/object.vert", "ship/object.frag", pass, sea_flags, error);
    if (!program) return false;
    glEnable(GL_CULL_FACE);
    glCullFace(mirrored ? GL_FRONT : GL_BACK);
    if (mirrored)
        glEnable(GL_CLIP_DISTANCE0);
    else
        draw_details(objects, program, frame->world, view);
    if (objects->block.ship) draw_part(objects, program, SHIP_PART_HULL, ship);
    glDisable(GL_CLIP_DISTANCE0);
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
    return true;
}

bool objects_draw_rigging(const Objects *objects, Shaders *shaders, ObjectsPass pass, Error *error) {
    if (!objects->block.ship) return true;
    GLuint program = use_program(shaders, "ship/rope.vert", "ship/rope.frag", pass, 0, error);
    if (!program) return false;
    blend_begin(BLEND_PREMULTIPLIED);
    draw_part(objects, program, SHIP_PART_ROPES, objects->world_from_ship);
    bool halo = pass == OBJECTS_FROM_AIR,
         ok = !halo || shaders_use(shaders, "ship/halo.vert", "ship/halo.frag", 0, error);
    if (halo && ok) glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    blend_end();
    return ok;
}
