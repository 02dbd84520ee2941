/* What a riding camera is fixed to, and the camera in the world that this makes of it. */
#pragma once

#include "scene/camera.h"

/* The camera's x runs along `forward`, its y along `up` and its z along `right`. */
typedef struct {
    double position[3];
    CameraAxes axes;
} Mount;

/* Of the scene's camera.ride, as on a flat calm: the world's own frame, or the ship's on its path. */
Mount mount_at_rest(const Scene *scene);

/* The scene with the same view, from a camera that rides nothing. */
Scene mount_to_world(const Scene *scene, const Mount *mount);

/* That of the mount at rest, for what must not move with the waves. scenery/world/ride.h adds them. */
Scene mount_becalmed(const Scene *scene);
