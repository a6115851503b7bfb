/* The editor's form: the values of the selection, or of the level. */
#ifndef SWERVE_UI_SCREENS_EDITOR_FORM_SCREEN_H
#define SWERVE_UI_SCREENS_EDITOR_FORM_SCREEN_H

#include "games/level_editor.h"
#include "ui/screen.h"

typedef struct {
    const LevelEditor *table;
    Editor *editor; /* changes apply to it at once, and show on the screen below */

    /* Called after each change, as the screen below gets no ticks while it is covered. */
    void (*note_change)(void *context);
    void *context;

    Keycode shortcut; /* closes the form, and the screen below gets `shortcut_item` */
    int shortcut_item;
} FormOwner;

Screen *form_screen_create(FormOwner owner);

#endif
