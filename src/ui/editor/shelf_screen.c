#include "ui/editor/shelf_screen.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/editor/editor.h"
#include "games/registry.h"
#include "store/file.h"
#include "store/folder.h"
#include "ui/choice_screen.h"
#include "ui/editor/code_screen.h"
#include "ui/editor/editor_screen.h"
#include "ui/list.h"
#include "ui/overlays.h"
#include "ui/play_screen.h"
#include "ui/widgets.h"

enum {
    LIST_WIDTH = 26,
    ITEM_DELETE = INT_MAX, /* the other items are rows */
};

typedef struct {
    char *path;
    char title[96]; /* the level's name, or else the file's */
} Entry;

/* The first row makes a new level; the entries follow. */
typedef struct {
    Screen screen;
    Services *services;
    const Game *game;
    char *folder;
    Entry *entries;
    List list;
    char *doomed; /* the path that was last asked about deleting */

    /* The row with the focus. */
    Buffer text;
    void *state;
    bool is_valid;
    Error problem;
} Shelf;

static void load(Shelf *shelf, const char *path)
{
    const Game *const game = shelf->game;
    buffer_clear(&shelf->text);
    buffer_print(&shelf->text, "%s", EDITOR_BLANK_LEVEL);
    memset(shelf->state, 0, game->state_size);
    shelf->is_valid =
        (path == NULL ||
         file_read(path, FILE_OWN, LEVEL_TEXT_MAX, &shelf->text, &shelf->problem) == FILE_READ) &&
        game->create(shelf->state,
                     &(Setup){.rules = game->rules, .level = buffer_text(&shelf->text)},
                     &shelf->problem);
}

static void load_focus(Shelf *shelf)
{
    load(shelf, shelf->entries[shelf->list.focus].path);
}

static void forget_entries(Shelf *shelf)
{
    for (int i = 0; i < shelf->list.count; i++) {
        free(shelf->entries[i].path);
    }
    free(shelf->entries);
}

static int is_visible(const struct dirent *file)
{
    return file->d_name[0] != '.';
}

static void scan(Shelf *shelf)
{
    struct dirent **files = NULL;
    const int found = int_max(0, scandir(shelf->folder, &files, is_visible, alphasort));
    forget_entries(shelf);
    shelf->list.count = found + 1;
    shelf->list.focus = int_min(shelf->list.focus, found);
    shelf->entries = memory_zeroed((size_t)found + 1, sizeof(Entry));
    shelf->entries[0] = (Entry){NULL, "+ Make a level"};
    for (int i = 0; i < found; i++) {
        Entry *const entry = &shelf->entries[i + 1];
        Caption caption = {0};
        entry->path = folder_join(shelf->folder, files[i]->d_name);
        load(shelf, entry->path);
        if (shelf->is_valid) {
            shelf->game->caption(&(Scene){.state = shelf->state}, &caption);
        }
        text_format(entry->title, sizeof entry->title, "%s",
                    *caption.title != '\0' ? caption.title : files[i]->d_name);
        free(files[i]);
    }
    free(files);
    load_focus(shelf);
}

/* The first name of the form level-001.level that is free. */
static char *new_path(const Shelf *shelf)
{
    char *path = NULL;
    for (int number = 1; path == NULL || access(path, F_OK) == 0; number++) {
        char name[32];
        text_format(name, sizeof name, "level-%03d.level", number);
        free(path);
        path = folder_join(shelf->folder, name);
    }
    return path;
}

static Screen *edit(const Shelf *shelf)
{
    const char *const chosen = shelf->entries[shelf->list.focus].path;
    char *const path = chosen != NULL ? memory_copy_text(chosen) : new_path(shelf);
    Error error;
    Screen *const editor = folder_create(shelf->folder, &error)
                               ? editor_screen_create(shelf->services, path, &error)
                               : NULL;
    if (editor == NULL) {
        services_notify(shelf->services, "Cannot edit it: %s", error.cause);
    }
    free(path);
    return editor;
}

static Screen *ask_before_deleting(Shelf *shelf)
{
    const Entry *const entry = &shelf->entries[shelf->list.focus];
    free(shelf->doomed);
    shelf->doomed = memory_copy_text(entry->path);
    Choices choices = {.title = "Delete"};
    text_format(choices.question, sizeof choices.question, "Delete %.30s for good?", entry->title);
    choices_add(&choices, "Keep it", "", NO_ITEM);
    choices_add(&choices, "Delete it", "", ITEM_DELETE);
    return choice_screen_create(&choices);
}

static void delete_doomed(Shelf *shelf)
{
    if (unlink(shelf->doomed) != 0) {
        services_notify(shelf->services, "Cannot delete it: %s", strerror(errno));
    }
    scan(shelf);
}

