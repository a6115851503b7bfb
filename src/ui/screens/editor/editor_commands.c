#include "ui/screens/editor/editor_commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "play/daily.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/screens/editor/form_screen.h"

typedef struct {
    Keycode key;
    const char *key_name;
    const char *label;
    const char *description;
} CommandSpec;

static const CommandSpec COMMANDS[] = {
    [EDIT_ADD] = {'n', "n", "add", "Add something"},
    [EDIT_VALUES] = {KEYCODE_ENTER, "Enter", "values", "Set the selection's values"},
    [EDIT_RESHAPE] = {'e', "e", "reshape", "Take its next grip"},
    [EDIT_ROUTE] = {'o', "o", "route", "Draw its route afresh"},
    [EDIT_COPY] = {'c', "c", "copy", "Copy it"},
    [EDIT_DELETE] = {'x', "x", "delete", "Delete it"},
    [EDIT_UNDO] = {'u', "u", "undo", "Undo"},
    [EDIT_REDO] = {'U', "U", "redo", "Redo"},
    [EDIT_SNAP] = {'z', "z", "snap", "Turn snapping on or off"},
    [EDIT_LEVEL] = {'b', "b", "level", "Set the name, ink and par"},
    [EDIT_LATER] = {']', "]", "later", "Show a later time"},
    [EDIT_EARLIER] = {'[', "[", "earlier", "Show an earlier time"},
    [EDIT_TEST] = {'f', "f", "fly", "Fly it"},
    [EDIT_SOLVE] = {'v', "v", "solve", "Ask the solver"},
    [EDIT_SHARE] = {'y', "y", "share", "Show the share code"},
    [EDIT_SAVE] = {KEYCODE_CONTROL('s'), "^S", "save", "Save"},
    [EDIT_MENU] = {'m', "m", "menu", NULL},
    [EDIT_DONE] = {KEYCODE_ESCAPE, "Esc", "done", NULL},
};

static EditCommand find_command(Keycode key)
{
    for (EditCommand command = 0; command < COUNT_OF(COMMANDS); command++) {
        if (COMMANDS[command].key == key) {
            return command;
        }
    }
    return key == KEYCODE_DELETE || key == KEYCODE_BACKSPACE ? EDIT_DELETE : EDIT_NOTHING;
}

EditCommand edit_command_for_key(Keycode key)
{
    const bool is_spare_capital = key >= 'A' && key <= 'Z' && find_command(key) == EDIT_NOTHING;
    return find_command(is_spare_capital ? key - 'A' + 'a' : key);
}

void edit_command_offer(EditCommand command, Flow *keys)
{
    flow_add_shortcut(keys, COMMANDS[command].key_name, COMMANDS[command].label, (int)command);
}

void editing_refresh(EditorScreen *editing)
{
    buffer_clear(&editing->text);
    editing->table->write(editing->editor, &editing->text);
    if (editing->search.job != NULL && editing_status(editing).identity != editing->searched) {
        search_release(&editing->search);
    }
    const char *const news = editing->table->take_news(editing->editor);
    if (news != NULL) {
        services_notify(editing->services, "%s", news);
    }
}

bool editing_has_unsaved_work(const EditorScreen *editing)
{
    return strcmp(buffer_text(&editing->text), buffer_text(&editing->pristine)) != 0;
}

bool editing_has_unkept_work(const EditorScreen *editing)
{
    return hash_text(HASH_START, buffer_text(&editing->text)) != editing->kept;
}

/* A failure is told once, and not tried again until the next change. */
void editing_keep(void *screen)
{
    EditorScreen *const editing = screen;
    Buffer text = {0};
    Error error;
    editing->table->write(editing->editor, &text);
    const Hash hash = hash_text(HASH_START, text.bytes);
    if (hash != editing->kept && strcmp(text.bytes, editing->pristine.bytes) == 0) {
        level_file_drop_recovery(&editing->file);
    } else if (hash != editing->kept &&
               !level_file_keep_recovery(&editing->file, text.bytes, FILE_UNSYNCED, &error) &&
               !editing->has_failed_to_keep) {
        editing->has_failed_to_keep = true;
        services_notify(editing->services, "Cannot keep a copy of unsaved work: %s", error.cause);
    }
    editing->kept = hash;
    editing->unkept_ticks = 0;
    buffer_release(&text);
}

