/* Which tab and which group of the panel each section of params.def is in. */
#pragma once

#include "scene/param.h"

typedef enum { TAB_SEA, TAB_SHORE, TAB_SKY, TAB_LOOK, TAB_OBJECTS, TAB_CAMERA, TAB_COUNT } PanelTab;

extern const char *const panel_tab_names[TAB_COUNT];

/* What a group has besides the rows of its sections. */
typedef enum { EXTRA_NONE, EXTRA_WIND, EXTRA_WAVES, EXTRA_COMPARE } GroupExtra;

enum { GROUP_SECTIONS = 2, MAX_GROUPS = 32 };

typedef struct {
    PanelTab tab;
    const char *title;
    const char *sections[GROUP_SECTIONS];
    bool always_matters;
    GroupExtra extra;
} PanelGroup;

/* A row with no title ends it. */
extern const PanelGroup panel_groups[];

bool panel_group_has(const PanelGroup *group, const Param *param);

/* Whether it should start open: it always does, or the scene sets or keys one of its rows. */
bool panel_group_matters(const PanelGroup *group, const Scene *scene);