static Transition handle(Screen *screen, const Message *message)
{
    Shelf *const shelf = (Shelf *)screen;
    const Action action = message_action(message);
    const int focus = shelf->list.focus;
    if (message->item == ITEM_DELETE) {
        delete_doomed(shelf);
        return STAY;
    }
    if (action == ACTION_UNDO && focus > 0) {
        return PUSH(ask_before_deleting(shelf));
    }
    if (action == ACTION_CONFIRM || (action == ACTION_TAP && focus == 0) ||
        message->item == focus || message->item == 0) {
        shelf->list.focus = message->item == 0 ? 0 : focus;
        return PUSH(edit(shelf));
    }
    if (action == ACTION_TAP && shelf->is_valid) {
        return PUSH(play_screen_create(shelf->services,
                                       course_custom(shelf->game, buffer_text(&shelf->text))));
    }
    if (action == ACTION_SHARE && focus > 0 && shelf->is_valid) {
        return PUSH(code_screen_create(shelf->services, shelf->game, buffer_text(&shelf->text)));
    }
    shelf->list.focus = message->item != NO_ITEM ? message->item : focus;
    list_move(&shelf->list, message);
    if (shelf->list.focus != focus) {
        load_focus(shelf);
    }
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_preview(const Shelf *shelf, Frame *frame, Area room)
{
    const Area picture = viewport_fit(room).area;
    const char *const path = shelf->entries[shelf->list.focus].path;
    widget_border(
        frame, (Area){picture.column - 1, picture.row - 1, picture.width + 2, picture.height + 2},
        STYLE_FAINT);
    grid_write_centred(&frame->grid,
                       (Area){room.column, picture.row + picture.height + 1, room.width, 1},
                       path != NULL ? strrchr(path, '/') + 1 : "", STYLE_MUTED);
    if (shelf->is_valid) {
        widget_thumbnail(frame, picture, shelf->game, shelf->state);
        return;
    }
    char problem[sizeof shelf->problem.cause + 16];
    text_format(problem, sizeof problem, "Line %d: %s", shelf->problem.line, shelf->problem.cause);
    overlay_notice(frame, shelf->problem.line > 0 ? problem : shelf->problem.cause);
}

static void draw(Screen *screen, Frame *frame)
{
    Shelf *const shelf = (Shelf *)screen;
    const Offer offers[] = {{ACTION_CONFIRM, "edit"},
                            {shelf->list.focus > 0 ? ACTION_TAP : ACTION_NONE, "play"},
                            {ACTION_SHARE, "share"},
                            {ACTION_UNDO, "delete"},
                            {0}};
    const Area body = frame_body(frame);
    widget_status_line(frame, "My levels", "", "", 1);
    widget_key_row(frame, offers);

    Area row = {1, body.row + 1, LIST_WIDTH - 2, body.height - 2};
    const int end = list_lay_out(&shelf->list, frame, row);
    row.height = 1;
    for (int i = shelf->list.first; i < end; i++, row.row++) {
        const Style style = i == shelf->list.focus ? STYLE_SELECTED : STYLE_PLAIN;
        grid_fill(&frame->grid, row, ' ', style);
        grid_write_within(&frame->grid, row.column + 1, row.row, row.width - 2,
                          shelf->entries[i].title, style);
        frame_mark_item(frame, row, i);
    }
    draw_preview(
        shelf, frame,
        (Area){LIST_WIDTH + 2, body.row + 2, body.width - LIST_WIDTH - 4, body.height - 4});
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Your levels are text files in swerve/levels, under\n"
           "$XDG_DATA_HOME or else ~/.local/share. Any that you\n"
           "put there show up here.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        scan((Shelf *)screen);
    }
}

static void release(Screen *screen)
{
    Shelf *const shelf = (Shelf *)screen;
    forget_entries(shelf);
    buffer_release(&shelf->text);
    free(shelf->state);
    free(shelf->folder);
    free(shelf->doomed);
}

static const ScreenType SHELF_SCREEN = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *shelf_screen_create(Services *services)
{
    char *const folder = store_levels_folder(services->store);
    if (folder == NULL) {
        services_notify(services, "There is no home folder to keep levels in");
        return NULL;
    }
    Shelf *const shelf = memory_zeroed(1, sizeof *shelf);
    shelf->screen.type = &SHELF_SCREEN;
    shelf->services = services;
    shelf->game = registry_game_with_levels();
    shelf->folder = folder;
    shelf->state = memory_zeroed(1, shelf->game->state_size);
    scan(shelf);
    return &shelf->screen;
}
