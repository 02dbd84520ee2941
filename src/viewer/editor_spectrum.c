#include "viewer/editor_spectrum.h"

#include "platform/path.h"
#include "scene/spectra.h"
#include "viewer/file_watch.h"

#include <string.h>

bool editor_is_spectrum_name(const char *path) {
    return path_has_extension(path, ".csv") || path_has_extension(path, ".tsv");
}

void editor_use_spectrum(Editor *editor, const char *path) {
    char absolute[FILE_PATH_SIZE] = "";
    if (path[0] && !path_absolute(path, NULL, absolute, &editor->problem)) return;
    if (!spectra_load(absolute, &editor->problem)) return;

    Scene *scene = &editor->document.scene;
    editor_commit(editor);
    memcpy(scene->wind_spectrum, absolute, sizeof absolute);
    if (path[0]) scene->wind_height = scene->wind_period = PARAM_UNSET;
    editor_commit(editor);
    editor_clear_problem(editor);
    const SwellWind *wind = spectra_find(absolute);
    if (wind)
        editor_toast(editor, "Spectrum: %s, %.2g m, peak %.3g s", path_name(absolute), wind->height,
                     wind->period);
}

bool editor_spectrum_watch(Editor *editor) {
    const char *path = editor->document.scene.wind_spectrum;
    if (!path[0]) {
        editor->spectrum_stamp = 0;
        return false;
    }
    /* Undo can bring back a file that has left both the store and the disk. */
    const uint64_t gone = UINT64_MAX;
    unsigned before = spectra_id(path);
    bool changed = file_watch_poll(path, editor->spectrum_stamp, &editor->seen_spectrum);
    bool lost = before == 0 && editor->seen_spectrum == 0 && editor->spectrum_stamp != gone;
    if (!changed && !lost) return false;
    editor->spectrum_stamp = lost ? gone : editor->seen_spectrum;
    if (!spectra_load(path, &editor->problem)) return true;
    if (spectra_id(path) == before) return false;
    editor_clear_problem(editor);
    editor_toast(editor, "Reloaded %s", path_name(path));
    return true;
}
