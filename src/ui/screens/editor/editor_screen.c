#include "ui/screens/editor/editor_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "play/daily.h"
#include "store/levels/level_folder.h"
#include "ui/screens/editor/editor_commands.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/widgets.h"

enum {
    KEEPING_TICKS = TICKS_PER_SECOND /* from a change until it is in the recovery copy */
};

static Transition handle(Screen *screen, const Message *message)
{
    EditorScreen *const editing = (EditorScreen *)screen;
    const Event *const event = &message->event;
    if (event->kind == EVENT_PASTE) {
        return STAY;
    }
    const Input input = layout_input(editing->layout, event);
    const bool is_on_bar =
        event->kind == EVENT_PRESS && (event->row == 0 || event->row >= editing->key_row);
    Transition transition = STAY;
    if (editing->search.is_running && message_action(message) == ACTION_CLOSE) {
        search_release(&editing->search);
    } else if (message->item != NO_ITEM) {
        transition = edit_command_do(editing, message->item);
    } else if (!is_on_bar && !editing->table->interpret(editing->editor, &input)) {
        transition = edit_command_do(editing, event->action == ACTION_BACK
                                                  ? EDIT_LEAVE
                                                  : (int)edit_command_for_key(event->key));
    }
    editing_refresh(editing);
    return transition;
}

/* A question that no key asked for is put on the next tick. */
static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    EditorScreen *const editing = (EditorScreen *)screen;
    if (editing->must_offer_recovery) {
        editing->must_offer_recovery = false;
        return PUSH(editing_offer_recovery());
    }
    if (editing_has_unkept_work(editing) && ++editing->unkept_ticks >= KEEPING_TICKS) {
        editing_keep(editing);
    }
    const EditorStatus status = editing_status(editing);
    if (status.is_behind) {
        editing->table->obey(editing->editor, EDIT_CATCH_UP);
        editing_refresh(editing);
        return STAY;
    }
    /* An answer waits for a gesture to end, which may make it the answer to another level. */
    if (status.is_in_gesture) {
        return STAY;
    }
    if (editing->must_propose_par) {
        editing->must_propose_par = false;
        return PUSH(editing_propose_par(editing));
    }
    if (search_tick(&editing->search)) {
        editing_take_answer(editing);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    const EditorScreen *const editing = (const EditorScreen *)screen;
    return (Activity){.is_moving = editing->must_offer_recovery || editing->must_propose_par ||
                                   editing->search.is_running || editing_has_unkept_work(editing) ||
                                   editing_status(editing).is_behind};
}

/* Takes in what the screens above have done. */
static void catch_up(EditorScreen *editing)
{
    if (editing->test_flight.is_cleared) {
        editing->table->take_launch(editing->editor, &editing->test_flight.commands);
        editing->test_flight.is_cleared = false;
        editing->must_propose_par = true;
    }
    editing_refresh(editing);
}

/* A screen that is covered gets no ticks, so its work is kept at once. */
static void set_covered(Screen *screen, bool is_covered)
{
    if (is_covered) {
        editing_keep(screen);
    } else {
        catch_up((EditorScreen *)screen);
    }
}

static void draw_bars(const EditorScreen *editing, const EditorStatus *status, Frame *frame)
{
    char title[PROPERTY_SIZE + 16];
    text_format(title, sizeof title, "%s%s", status->name,
                editing_has_unsaved_work(editing) ? " (unsaved)" : "");
    widget_status_line(frame, "Editor", title, &status->figures, 1);
    frame_mark_item(frame, (Area){0, 0, frame->grid.columns, 1}, EDIT_LEVEL);

    /* A narrow screen leaves the last commands to the menu. */
    Flow keys = {0};
    for (const EditCommand *command = status->offers; *command != EDIT_NOTHING; command++) {
        edit_command_offer(*command, &keys);
    }
    widget_key_rows(frame, &keys, layout_key_rows(editing->layout, frame));
}

