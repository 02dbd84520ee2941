#include "render/water.h"

#include "gpu/blend.h"
#include "gpu/texture.h"
#include "render/water_block.h"

#include <math.h>

static const TextureDesc DATA_TILE = {.format = GL_RGBA8, .repeat = true, .mipmaps = true};
static const TextureDesc COLOUR_TILE = {.format = GL_SRGB8_ALPHA8, .repeat = true, .mipmaps = true};

/* A patch's walls go this share of its side below the deepest trough; further behind the profile's orbits. */
static const double WALL_DEPTH = 0.07, PROFILE_WALL_DEPTH = 0.16;
static const float OVERLAY_OPACITY = 0.45F, WIRE_OPACITY = 1;

bool water_create(Water *water, Error *error) {
    water->ripples = texture_load_asset("assets/textures/ripples.png", DATA_TILE, error);
    water->foam = texture_load_asset("assets/textures/foam.png", DATA_TILE, error);
    water->grain = texture_load_asset("assets/textures/grain.png",
                                      (TextureDesc){.format = GL_RGBA8, .repeat = true}, error);
    return water->ripples && water->foam && water->grain;
}

void water_destroy(Water *water) {
    grid_destroy(&water->grid);
    for (int i = 0; i < GRID_LISTS; i++) mesh_destroy(&water->meshes[i]);
    mesh_destroy(&water->walls);
    mesh_destroy(&water->screen);
    lenses_destroy(&water->lenses);
    glDeleteBuffers(2, (GLuint[]){water->wave_buffer, water->water_buffer});
    glDeleteTextures(4, (GLuint[]){water->ripples, water->foam, water->grain, water->pattern});
    *water = (Water){0};
}

bool water_set_pattern(Water *water, const char *path, Error *error) {
    /* The built-in one is loaded when it is first drawn, as most scenes never do. */
    GLuint pattern = *path ? texture_load_file(path, COLOUR_TILE, error) : 0;
    if (*path && !pattern) return false;
    glDeleteTextures(1, &water->pattern);
    water->pattern = pattern;
    return true;
}

/* All but WATER_STORM and WATER_BELOW, which differ between parts of the picture. */
static int flags_for(const Frame *frame) {
    const Scene *scene = frame->scene;
    const Sea *sea = frame->sea;
    bool lessons = scene->shading_normals != NORMALS_EXACT || scene->view_show != SHOW_SHADED ||
                   sea->surface.noise > 0 || sea->surface.warp > 0;
    bool style = (scene->shading_texture && sea->look.pattern_strength > 0) ||
                 scene->foam_source == FOAM_HEIGHT ||
                 scene->water_emission[0] + scene->water_emission[1] + scene->water_emission[2] > 0;
    return (frame->quality == QUALITY_HIGH) * WATER_HIGH | (frame->ring_count > 0) * WATER_RINGS |
           style * WATER_STYLE | lessons * WATER_LESSONS | (scene->bed_shape != BED_NONE) * WATER_BED;
}

bool water_prepare(Water *water, Shaders *shaders, const Frame *frame, const View *view, Immersion immersion,
                   double marked, Error *error) {
    if (!grid_choose(&water->grid, frame, view, marked, error)) return false;
    water->vertices = 0;
    for (int i = 0; i < GRID_LISTS; i++) {
        const TileList *list = &water->grid.lists[i];
        if (list->count == 0) continue;
        if (!mesh_grid(&water->meshes[i], list->columns, list->rows, error)) return false;
        mesh_instances(&water->meshes[i], list->tiles, list->count, 1);
        water->vertices += (long)list->count * mesh_grid_vertices(&water->meshes[i]);
    }

    wave_block_upload(&water->wave_buffer, &frame->sea->surface, view->origin_x, view->origin_z,
                      frame->scene->view_time, frame->sea->look.foam_wavenumber);
    WaterBlock block = water_block(frame, view, immersion);
    lenses_place(&block, frame, view);
    block_upload(&water->water_buffer, BLOCK_WATER, &block, sizeof block);

    water->flags = flags_for(frame);
    water->immersion = immersion;
    if ((water->flags & WATER_STYLE) && !water->pattern) {
        water->pattern = texture_load_asset("assets/textures/pattern.png", COLOUR_TILE, error);
        if (!water->pattern) return false;
    }
    texture_blend_mipmaps(water->ripples, frame->quality == QUALITY_HIGH);
    texture_blend_mipmaps(water->foam, frame->quality == QUALITY_HIGH);
    texture_bind(water->ripples, UNIT_RIPPLES);
    texture_bind(water->foam, UNIT_FOAM);
    texture_bind(water->grain, UNIT_GRAIN);
    if (water->pattern) {
        texture_blend_mipmaps(water->pattern, frame->quality == QUALITY_HIGH);
        texture_bind(water->pattern, UNIT_PATTERN);
    }

    bool seen_into = (water->flags & WATER_BED) || immersion != EYE_IN_AIR;
    return !seen_into || lenses_prepare(&water->lenses, shaders, frame, &block, error);
}

