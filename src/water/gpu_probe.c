#include "water/gpu_probe.h"

#include "gpu/check.h"
#include "gpu/mesh.h"
#include "gpu/shaders.h"
#include "gpu/target.h"
#include "water/shore_maps.h"
#include "water/wave_block.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 1024, POINT_FLOATS = 12 };

/* Points share an origin while they are this close to it, in metres: about as far as the eye sees detail. */
static const double NEARBY = 64;

struct GpuProbe {
    Shaders shaders;
    Mesh points;
    Target target; /* nothing is drawn, but a draw call needs a framebuffer */
    ShoreMaps shore_maps;
    GLuint feedback;
};

GpuProbe *gpu_probe_create(Error *error) {
    GpuProbe *probe = calloc(1, sizeof *probe);
    if (!probe) {
        error_system(error, "out of memory for the probe");
        return NULL;
    }
    glGenBuffers(1, &probe->feedback);
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, probe->feedback);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, sizeof(float[BATCH][POINT_FLOATS]), NULL, GL_STREAM_READ);
    if (gpu_check("the probe", error) && shaders_create(&probe->shaders, NULL, error) &&
        target_ensure(&probe->target, (TargetDesc){.width = 1, .height = 1, .format = GL_RGBA8}, error))
        return probe;
    gpu_probe_destroy(probe);
    return NULL;
}

void gpu_probe_destroy(GpuProbe *probe) {
    if (!probe) return;
    shaders_destroy(&probe->shaders);
    shore_maps_destroy(&probe->shore_maps);
    mesh_destroy(&probe->points);
    target_destroy(&probe->target);
    glDeleteBuffers(1, &probe->feedback);
    free(probe);
}

/* Carries the first points that can share an origin and a time, and returns how many those are. */
static int carry_batch(GpuProbe *probe, const SwellSea *sea, const SwellPlace *rest, SwellPoint *carried,
                       int most) {
    double x = round(rest->x), z = round(rest->z);
    float in[BATCH][4], out[BATCH][POINT_FLOATS];
    int count = 0;
    do {
        in[count][0] = (float)(rest[count].x - x);
        in[count][1] = (float)(rest[count].z - z);
        in[count][2] = (float)sea->count;
        in[count][3] = 0;
        count++;
    } while (count < most && count < BATCH && rest[count].time == rest->time &&
             hypot(rest[count].x - x, rest[count].z - z) < NEARBY);

    wave_block_upload(&probe->shaders, sea, x, z, rest->time);
    mesh_instances(&probe->points, in, count, 1);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArraysInstanced(GL_POINTS, 0, 1, count);
    glEndTransformFeedback();
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, count * (GLsizeiptr)sizeof *out, out);

    for (int i = 0; i < count; i++) {
        const float *f = out[i];
        SurfacePoint point = {f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11], 0};
        carried[i] = local_to_world(point, x, z);
    }
    return count;
}

bool gpu_probe_displace(GpuProbe *probe, const SwellSea *sea, const SwellPlace *rest, SwellPoint *carried,
                        int count, Error *error) {
    target_bind(&probe->target);
    shaders_begin_frame(&probe->shaders);
    if (!shore_maps_bind(&probe->shore_maps, &probe->shaders, sea, error) ||
        !shaders_use(&probe->shaders, "water/probe.vert", NULL, wave_block_flags(sea), error))
        return false;
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, probe->feedback);
    glEnable(GL_RASTERIZER_DISCARD);
    for (int done = 0; done < count;)
        done += carry_batch(probe, sea, rest + done, carried + done, count - done);
    glDisable(GL_RASTERIZER_DISCARD);
    return gpu_check("the probe", error);
}