Screen *editing_offer_recovery(void)
{
    return choice_screen_ask("Recovery", "Unsaved work on this level was kept.", "Recover it",
                             EDIT_RECOVER, "Throw it away", EDIT_DROP_RECOVERY);
}

/* The key that saves is never ignored: over these choices it asks for `save`. */
static Screen *offer_choices(Choices *choices, int save)
{
    choices->shortcut = COMMANDS[EDIT_SAVE].key;
    choices->shortcut_item = save;
    return choice_screen_create(choices);
}

Screen *editing_propose_par(const EditorScreen *editing)
{
    const EditorStatus status = editing_status(editing);
    if (status.proposed_par == 0) {
        return NULL;
    }
    Choices choices = {.title = "Cleared"};
    char yes[40];
    text_format(choices.question, sizeof choices.question,
                "A flight of %.1f is stored as the solution.", status.length / 10.0);
    text_format(yes, sizeof yes, "Set par to %g", status.proposed_par);
    choices_add(&choices, yes, "", EDIT_SET_PAR);
    choices_add(&choices, "Leave par as it is", "", EDIT_NOTHING);
    return offer_choices(&choices, EDIT_SAVE_AND_ASK_PAR);
}

static Screen *ask_before_leaving(void)
{
    Choices choices = {.title = "Unsaved work", .question = "Save the level before leaving?"};
    choices_add(&choices, "Save and leave", "", EDIT_SAVE_AND_LEAVE);
    choices_add(&choices, "Leave without saving", "", EDIT_ABANDON);
    choices_add(&choices, "Keep editing", "", EDIT_NOTHING);
    return offer_choices(&choices, EDIT_SAVE_AND_LEAVE);
}

static Screen *list_kinds(const LevelEditor *table)
{
    Choices choices = {.title = "Add"};
    for (int i = 0; table->kind(i).name != NULL; i++) {
        choices_add(&choices, table->kind(i).name, table->kind(i).summary, EDIT_PLACE + i);
    }
    return offer_choices(&choices, EDIT_SAVE);
}

static Screen *list_commands(void)
{
    Choices choices = {.title = "Editor"};
    for (EditCommand command = 0; command < EDIT_MENU; command++) {
        choices_add(&choices, COMMANDS[command].description, COMMANDS[command].key_name,
                    (int)command);
    }
    return offer_choices(&choices, EDIT_SAVE);
}

/* Whether the level can be played. If not, says why that stands in the way of `deed`. */
static bool is_playable(EditorScreen *editing, const char *deed)
{
    Error error;
    editing->table->obey(editing->editor, EDIT_COMMIT);
    editing_refresh(editing);
    if (!game_check_level(editing->file.game, buffer_text(&editing->text), &error)) {
        services_notify(editing->services, "Cannot %s it yet: %s", deed, error.cause);
        return false;
    }
    return true;
}

void editing_take_answer(EditorScreen *editing)
{
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    Error error;
    if (!search_result(&editing->search, launch, &error)) {
        services_notify(editing->services, "The solver failed: %s", error.cause);
        search_release(&editing->search);
    } else if (launch->count == 0) {
        services_notify(editing->services, "The solver found no way, though there may be one");
    } else {
        editing->table->take_launch(editing->editor, launch);
        editing->must_propose_par = true;
    }
    free(launch);
    editing_refresh(editing);
}

/* The same for a deed that shows the way, as today's level can be built by hand. */
static bool may_show_way(EditorScreen *editing, const char *deed)
{
    if (!is_playable(editing, deed)) {
        return false;
    }
    const bool is_secret = daily_is_secret_level(editing->services->store, editing->file.game,
                                                 buffer_text(&editing->text));
    if (is_secret) {
        services_notify(editing->services, "Cannot %s it: " DAILY_SECRET, deed);
    }
    return !is_secret;
}

