/* The editor screen's state, and the commands that its keys, buttons and lists ask for. */
#ifndef SWERVE_UI_EDITOR_EDITOR_COMMANDS_H
#define SWERVE_UI_EDITOR_EDITOR_COMMANDS_H

#include "games/arrow/editor/editor.h"
#include "ui/editor/level_file.h"
#include "ui/play/play_screen.h"
#include "ui/play/search.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/plane_layout.h"

/* These are also the screen's hotspot items. */
typedef enum {
    EDIT_ADD,
    EDIT_VALUES,
    EDIT_RESHAPE,
    EDIT_ROUTE,
    EDIT_COPY,
    EDIT_DELETE,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_SNAP,
    EDIT_LEVEL,
    EDIT_LATER,
    EDIT_EARLIER,
    EDIT_TEST,
    EDIT_SOLVE,
    EDIT_SHARE,
    EDIT_SAVE,
    EDIT_MENU, /* it lists those above */
    EDIT_DONE,
    EDIT_LEAVE,

    /* Answers to questions. */
    EDIT_NOTHING,
    EDIT_SET_PAR,
    EDIT_OVERWRITE,
    EDIT_SAVE_AND_LEAVE,
    EDIT_SAVE_AND_ASK_PAR,
    EDIT_ABANDON,
    EDIT_RECOVER,
    EDIT_DROP_RECOVERY,
    EDIT_PLACE, /* plus an ElementKind */
} EditCommand;

typedef struct {
    Screen screen;
    Services *services;
    LevelFile file;
    Editor *editor;
    Buffer text;     /* the level as of the last message */
    Buffer pristine; /* the same, when it was opened or last saved */
    Buffer recovery; /* a copy that was found at the start */
    bool must_offer_recovery;
    bool must_propose_par;
    bool is_abandoned;
    TestFlight test_flight;
    Search search; /* the solver's, kept until the level changes */
    Hash searched; /* the identity of the level that it is for */
    PlaneLayout layout;
    int key_row;
} EditorScreen;

/* Brings `text` up to date, and passes on the editor's news. */
void editing_refresh(EditorScreen *editing);

bool editing_has_unsaved_work(const EditorScreen *editing);

/* The command that `key` stands for, or EDIT_NOTHING. */
EditCommand edit_command_for_key(Keycode key);

/* Adds a command up to EDIT_DONE to the key row. */
void edit_command_offer(EditCommand command, Flow *keys);

Transition edit_command_do(EditorScreen *editing, EditCommand command);

/* Acts on a search that has finished. */
void editing_take_answer(EditorScreen *editing);

/* The questions that no key asks for. */
Screen *editing_offer_recovery(void);
Screen *editing_propose_par(const EditorScreen *editing);

#endif
