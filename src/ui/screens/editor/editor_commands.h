/* The editor screen's state, and the commands that its keys, buttons and lists ask for. */
#ifndef SWERVE_UI_SCREENS_EDITOR_EDITOR_COMMANDS_H
#define SWERVE_UI_SCREENS_EDITOR_EDITOR_COMMANDS_H

#include "games/level_editor.h"
#include "play/search.h"
#include "store/levels/level_file.h"
#include "ui/screens/round/play_screen.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/plane_layout.h"

/* The screen's hotspot items are the EditCommands, and these answers to its questions. */
enum {
    EDIT_LEAVE = EDIT_PLACE + EDITOR_KINDS_MAX,
    EDIT_OVERWRITE,
    EDIT_SAVE_AND_LEAVE,
    EDIT_SAVE_AND_ASK_PAR,
    EDIT_ABANDON,
    EDIT_RECOVER,
    EDIT_DROP_RECOVERY,
};

typedef struct {
    Screen screen;
    Services *services;
    LevelFile file;
    const LevelEditor *table;
    Editor *editor;
    Buffer text;      /* the level as of the last message */
    Buffer pristine;  /* the same, when it was opened or last saved */
    Buffer recovery;  /* a copy that was found at the start */
    Hash kept;        /* of the text that is safe on disk, in the file or in a recovery copy */
    int unkept_ticks; /* for which `text` has differed from that */
    bool has_failed_to_keep;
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

/* Whether `text` has changed since it was last saved, or put in the recovery copy. */
bool editing_has_unkept_work(const EditorScreen *editing);

/* Brings an EditorScreen's recovery copy up to date, without waiting for the disk. */
void editing_keep(void *screen);

static inline EditorStatus editing_status(const EditorScreen *editing)
{
    return editing->table->status(editing->editor);
}

/* The command that `key` stands for, or EDIT_NOTHING. */
EditCommand edit_command_for_key(Keycode key);

/* Adds a command up to EDIT_DONE to the key row. */
void edit_command_offer(EditCommand command, Flow *keys);

/* Does an EditCommand, or acts on an answer. */
Transition edit_command_do(EditorScreen *editing, int command);

/* Acts on a search that has finished. */
void editing_take_answer(EditorScreen *editing);

/* The questions that no key asks for. */
Screen *editing_offer_recovery(void);
Screen *editing_propose_par(const EditorScreen *editing);

#endif
