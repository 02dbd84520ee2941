#include "viewer/panel_tabs.h"

#include "scene/tracks.h"

#include <string.h>

const char *const panel_tab_names[TAB_COUNT] = {"Sea", "Shore", "Sky", "Look", "Objects", "Camera"};

// clang-format off
const PanelGroup panel_groups[] = {
    {TAB_SEA,     "Swell",        .sections = {"swell"}},
    {TAB_SEA,     "Wind",         .sections = {"wind"}, .extra = EXTRA_WIND},
    {TAB_SEA,     "Waves",        .sections = {"wave"}, .always_matters = true, .extra = EXTRA_WAVES},
    {TAB_SEA,     "Whole sea",    .sections = {"sea"}},
    {TAB_SEA,     "Grid",         .sections = {"grid"}},
    {TAB_SHORE,   "Bed",          .sections = {"bed"}, .always_matters = true},
    {TAB_SKY,     "Sun and moon", .sections = {"sun", "moon"}, .always_matters = true},
    {TAB_SKY,     "Sky",          .sections = {"sky"}, .always_matters = true},
    {TAB_SKY,     "Weather",      .sections = {"weather"}, .always_matters = true},
    {TAB_LOOK,    "Water",        .sections = {"water"}, .always_matters = true},
    {TAB_LOOK,    "Foam",         .sections = {"foam"}, .always_matters = true},
    {TAB_LOOK,    "Picture",      .sections = {"picture"}, .always_matters = true},
    {TAB_LOOK,    "Texture",      .sections = {"texture"}},
    {TAB_LOOK,    "Shading",      .sections = {"shading"}},
    {TAB_OBJECTS, "Ship",         .sections = {"ship"}, .always_matters = true},
    {TAB_OBJECTS, "Life",         .sections = {"life"}, .always_matters = true},
    {TAB_CAMERA,  "Camera",       .sections = {"camera"}, .always_matters = true},
    {TAB_CAMERA,  "View",         .sections = {"view"}, .always_matters = true},
    {TAB_CAMERA,  "Compare",      .always_matters = true, .extra = EXTRA_COMPARE},
    {0},
};
// clang-format on

_Static_assert(sizeof panel_groups / sizeof *panel_groups <= MAX_GROUPS, "each group has a bit");

bool panel_group_has(const PanelGroup *group, const Param *param) {
    for (int i = 0; i < GROUP_SECTIONS && group->sections[i]; i++)
        if (strcmp(group->sections[i], param->section) == 0) return true;
    return false;
}

bool panel_group_matters(const PanelGroup *group, const Scene *scene) {
    if (group->always_matters) return true;
    Scene plain = *scene;
    param_defaults(scene_params, &plain);
    for (const Param *param = scene_params; param->key; param++) {
        if (!panel_group_has(group, param)) continue;
        char text[PARAM_TEXT_SIZE], plain_text[PARAM_TEXT_SIZE];
        param_format(param, scene, text);
        param_format(param, &plain, plain_text);
        if (strcmp(text, plain_text) != 0 || tracks_have(scene, (Key){param, KEY_NOT_A_WAVE})) return true;
    }
    return false;
}
