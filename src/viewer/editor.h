/* All that the user can change, and what follows from it, with no window and no OpenGL.
 *
 * Keys and the panel write straight into `document.scene`. editor_commit turns what they wrote into one undo
 * step, and editor_advance brings the water after it. */
#pragma once

#include "scene/history.h"
#include "viewer/pending_actions.h"
#include "viewer/rings.h"

/* The most that time moves in a frame, in seconds, so that a stall does not make the water leap. */
#define EDITOR_LONGEST_STEP 0.05

typedef enum {
    DIALOG_NONE,
    DIALOG_QUIT,         /* with unsaved edits, or with the scene's file gone */
    DIALOG_QUIT_EARLIER, /* likewise for the scene from `pending_path`, which only undo holds */
    DIALOG_CHANGED,      /* the file changed on disk, under unsaved edits */
    DIALOG_OVERWRITE,    /* the file at `pending_path` */
    DIALOG_EXPORT_OVER,  /* likewise, with an export */
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_EXPORT,
    DIALOG_IMAGE,
    DIALOG_COMPARE, /* picks a file for `pending_pane` */
} Dialog;

typedef enum { VIEWPOINT_FREE, VIEWPOINT_SIDE, VIEWPOINT_TOP, VIEWPOINT_COUNT } Viewpoint;

/* Puts an image on the water, or keeps the old one and fails. An empty path is the built-in pattern. */
typedef struct {
    bool (*load)(void *owner, const char *path, Error *error);
    void *owner;
} ImageLoader;

/* Settings from the command line, which go on top of what a file holds. */
typedef struct {
    bool (*apply)(const void *owner, Scene *scene, Error *error);
    const void *owner;
} Overrides;

typedef struct Lesson Lesson;

typedef struct {
    Document document;
    History history;
    Scene committed; /* the scene at the last undo step */

    Scene resolved; /* the scene that `sea` was made from */
    Sea sea;
    Sea shown;   /* on its way to `sea` */
    Scene eased; /* and on its way to the document's scene */
    bool morphing;
    unsigned
        version; /* counts the changes to `shown`, the image, the other panes, rings and pending actions */

    Compare compare;
    Rings rings[PANES_MOST]; /* by Pane.family */
    PendingActions pending_actions;
    int barrels_dropped;
    int hits, barrels;   /* by the crossbow, and afloat, as last drawn */
    bool reduced_motion; /* no orbit and no lightning */

    bool paused;
    bool scrubbing; /* the time slider is held */
    Quality quality;
    bool auto_quality;
    Frame frame;   /* the scene, at the quality that it was last drawn with */
    double aspect; /* of the picture */
    Viewpoint viewpoint;
    Scene free_view;     /* holds the camera that the side and top views took over from */
    double grid_seconds; /* for which the grid is shown, after a key has changed it */

    Overrides overrides;
    char overridden[FILE_PATH_SIZE]; /* the file that they are for, until it is saved with them in it */

    ImageLoader images;
    char image[FILE_PATH_SIZE]; /* the path last given to the loader */
    uint64_t image_stamp;
    uint64_t seen_scene, seen_image;
    bool file_missing; /* the scene's, at the last poll */

    Lesson *lesson; /* while there is one, the rest is its scratch copy: see lesson.h */

    bool show_panel, show_help;
    Dialog dialog;
    char pending_path[FILE_PATH_SIZE];
    int pending_pane;
    char note[256];
    double note_seconds;
    Error problem; /* shown until it is dismissed or put right; its text is empty for none */

    bool recording; /* the window starts and stops to suit */
    double recorded_seconds;

    /* For the window to act on. */
    bool wants_screenshot, wants_fullscreen, wants_quit;
} Editor;

/* `editor` must be all zero, and stay where it is. `source` is a built-in name or a path. From one call to
 * the other, its unsaved work is under the care of rescue.h. */
bool editor_start(Editor *editor, const char *source, const Scene *scene, ImageLoader images, Error *error);
void editor_destroy(Editor *editor);

/* Moves on by `seconds` of wall time. */
void editor_advance(Editor *editor, double seconds);

/* Brings `sea` up to date with the scene, for code that cannot wait for the next frame. */
const Sea *editor_sea(Editor *editor);

/* The scene to draw: the document's view, and the rest as far as it has eased. */
Scene editor_shown_scene(const Editor *editor);

/* Makes one undo step of all the edits since the last. Call it whenever no drag is under way. */
void editor_commit(Editor *editor);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);

/* Replaces the whole document, as one undo step, with no easing. */
void editor_switch(Editor *editor, const char *source, const Scene *scene);

/* The same with no undo step, for a caller that has put the document somewhere safe. */
void editor_replace(Editor *editor, const char *source, const Scene *scene);

/* Switches to the latest unsaved document that only undo holds. */
void editor_revisit(Editor *editor);

/* Goes back to the scene as it was opened or last saved, camera and time included. */
void editor_reset(Editor *editor);

/* Gives the loader this image, whatever it holds now. A failure becomes the `problem`. */
bool editor_load_image(Editor *editor, const char *path);

/* Whether the picture is changing of itself: it is playing, easing or has rings on it. */
bool editor_is_moving(const Editor *editor);

/* Has a reload of the open file apply these again. */
void editor_override(Editor *editor, Overrides overrides);

/* Whether the user's scene differs from its file, or that has gone. */
bool editor_has_edits(const Editor *editor);
bool editor_is_builtin(const Editor *editor);

/* Of the user's scene: the built-in name, or the file's name without its folder. */
const char *editor_name(const Editor *editor);

/* Shows a line over the picture for a moment. */
void editor_note(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
void editor_clear_problem(Editor *editor);
