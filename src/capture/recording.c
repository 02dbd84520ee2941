#include "capture/recording.h"

#include "capture/picture.h"
#include "capture/video_frames.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* A ring of pixel buffers. A video's frames are written in order, and PNGs in parallel, up to MAX_BYTES. */
enum { MIN_SLOTS = 2, MAX_SLOTS = 9, MAX_BYTES = 80 << 20, PIXEL_BYTES = 4 };

typedef struct {
    const Recording *recording;
    GLuint buffer;
    int frame;
    const unsigned char *pixels; /* the buffer, mapped, while the thread has it */
    pthread_t thread;
    bool written;
    Error error;
} Slot;

struct Recording {
    int width, height;
    Video *video; /* NULL for PNGs */
    VideoFrames names;
    Slot slots[MAX_SLOTS];
    int slot_count, frames;
};

static GLsizeiptr frame_bytes(const Recording *recording) {
    return (GLsizeiptr)recording->width * recording->height * PIXEL_BYTES;
}

static Slot *slot_of(Recording *recording, int frame) {
    return &recording->slots[frame % recording->slot_count];
}

static void *write_frame(void *argument) {
    Slot *slot = argument;
    const Recording *recording = slot->recording;
    if (recording->video) {
        slot->written = video_write(recording->video, slot->pixels, &slot->error);
    } else {
        char path[FILE_PATH_SIZE];
        video_frames_name(&recording->names, slot->frame, path);
        slot->written = picture_write(slot->pixels, recording->width, recording->height, path, &slot->error);
    }
    return NULL;
}

static void unmap(Slot *slot) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot->buffer);
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    slot->pixels = NULL;
}

/* Waits for the slot's thread, if it has one. */
static bool collect(Slot *slot, Error *error) {
    if (!slot->pixels) return true;
    pthread_join(slot->thread, NULL);
    unmap(slot);
    if (!slot->written) *error = slot->error;
    return slot->written;
}

/* Maps a frame that has been read back, and starts a thread to write it. */
static bool dispatch(Slot *slot, Error *error) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot->buffer);
    slot->pixels = glMapBuffer(GL_PIXEL_PACK_BUFFER, GL_READ_ONLY);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    if (!slot->pixels) return error_system(error, "out of memory for a frame of the video");
    if (pthread_create(&slot->thread, NULL, write_frame, slot) == 0) return true;
    unmap(slot);
    return error_system(error, "cannot start a thread to write the frames");
}

static bool open_output(Recording *recording, VideoDesc desc, Error *error) {
    recording->slot_count = MIN_SLOTS;
    if (video_format(desc.path) != VIDEO_FRAMES) {
        recording->video = video_start(desc, error);
        return recording->video != NULL;
    }
    while (recording->slot_count < MAX_SLOTS &&
           (recording->slot_count + 1) * frame_bytes(recording) <= MAX_BYTES)
        recording->slot_count++;
    return video_frames_parse(&recording->names, desc.path, error) && file_make_folders(desc.path, error);
}

Recording *recording_start(VideoDesc desc, Error *error) {
    Recording *recording = checked_calloc(1, sizeof *recording, error);
    if (!recording) return NULL;
    recording->width = desc.width;
    recording->height = desc.height;
    if (open_output(recording, desc, error)) return recording;
    recording_destroy(recording);
    return NULL;
}

bool recording_add(Recording *recording, const Target *picture, Error *error) {
    /* A video has two slots, so this also keeps its frames in order. */
    Slot *slot = slot_of(recording, recording->frames);
    if (!collect(slot, error)) return false;
    if (recording->frames > 0 && !dispatch(slot_of(recording, recording->frames - 1), error)) return false;

    slot->recording = recording;
    slot->frame = recording->frames++;
    if (!slot->buffer) glGenBuffers(1, &slot->buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, slot->buffer);
    if (slot->frame < recording->slot_count)
        glBufferData(GL_PIXEL_PACK_BUFFER, frame_bytes(recording), NULL, GL_STREAM_READ);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glReadPixels(0, 0, recording->width, recording->height, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return true;
}

static bool write_the_rest(Recording *recording, Error *error) {
    if (recording->frames == 0)
        return error_system(error, "the recording was stopped before its first frame");
    for (int i = 0; i < recording->slot_count; i++)
        if (!collect(&recording->slots[i], error)) return false;
    Slot *last = slot_of(recording, recording->frames - 1);
    return dispatch(last, error) && collect(last, error) &&
           (!recording->video || video_finish(recording->video, error));
}

bool recording_finish(Recording *recording, Error *error) {
    return write_the_rest(recording, error) &&
           (!recording->video || video_commit(recording->video, NULL, error));
}

bool recording_finish_numbered(Recording *recording, const char *stem, const char *extension,
                               char path[FILE_PATH_SIZE], Error *error) {
    if (!write_the_rest(recording, error) || !file_create_numbered(stem, extension, path, error))
        return false;
    if (video_commit(recording->video, path, error)) return true;
    remove(path);
    return false;
}

void recording_destroy(Recording *recording) {
    if (!recording) return;
    for (int i = 0; i < recording->slot_count; i++) {
        collect(&recording->slots[i], &(Error){0});
        glDeleteBuffers(1, &recording->slots[i].buffer);
    }
    video_destroy(recording->video);
    free(recording);
}