static void draw(Screen *screen, Frame *frame)
{
    const Style styles[] = {[ADVICE_TIP] = STYLE_MUTED,
                            [ADVICE_WARNING] = STYLE_PRIZE,
                            [ADVICE_FAULT] = {&ROLE_DANGER, NULL, ATTRIBUTE_REVERSE}};
    EditorScreen *const editing = (EditorScreen *)screen;
    const EditorStatus status = editing_status(editing);
    editing->layout = layout_with_key_row(frame, FITTING_UPRIGHT);
    layout_begin(editing->layout, frame);
    editing->table->draw(editing->editor, frame->canvas);
    canvas_finish(frame->canvas);
    draw_bars(editing, &status, frame);
    editing->key_row = frame->grid.rows - frame->key_rows;
    if (editing->search.is_running) {
        notices_draw_working(frame, editing->key_row - 1, "Looking for a way", editing->search.age);
    } else {
        layout_advise(editing->layout, frame, status.advice, styles[status.advice_kind]);
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Drag a thing to move it, or a ○ grip to reshape it. Clear the level in a test to store "
           "a solution.\n"
           "\n"
           "Arrows\tmove the cursor\n"
           "Space\ttake or drop\n"
           "Tab e\tselect the next, take its next grip\n"
           "n c x\tadd something, copy, delete\n"
           "Enter o\tset its values, draw its route\n"
           "u U\tundo, redo\n"
           "z\tsnapping on or off\n"
           "[ ]\tshow an earlier or a later time\n"
           "f v\tfly it, ask the solver\n"
           "b y\tname, ink and par; share code\n"
           "Ctrl-S\tsave\n"
           "m\tall of these\n";
}

static void release(Screen *screen)
{
    EditorScreen *const editing = (EditorScreen *)screen;
    const char *const name = editing->services->is_kiosk ? "My levels" : editing->file.path;
    Error error;
    search_release(&editing->search);
    catch_up(editing);
    if (!editing_has_unsaved_work(editing)) {
        editing_keep(editing); /* drops a copy of changes that have been undone */
    } else if (!editing->is_abandoned) {
        if (level_file_keep_recovery(&editing->file, buffer_text(&editing->text), FILE_OWN,
                                     &error)) {
            services_warn(editing->services,
                          "%s: unsaved work was kept; edit it again to recover it", name);
        } else {
            services_warn(editing->services, "%s: unsaved work could not be kept: %s", name,
                          error.cause);
        }
    }
    editing->table->close(editing->editor);
    level_file_release(&editing->file);
    buffer_release(&editing->text);
    buffer_release(&editing->pristine);
    buffer_release(&editing->recovery);
}

static const ScreenType EDITOR_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

/* A file that is new starts as `level`, or if that is NULL as a blank level named after it. */
static Screen *open_file(Services *services, const Game *game, const char *path, const char *level,
                         Error *error)
{
    EditorScreen *const editing = memory_zeroed(1, sizeof *editing);
    LevelFile *const file = &editing->file;
    if (!level_file_open(file, game, store_shelf(services->store), path, error)) {
        free(editing);
        return NULL;
    }
    level = file->saved.length > 0 ? file->saved.bytes : level;
    Error fault; /* a level that is not yet valid is not today's */
    if (level != NULL && game_check_level(game, level, &fault) &&
        daily_is_secret_level(services->store, game, level)) {
        level_file_release(file);
        free(editing);
        error_set(error, 0, DAILY_SECRET);
        return NULL;
    }
    char name[PROPERTY_SIZE];
    level_file_suggest_name(file, name, sizeof name);
    editing->screen.type = &EDITOR_SCREEN;
    editing->services = services;
    editing->layout = LAYOUT_SMALLEST;
    editing->table = game->levels->editor;
    editing->editor = editing->table->open(level, name, error);
    editing->table->write(editing->editor, &editing->pristine);
    editing->kept = hash_text(HASH_START, buffer_text(&editing->pristine));
    editing_refresh(editing);
    editing->must_offer_recovery = level_file_read_recovery(file, &editing->recovery, error);
    if (error->cause[0] != '\0') {
        services_notify(services, "Cannot read unsaved work: %s", error->cause);
    }
    return &editing->screen;
}

static Screen *open_copy(Services *services, const Game *game, const char *level, Error *error)
{
    char *const path = level_folder_new_path(store_shelf(services->store), error);
    Screen *const screen = path != NULL ? open_file(services, game, path, level, error) : NULL;
    free(path);
    return screen;
}

Screen *editor_screen_create(Services *services, const Game *game, const char *path, Error *error)
{
    Screen *screen = open_file(services, game, path, NULL, error);
    Buffer level = {0};
    Error problem;
    /* A file whose text is no level may hold a share code. */
    if (screen == NULL && error->line > 0 &&
        level_folder_read(store_shelf(services->store), game, path, &level, &problem)) {
        screen = open_copy(services, game, buffer_text(&level), error);
    }
    buffer_release(&level);
    return screen;
}

Screen *editor_screen_create_copy(Services *services, const Game *game, const char *level)
{
    Error error;
    Screen *const screen = open_copy(services, game, level, &error);
    if (screen == NULL) {
        services_notify(services, "Cannot edit it: %s", error.cause);
    }
    return screen;
}