static void draw_lists(const Water *water, int first, int end) {
    for (int i = first; i < end; i++)
        if (water->grid.lists[i].count > 0) mesh_draw_grid(&water->meshes[i], water->grid.lists[i].count);
}

static bool draw_walls(Water *water, Shaders *shaders, const Frame *frame, Error *error) {
    const TileList *patch = &water->grid.lists[GRID_WHOLE];
    GLuint program = shaders_use(shaders, PROGRAM_WALL, error);
    if (!program || !mesh_grid(&water->walls, 4 * patch->columns, 1, error)) return false;
    double depth = grid_vertical_reach(&frame->sea->surface) +
                   (frame->scene->view_profile ? PROFILE_WALL_DEPTH : WALL_DEPTH) * frame->scene->grid_size;
    glUniform2f(glGetUniformLocation(program, "wall"), (float)patch->columns, (float)depth);
    mesh_instances(&water->walls, patch->tiles, 1, 1);
    mesh_draw_grid(&water->walls, 1);
    return true;
}

static bool draw_side(const Water *water, Shaders *shaders, const Frame *frame, int side, Error *error) {
    ProgramId program = PROGRAM_WATER + water->flags + side;
    bool marked = frame->scene->view_show == SHOW_SHADED && frame_marks_water(frame);
    if (!shaders_use(shaders, program + marked * WATER_STORM, error)) return false;
    draw_lists(water, 0, water->grid.near_lists);
    if (frame->scene->grid_shape == GRID_PATCH) return true;

    glFlush(); /* in software, the near pixels are then shaded while the far vertices are */
    if (!shaders_use(shaders, program, error)) return false;
    draw_lists(water, water->grid.near_lists, GRID_LISTS);
    return true;
}

/* An eye that is half in sees some triangles from the air, and the others from the water. */
static bool draw_sides(const Water *water, Shaders *shaders, const Frame *frame, Error *error) {
    if (water->immersion == EYE_HALF_IN) glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    bool ok = water->immersion == EYE_IN_AIR || draw_side(water, shaders, frame, WATER_BELOW, error);
    glCullFace(GL_BACK);
    ok = ok && (water->immersion == EYE_UNDER || draw_side(water, shaders, frame, 0, error));
    glDisable(GL_CULL_FACE);
    return ok;
}

bool water_draw(Water *water, Shaders *shaders, const Frame *frame, Error *error) {
    const Scene *scene = frame->scene;
    if (scene->view_wireframe == WIREFRAME_ONLY) return true;

    /* Pushed back a little, so that the wireframe wins. */
    if (scene->view_wireframe != WIREFRAME_OFF) glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 1);
    bool ok = draw_sides(water, shaders, frame, error);
    glDisable(GL_POLYGON_OFFSET_FILL);
    bool walled = scene->grid_shape == GRID_PATCH && water->immersion == EYE_IN_AIR;
    return ok && (!walled || draw_walls(water, shaders, frame, error));
}

bool water_draw_abyss(Water *water, Shaders *shaders, Error *error) {
    if (!shaders_use(shaders, PROGRAM_ABYSS, error)) return false;
    mesh_draw_screen(&water->screen);
    return true;
}

bool water_draw_wireframe(const Water *water, Shaders *shaders, const Frame *frame, Error *error) {
    GLuint program = shaders_use(shaders, PROGRAM_WIRE, error);
    if (!program) return false;
    glUniform1f(glGetUniformLocation(program, "opacity"),
                frame->scene->view_wireframe == WIREFRAME_ONLY ? WIRE_OPACITY : OVERLAY_OPACITY);
    blend_begin(BLEND_OVER);
    draw_lists(water, 0, GRID_SKIRT);
    blend_end();
    return true;
}
