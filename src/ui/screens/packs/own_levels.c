#include "ui/screens/packs/own_levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/level_editor.h"
#include "store/levels/level_folder.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"

enum {
    LIST_WIDTH = 26,
    STACKED_ROWS_MIN = 18,
};

static void load_focus(OwnLevels *levels)
{
    const char *const path = levels->rows[levels->list.focus].path;
    buffer_clear(&levels->text);
    buffer_print(&levels->text, "%s", levels->game->levels->editor->blank);
    levels->is_valid = path == NULL || level_folder_read(levels->shelf, levels->game, path,
                                                         &levels->text, &levels->problem);
}

static void forget_rows(OwnLevels *levels)
{
    for (int i = 0; i < levels->list.count; i++) {
        free(levels->rows[i].path);
    }
    free(levels->rows);
}

void own_levels_scan(OwnLevels *levels)
{
    Paths paths = level_folder_list(levels->shelf);
    const int found = (int)paths.count;
    int kept = 0; /* before any that has just been made, which then takes the focus */
    while (kept < found && kept + 1 < levels->list.count &&
           strcmp(paths.items[kept], levels->rows[kept + 1].path) == 0) {
        kept++;
    }
    levels->list.focus = found == levels->list.count && found > 0 ? kept + 1 : levels->list.focus;
    forget_rows(levels);
    levels->list.count = found + 1;
    levels->list.focus = int_min(levels->list.focus, found);
    levels->rows = memory_zeroed((size_t)found + 1, sizeof(LevelRow));
    for (int i = 0; i < found; i++) {
        levels->rows[i + 1].path = memory_copy_text(paths.items[i]);
    }
    paths_release(&paths);
    load_focus(levels);
}

bool own_levels_open(OwnLevels *levels, Services *services, const Game *game)
{
    *levels = (OwnLevels){.game = game, .shelf = store_shelf(services->store)};
    char *const folder = shelf_folder(levels->shelf, SHELF_LEVELS);
    const bool has_home = folder != NULL;
    free(folder);
    if (!has_home) {
        services_notify(services, "There is no home folder to keep levels in");
        return false;
    }
    own_levels_scan(levels);
    return true;
}

void own_levels_release(OwnLevels *levels)
{
    forget_rows(levels);
    buffer_release(&levels->text);
}

bool own_levels_move(OwnLevels *levels, const Message *message)
{
    const int former = levels->list.focus;
    levels->list.focus = message->item != NO_ITEM ? message->item : former;
    list_move(&levels->list, message);
    if (levels->list.focus != former) {
        load_focus(levels);
    }
    return levels->list.focus != former;
}

/* A file is read only once its row is in view, as there may be thousands. */
const char *own_levels_title(const OwnLevels *levels, int row)
{
    LevelRow *const entry = &levels->rows[row];
    if (entry->title[0] == '\0') {
        Buffer text = {0};
        Error problem; /* it is shown when the row has the focus */
        const LevelFacts facts =
            level_folder_read(levels->shelf, levels->game, entry->path, &text, &problem)
                ? game_level_facts(levels->game, text.bytes)
                : (LevelFacts){0};
        text_format(entry->title, sizeof entry->title, "%s",
                    facts.name[0] != '\0'            ? facts.name
                    : levels->shelf.database != NULL ? "Untitled"
                                                     : folder_name_in(entry->path));
        buffer_release(&text);
    }
    return entry->title;
}

static void draw_picture(const OwnLevels *levels, const char *caption, Frame *frame, Area room)
{
    const Area picture = viewport_fit(&frame->grid.look, room).area;
    widget_border_around(frame, picture);
    grid_write_centred(&frame->grid,
                       (Area){room.column - 1, picture.row + picture.height + 1, room.width + 2, 1},
                       caption, STYLE_MUTED);
    widget_thumbnail(frame, picture, levels->game, buffer_text(&levels->text), 0);
}

static void draw_problem(const OwnLevels *levels, Frame *frame, Area room)
{
    const Error *const problem = &levels->problem;
    char words[sizeof problem->cause + 16];
    text_format(words, sizeof words, "Line %d: %s", problem->line, problem->cause);
    const char *const shown = problem->line > 0 ? words : problem->cause;
    Band band = {.rows = prose_height(shown, room.width), .least = 1};
    stack_lay_out(room, &band, 1, 0);
    prose_draw_centred(frame, band.area, shown, STYLE_PRIZE);
}

/* The picture goes beside the list, or under it on a screen that is narrow and tall. */
void own_levels_draw(OwnLevels *levels, const Table *table, const char *caption, Frame *frame)
{
    const Area body = frame_body(frame);
    const bool is_stacked = frame_is_narrow(frame) && body.height >= STACKED_ROWS_MIN;
    const int width = is_stacked ? body.width : int_min(LIST_WIDTH, body.width / 2 + 2);
    const int height = is_stacked ? body.height / 2 : body.height;
    const Area room = is_stacked
                          ? (Area){2, body.row + height, width - 4, height - 3}
                          : (Area){width + 2, body.row + 2, body.width - width - 4, height - 4};
    table_draw(table, &levels->list, frame, area_inset((Area){0, body.row, width, height}, 1, 1));
    if (!levels->is_valid) {
        draw_problem(levels, frame, area_inset(room, -1, -1));
    } else if (caption != NULL) {
        draw_picture(levels, caption, frame, room);
    }
}
