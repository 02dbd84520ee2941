/* The viewer's state, with no window and no OpenGL.
 *
 * Keys and the panel write straight into `document.scene`. editor_commit turns their edits into one undo
 * step, and editor_advance eases the drawn water towards them. */
#pragma once

#include "scene/history.h"
#include "scene/shore_transition.h"
#include "viewer/pending_actions.h"
#include "viewer/rings.h"

/* The largest time step, in seconds, so that a stall does not make the water jump. */
#define EDITOR_MAX_STEP 0.05

typedef enum {
    DIALOG_NONE,
    DIALOG_QUIT,          /* with unsaved edits, or with the scene's file gone */
    DIALOG_QUIT_EARLIER,  /* likewise for the scene from `pending_path`, which only undo holds */
    DIALOG_CHANGED,       /* the file changed on disk, under unsaved edits */
    DIALOG_OVERWRITE,     /* the file at `pending_path` */
    DIALOG_EXPORT_OVER,   /* likewise, with an export */
    DIALOG_DROPPED_IMAGE, /* is the one at `pending_path` the texture or the bed? */
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_EXPORT,
    DIALOG_IMAGE,
    DIALOG_COAST,
    DIALOG_SPECTRUM,
    DIALOG_COMPARE, /* picks a file for `pending_pane` */
} Dialog;

/* What a key asks of the panel. The other tabs follow the first. */
typedef enum { PANEL_AS_IT_IS, PANEL_SEARCH, PANEL_FOCUS, PANEL_RECENT, PANEL_FIRST_TAB } PanelRequest;

typedef enum { PRESET_FREE, PRESET_SIDE, PRESET_TOP, PRESET_COUNT } CameraPreset;

/* Loads the pattern texture, or fails and keeps the old one. An empty path is the built-in pattern. */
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
typedef struct Editor Editor;

typedef void (*EditorRetry)(Editor *editor, const char *argument);

/* See editor_coast.h. */
typedef struct {
    EditorRetry retry; /* the action that waits for a map, or NULL */
    char argument[FILE_PATH_SIZE];
    char reading[256]; /* that map's name */

    char watched[FILE_PATH_SIZE];
    uint64_t stamp, seen;
} EditorCoast;

/* See timeline_card.h. */
typedef struct {
    double from, to; /* the times at the ends of its ruler */
    enum { PRESS_NONE, PRESS_SCRUBBING, PRESS_ON_KEY, PRESS_MOVING_KEY } press;
    double press_x;
    int first_shown; /* of the values of a key that has too many for the row */
} TimelineView;

struct Editor {
    Document document;
    History history;
    Scene committed; /* the scene at the last undo step */

    Scene unkeyed; /* a new key takes what has changed from this */
    TimelineView timeline_view;

    Scene resolved; /* the scene that `sea` was made from */
    Sea sea;
    Sea shown;   /* eases towards `sea` */
    Scene eased; /* eases towards the document's scene */
    ShoreTransition *shore;
    bool in_transition;
    unsigned version; /* counts the changes outside the scene that need a redraw */

    Compare compare;
    Rings rings[MAX_PANES]; /* by Pane.group */
    PendingActions pending_actions;
    int barrels_dropped;
    int hits, barrels;          /* by the crossbow, and afloat, as last drawn */
    WorldShip ships[MAX_PANES]; /* likewise */
    bool reduced_motion;        /* no orbit and no lightning */

    bool paused;
    bool scrubbing; /* the time slider is held */
    Quality quality;
    bool auto_quality;
    double scale;  /* 0 for the quality's own */
    Frame frame;   /* the scene, at the quality that it was last drawn with */
    double aspect; /* of the picture */
    CameraPreset preset;
    Scene free_view;     /* the free camera, saved during the side and top views */
    double grid_seconds; /* left to show the wireframe, after a key has changed the grid */

    Overrides overrides;
    char overridden[FILE_PATH_SIZE]; /* the file that `overrides` apply to, until it is saved */

    ImageLoader images;
    char image[FILE_PATH_SIZE]; /* the path last given to the loader */
    uint64_t image_stamp;
    uint64_t seen_scene, seen_image;
    EditorCoast coast;
    uint64_t spectrum_stamp, seen_spectrum; /* see editor_spectrum.h */
    bool file_missing;                      /* the scene's, at the last poll */

    Lesson *lesson; /* during a lesson the other fields are scratch: see lesson.h */

    bool show_panel, show_help;
    PanelRequest panel_request;
    Dialog dialog;
    char pending_path[FILE_PATH_SIZE];
    int pending_pane;
    char toast[256];
    double toast_seconds;
    Error problem; /* shown until it is dismissed or fixed; empty text for none */

    bool recording; /* the viewer starts or stops its recorder to match */
    double recorded_seconds;

    /* For the window to act on. */
    bool wants_screenshot, wants_fullscreen, wants_quit;
};

/* `editor` must be all zero, and must not move. `source` is a built-in name or a path. Until editor_destroy,
 * emergency_save.h protects its unsaved work. */
bool editor_start(Editor *editor, const char *source, const Scene *scene, ImageLoader images, Error *error);
void editor_destroy(Editor *editor);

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

/* The same with no undo step. */
void editor_replace(Editor *editor, const char *source, const Scene *scene);

/* Switches to the latest unsaved document that only undo holds. */
void editor_reopen(Editor *editor);

/* Goes back to the scene as it was opened or last saved, camera and time included. */
void editor_reset(Editor *editor);

/* Loads the image even if the path is unchanged. A failure becomes the `problem`. */
bool editor_load_image(Editor *editor, const char *path);

bool editor_is_moving(const Editor *editor);

/* Sets the overrides that a reload of the open file applies. */
void editor_override(Editor *editor, Overrides overrides);

/* Whether the user's scene differs from its file, or that has gone. */
bool editor_has_edits(const Editor *editor);
bool editor_is_builtin(const Editor *editor);

/* Of the user's scene: the built-in name, or the file's name without its folder. */
const char *editor_name(const Editor *editor);

void editor_toast(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
void editor_clear_problem(Editor *editor);