static void solve(EditorScreen *editing)
{
    if (!may_show_way(editing, "solve")) {
        return;
    }
    editing->searched = editing_status(editing).identity;
    search_begin(&editing->search, editing->table->solve, editing->editor);
    if (!editing->search.is_running) {
        editing_take_answer(editing);
    }
}

static Transition save(EditorScreen *editing, int command)
{
    if (!is_playable(editing, "save")) {
        return STAY;
    }
    Error error;
    const DiskState disk = level_file_check(&editing->file, &error);
    if (disk == DISK_CHANGED && command != EDIT_OVERWRITE) {
        return PUSH(choice_screen_ask("Changed elsewhere",
                                      "Another program has changed this level.", "Leave it alone",
                                      EDIT_NOTHING, "Overwrite it", EDIT_OVERWRITE));
    }
    if (disk == DISK_UNFIT) {
        services_notify(editing->services, "Not saved: the file now holds something else (%s)",
                        error.cause);
        return STAY;
    }
    if (!level_file_save(&editing->file, buffer_text(&editing->text), &error)) {
        services_notify(editing->services, "Not saved: %s", error.cause);
        return STAY;
    }
    editing->kept = editing->file.base;
    buffer_clear(&editing->pristine);
    buffer_append(&editing->pristine, editing->text.bytes, editing->text.length);
    services_notify(editing->services, "Saved%s",
                    editing_status(editing).is_broken ? ", with a broken solution" : "");
    return command == EDIT_SAVE_AND_LEAVE ? POP : STAY;
}

static void recover(EditorScreen *editing)
{
    Error error;
    Editor *const recovered = editing->table->open(buffer_text(&editing->recovery), "", &error);
    if (recovered == NULL) {
        services_warn(editing->services, "%s:%d: %s", editing->file.recovery_path, error.line + 1,
                      error.cause);
        return;
    }
    editing->table->close(editing->editor);
    editing->editor = recovered;
    level_file_adopt_recovery(&editing->file);
}

static Screen *test_play(EditorScreen *editing)
{
    const Course course = course_of_level(editing->file.game, buffer_text(&editing->text));
    return play_screen_create_test(editing->services, course, &editing->test_flight);
}

Transition edit_command_do(EditorScreen *editing, int command)
{
    if (command < EDIT_LEAVE) {
        editing->table->obey(editing->editor, (EditCommand)command);
    }
    switch (command) {
    case EDIT_ADD:
        return PUSH(list_kinds(editing->table));
    case EDIT_MENU:
        return PUSH(list_commands());
    case EDIT_LEVEL:
    case EDIT_VALUES:
        return PUSH(form_screen_create((FormOwner){editing->table, editing->editor, editing_keep,
                                                   editing, COMMANDS[EDIT_SAVE].key, EDIT_SAVE}));
    case EDIT_TEST:
        return may_show_way(editing, "fly") ? PUSH(test_play(editing)) : STAY;
    case EDIT_SOLVE:
        solve(editing);
        return STAY;
    case EDIT_SHARE:
        return PUSH(
            code_screen_create(editing->services, editing->file.game, buffer_text(&editing->text)));
    case EDIT_SAVE_AND_ASK_PAR:
        editing->must_propose_par = true;
        return save(editing, command);
    case EDIT_SAVE:
    case EDIT_OVERWRITE:
    case EDIT_SAVE_AND_LEAVE:
        return save(editing, command);
    case EDIT_LEAVE:
        return editing_has_unsaved_work(editing) ? PUSH(ask_before_leaving()) : POP;
    case EDIT_ABANDON:
    case EDIT_DROP_RECOVERY:
        level_file_drop_recovery(&editing->file);
        editing->is_abandoned = command == EDIT_ABANDON;
        return editing->is_abandoned ? POP : STAY;
    case EDIT_RECOVER:
        recover(editing);
        return STAY;
    default:
        return STAY;
    }
}
