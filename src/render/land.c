#include "render/land.h"

bool land_prepare(Land *land, Shaders *shaders, const Frame *frame, const View *view, Error *error) {
    (void)land, (void)shaders, (void)frame, (void)view, (void)error;
    return true;
}

bool land_draw(Land *land, Shaders *shaders, const Frame *frame, const View *view, LandPass pass,
               Error *error) {
    (void)land, (void)shaders, (void)frame, (void)view, (void)pass, (void)error;
    return true;
}

void land_destroy(Land *land) {
    (void)land;
}
