/* The editor screen's state, and the chores that its keys, buttons and lists ask for. */
#ifndef SWERVE_UI_EDITOR_DESK_H
#define SWERVE_UI_EDITOR_DESK_H

#include "games/arrow/editor/editor.h"
#include "ui/editor/level_file.h"
#include "ui/play_screen.h"
#include "ui/stage.h"
#include "ui/widgets.h"

/* These are also the screen's hotspot items. */
typedef enum {
    CHORE_ADD,
    CHORE_VALUES,
    CHORE_RESHAPE,
    CHORE_ROUTE,
    CHORE_COPY,
    CHORE_DELETE,
    CHORE_UNDO,
    CHORE_REDO,
    CHORE_SNAP,
    CHORE_LEVEL,
    CHORE_TEST,
    CHORE_SOLVE,
    CHORE_SHARE,
    CHORE_SAVE,
    CHORE_MENU, /* it lists those above */
    CHORE_DONE,
    CHORE_LEAVE,

    /* Answers to questions. */
    CHORE_NOTHING,
    CHORE_SET_PAR,
    CHORE_OVERWRITE,
    CHORE_SAVE_AND_LEAVE,
    CHORE_ABANDON,
    CHORE_RECOVER,
    CHORE_DROP_RECOVERY,
    CHORE_PLACE, /* plus an ElementKind */
} Chore;

typedef struct {
    Screen screen;
    Services *services;
    LevelFile file;
    Editor *editor;
    Buffer text;     /* the level as of the last message */
    Buffer pristine; /* the same, when it was opened or last saved */
    Buffer recovery; /* a copy that was found at the start */
    bool must_offer_recovery;
    bool is_abandoned;
    Rehearsal rehearsal;
    Stage stage;
    int key_row;
} Desk;

/* Brings `text` up to date, and passes on the editor's news. */
void desk_refresh(Desk *desk);

bool desk_has_unsaved_work(const Desk *desk);

/* The chore that `key` stands for, or CHORE_NOTHING. */
Chore chore_for_key(Keycode key);

/* A chore up to CHORE_DONE, as the key row shows it. */
Shortcut chore_shortcut(Chore chore);

Transition chore_do(Desk *desk, Chore chore);

/* The questions that no key asks for. */
Screen *desk_offer_recovery(void);
Screen *desk_propose_par(const Desk *desk);

#endif
