#include "support/medal_drag.h"

#include "base/lines.h"
#include "store/file.h"

#define MEDAL_DRAGS_FILE TEST_DATA "/medal-drags"
#define FILE_SIZE_MAX 1000000

/* The terminal's cells count from 1, and its first row is the status line. */
enum {
    FIRST_COLUMN = 1,
    LAST_COLUMN = 80,
    FIRST_ROW = 2,
    LAST_ROW = 23,
};

static bool read_corners(Line *line, CornerDrag *drag, Error *error)
{
    while (line_has_word(line) && drag->count < DRAG_CORNERS_MAX) {
        int column;
        int row;
        if (!line_int(line, "column", FIRST_COLUMN, LAST_COLUMN, &column, error) ||
            !line_int(line, "row", FIRST_ROW, LAST_ROW, &row, error)) {
            return false;
        }
        drag->corners[drag->count++] = (Vector){(column - FIRST_COLUMN + 0.5) * ARROW_PLAYER_CELL.x,
                                                (row - FIRST_ROW + 0.5) * ARROW_PLAYER_CELL.y};
    }
    return drag->count > 0 ? line_finish(line, error)
                           : error_set(error, line->number, "a drag has no cells");
}

static bool read_drag(const char *text, const char *name, MedalDrag *drag, Error *error)
{
    Lines lines = lines_open(text);
    Line line;
    bool is_wanted = false;
    while (lines_next(&lines, &line) && drag->arrow_count < LEVEL_ARROWS_MAX) {
        if (span_is(line_word(&line), "level")) {
            is_wanted = span_is(line_rest(&line), name);
        } else if (is_wanted && !read_corners(&line, &drag->arrows[drag->arrow_count++], error)) {
            return false;
        }
    }
    return drag->arrow_count > 0 || error_set(error, 0, "no drag is stored for %s", name);
}

bool medal_drag_load(const char *name, MedalDrag *drag, Error *error)
{
    Buffer text = {0};
    *drag = (MedalDrag){0};
    const bool is_read =
        file_read(MEDAL_DRAGS_FILE, FILE_NAMED, FILE_SIZE_MAX, &text, error) == FILE_READ &&
        read_drag(buffer_text(&text), name, drag, error);
    buffer_release(&text);
    return is_read;
}

void medal_drag_write(const MedalDrag *drag, const char *name, Buffer *text)
{
    buffer_print(text, "level %s\n", name);
    for (int arrow = 0; arrow < drag->arrow_count; arrow++) {
        buffer_print(text, "drag");
        for (int i = 0; i < drag->arrows[arrow].count; i++) {
            const Vector corner = drag->arrows[arrow].corners[i];
            buffer_print(text, "  %d %d", FIRST_COLUMN + (int)(corner.x / ARROW_PLAYER_CELL.x),
                         FIRST_ROW + (int)(corner.y / ARROW_PLAYER_CELL.y));
        }
        buffer_print(text, "\n");
    }
}

void medal_drag_make(const MedalDrag *drag, ArrowPlayer *player)
{
    for (int arrow = 0; arrow < drag->arrow_count; arrow++) {
        arrow_player_drag(player, drag->arrows[arrow].corners, (size_t)drag->arrows[arrow].count);
    }
}
