/* The editor's form: the values of the selected element, or of the level. */
#ifndef SWERVE_UI_EDITOR_FORM_SCREEN_H
#define SWERVE_UI_EDITOR_FORM_SCREEN_H

#include "games/arrow/editor/editor.h"
#include "ui/screen.h"

/* Changes apply to `editor` at once, and show on the screen below.
 * The key `shortcut` closes it, and the screen below gets `shortcut_item`. */
Screen *form_screen_create(Editor *editor, Keycode shortcut, int shortcut_item);

#endif
