#include "ui/editor/desk.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/editor/gestures.h"
#include "ui/choice_screen.h"
#include "ui/editor/code_screen.h"
#include "ui/editor/form_screen.h"

typedef struct {
    Keycode key;
    const char *key_name;
    const char *label;
    const char *description;
} ChoreSpec;

static const ChoreSpec CHORES[] = {
    [CHORE_ADD] = {'n', "n", "add", "Add something"},
    [CHORE_VALUES] = {KEYCODE_ENTER, "Enter", "values", "Set the selection's values"},
    [CHORE_RESHAPE] = {'e', "e", "reshape", "Take its next grip"},
    [CHORE_ROUTE] = {'o', "o", "route", "Draw its route afresh"},
    [CHORE_COPY] = {'c', "c", "copy", "Copy it"},
    [CHORE_DELETE] = {'x', "x", "delete", "Delete it"},
    [CHORE_UNDO] = {'u', "u", "undo", "Undo"},
    [CHORE_REDO] = {'U', "U", "redo", "Redo"},
    [CHORE_SNAP] = {'z', "z", "snap", "Turn snapping on or off"},
    [CHORE_LEVEL] = {'b', "b", "level", "Set the name, ink and par"},
    [CHORE_TEST] = {'f', "f", "fly", "Fly it"},
    [CHORE_SOLVE] = {'v', "v", "solve", "Ask the solver"},
    [CHORE_SHARE] = {'y', "y", "share", "Show the share code"},
    [CHORE_SAVE] = {KEYCODE_CONTROL('s'), "^S", "save", "Save"},
    [CHORE_MENU] = {'m', "m", "menu", NULL},
    [CHORE_DONE] = {KEYCODE_ESCAPE, "Esc", "done", NULL},
};

Chore chore_for_key(Keycode key)
{
    for (Chore chore = 0; chore < COUNT_OF(CHORES); chore++) {
        if (CHORES[chore].key == key) {
            return chore;
        }
    }
    return key == KEYCODE_DELETE || key == KEYCODE_BACKSPACE ? CHORE_DELETE : CHORE_NOTHING;
}

Shortcut chore_shortcut(Chore chore)
{
    return (Shortcut){CHORES[chore].key_name, CHORES[chore].label, (int)chore};
}

void desk_refresh(Desk *desk)
{
    buffer_clear(&desk->text);
    editor_write(desk->editor, &desk->text);
    if (desk->editor->news != NULL) {
        services_notify(desk->services, "%s", desk->editor->news);
        desk->editor->news = NULL;
    }
}

bool desk_has_unsaved_work(const Desk *desk)
{
    return strcmp(buffer_text(&desk->text), buffer_text(&desk->pristine)) != 0;
}

static Screen *ask(const char *title, const char *question, const char *yes, Chore if_yes,
                   const char *no, Chore if_no)
{
    Choices choices = {.title = title};
    text_format(choices.question, sizeof choices.question, "%s", question);
    choices_add(&choices, yes, "", (int)if_yes);
    choices_add(&choices, no, "", (int)if_no);
    return choice_screen_create(&choices);
}

Screen *desk_offer_recovery(void)
{
    return ask("Recovery", "Unsaved work on this level was kept.", "Recover it", CHORE_RECOVER,
               "Throw it away", CHORE_DROP_RECOVERY);
}

Screen *desk_propose_par(const Desk *desk)
{
    const Editor *const editor = desk->editor;
    if (editor->health != HEALTH_SOLVED || editor->level.par == editor_proposed_par(editor)) {
        return NULL;
    }
    char question[80];
    char yes[40];
    text_format(question, sizeof question, "A flight of %.1f is stored as the solution.",
                editor->result.length / 10.0);
    text_format(yes, sizeof yes, "Set par to %g", editor_proposed_par(editor));
    return ask("Cleared", question, yes, CHORE_SET_PAR, "Leave par as it is", CHORE_NOTHING);
}

static Screen *ask_before_leaving(void)
{
    Choices choices = {.title = "Unsaved work", .question = "Save the level before leaving?"};
    choices_add(&choices, "Save and leave", "", CHORE_SAVE_AND_LEAVE);
    choices_add(&choices, "Leave without saving", "", CHORE_ABANDON);
    choices_add(&choices, "Keep editing", "", CHORE_NOTHING);
    return choice_screen_create(&choices);
}

static Screen *list_elements(void)
{
    Choices choices = {.title = "Add"};
    for (int i = 0; i < ELEMENT_KINDS; i++) {
        /* Every level begins with a start and a goal, so those go last. */
        const ElementKind kind = (ElementKind)((ELEMENT_WALL + i) % ELEMENT_KINDS);
        choices_add(&choices, element_type(kind)->keyword, element_type(kind)->summary,
                    CHORE_PLACE + (int)kind);
    }
    return choice_screen_create(&choices);
}

static Screen *list_chores(void)
{
    Choices choices = {.title = "Editor"};
    for (Chore chore = 0; chore < CHORE_MENU; chore++) {
        choices_add(&choices, CHORES[chore].description, CHORES[chore].key_name, (int)chore);
    }
    return choice_screen_create(&choices);
}

