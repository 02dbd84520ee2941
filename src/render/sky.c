#include "render/sky.h"

#include "scene/camera.h"

bool sky_create(Sky *sky, Error *error) {
    (void)sky, (void)error;
    return true;
}

void sky_destroy(Sky *sky) {
    mesh_destroy(&sky->screen);
    glDeleteBuffers(1, &sky->light_buffer);
}

bool sky_prepare(Sky *sky, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    (void)shaders, (void)view, (void)error;
    double sun[3];
    camera_direction(frame->scene->sun_azimuth, frame->scene->sun_elevation, sun);
    const float block[4] = {(float)sun[0], (float)sun[1], (float)sun[2]};
    block_upload(&sky->light_buffer, BLOCK_LIGHT, block, sizeof block);
    return true;
}

bool sky_draw(Sky *sky, Shaders *shaders, const Frame *frame, Error *error) {
    (void)frame;
    if (!shaders_use(shaders, PROGRAM_SKY, error)) return false;
    mesh_draw_screen(&sky->screen);
    return true;
}
