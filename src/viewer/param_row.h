/* One row of the panel for any row of the parameter tables: its label, its control and its tooltip. */
#pragma once

#include "scene/param.h"
#include "viewer/editor.h"
#include "viewer/widgets.h"

/* Cuts the row from the top of `column`. Of two alternatives, only the one in use has a row.
 * `owner` is the editor's scene, or one of its waves. */
void param_row(Editor *editor, UiRect *column, const Param *param, void *owner);

/* Only the slider and the field of a number, which shows as `shown` if that is set. True while it is held.
 * The slider has the ends of `slider`, which may be an altered copy of `param`. `param` itself must be a row
 * of its table, as its alternative is found beside it. */
bool param_row_number(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner,
                      const char *shown);

/* The same without the slider. */
void param_row_field(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner,
                     const char *shown);

/* Only the control, of any type. `slider` is as above. */
void param_row_control(Editor *editor, UiRect rect, const Param *param, const Param *slider, void *owner);

enum { PARAM_ROW_TIP_SIZE = 512 };

/* The help text, with the result of param_unmet_need if there is one. */
void param_row_tip(char text[PARAM_ROW_TIP_SIZE], const Param *param, const char *unmet);

/* A value in few digits, with its unit: "0.85", "22 m", "20°". */
void param_row_format(char *text, size_t size, double value, const char *unit);