/* Whether the level can be played. If not, says why that stands in the way of `deed`. */
static bool is_playable(Desk *desk, const char *deed)
{
    Error error;
    editor_commit(desk->editor);
    desk_refresh(desk);
    if (!game_check_level(desk->file.game, buffer_text(&desk->text), &error)) {
        services_notify(desk->services, "Cannot %s it yet: %s", deed, error.cause);
        return false;
    }
    return true;
}

static Transition save(Desk *desk, Chore chore)
{
    if (!is_playable(desk, "save")) {
        return STAY;
    }
    Error error;
    const DiskState disk = level_file_check(&desk->file, &error);
    if (disk == DISK_CHANGED && chore != CHORE_OVERWRITE) {
        return PUSH(ask("Changed on disk", "Another program has changed this file.",
                        "Leave it alone", CHORE_NOTHING, "Overwrite it", CHORE_OVERWRITE));
    }
    if (disk == DISK_UNFIT) {
        services_notify(desk->services, "Not saved: the file now holds something else (%s)",
                        error.cause);
        return STAY;
    }
    if (!level_file_save(&desk->file, buffer_text(&desk->text), &error)) {
        services_notify(desk->services, "Not saved: %s", error.cause);
        return STAY;
    }
    buffer_clear(&desk->pristine);
    buffer_append(&desk->pristine, desk->text.bytes, desk->text.length);
    services_notify(desk->services, "Saved%s",
                    desk->editor->health == HEALTH_BROKEN ? ", with a broken solution" : "");
    return chore == CHORE_SAVE_AND_LEAVE ? POP : STAY;
}

static void recover(Desk *desk)
{
    Error error;
    Editor *const recovered = editor_open(buffer_text(&desk->recovery), &error);
    if (recovered == NULL) {
        services_warn(desk->services, "%s:%d: %s", desk->file.recovery_path, error.line + 1,
                      error.cause);
        return;
    }
    editor_close(desk->editor);
    desk->editor = recovered;
}

/* The chores that change the level or the tool, and lead to no other screen. */
static void edit(Editor *editor, Chore chore)
{
    switch (chore) {
    case CHORE_RESHAPE:
        gesture_grab_next_grip(editor);
        break;
    case CHORE_ROUTE:
        gesture_begin_route(editor);
        break;
    case CHORE_COPY:
        editor_copy(editor);
        break;
    case CHORE_DELETE:
        editor_delete(editor);
        break;
    case CHORE_UNDO:
        editor_undo(editor);
        break;
    case CHORE_REDO:
        editor_redo(editor);
        break;
    case CHORE_SNAP:
        editor->snaps = !editor->snaps;
        editor->news = editor->snaps ? "Snapping is on" : "Snapping is off";
        break;
    case CHORE_DONE:
        editor_cancel(editor);
        editor->selection = EDITOR_NOTHING;
        break;
    case CHORE_SET_PAR:
        editor->level.par = editor_proposed_par(editor);
        editor_commit(editor);
        break;
    default:
        if (chore >= CHORE_PLACE) {
            gesture_choose(editor, (ElementKind)(chore - CHORE_PLACE));
        }
    }
}

static Screen *test_play(Desk *desk)
{
    const Course course = course_custom(desk->file.game, buffer_text(&desk->text));
    return play_screen_create_rehearsal(desk->services, course, &desk->rehearsal);
}

Transition chore_do(Desk *desk, Chore chore)
{
    Editor *const editor = desk->editor;
    switch (chore) {
    case CHORE_ADD:
        return PUSH(list_elements());
    case CHORE_MENU:
        return PUSH(list_chores());
    case CHORE_LEVEL:
    case CHORE_VALUES:
        editor_commit(editor);
        editor->tool = TOOL_SELECT;
        editor->selection = chore == CHORE_LEVEL ? EDITOR_NOTHING : editor->selection;
        return PUSH(form_screen_create(editor));
    case CHORE_TEST:
        return is_playable(desk, "fly") ? PUSH(test_play(desk)) : STAY;
    case CHORE_SOLVE:
        return is_playable(desk, "solve") && editor_solve(editor) ? PUSH(desk_propose_par(desk))
                                                                  : STAY;
    case CHORE_SHARE:
        return PUSH(code_screen_create(desk->services, desk->file.game, buffer_text(&desk->text)));
    case CHORE_SAVE:
    case CHORE_OVERWRITE:
    case CHORE_SAVE_AND_LEAVE:
        return save(desk, chore);
    case CHORE_LEAVE:
        return desk_has_unsaved_work(desk) ? PUSH(ask_before_leaving()) : POP;
    case CHORE_ABANDON:
    case CHORE_DROP_RECOVERY:
        level_file_drop_recovery(&desk->file);
        desk->is_abandoned = chore == CHORE_ABANDON;
        return desk->is_abandoned ? POP : STAY;
    case CHORE_RECOVER:
        recover(desk);
        return STAY;
    default:
        edit(editor, chore);
        return STAY;
    }
}
