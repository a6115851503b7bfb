#include "games/snake/maze/maze.h"

#include <string.h>

#include "base/lines.h"

enum {
    MAP_COLUMNS = BOARD_COLUMNS + 2,
    MAP_ROWS = BOARD_ROWS + 2,
    TARGET_MAX = 40,
};

const char *const MAZE_TEXTS[MAZE_BOARDS] = {
#include "boards.inc"
};

/* The map as it is written. */
typedef struct {
    const char *rows[MAP_ROWS];
    int lines[MAP_ROWS];
} BoardMap;

static char mark_at(const BoardMap *map, int column, int row)
{
    return map->rows[row + 1][column + 1];
}

static bool refuse(const BoardMap *map, Tile tile, const char *fault, Error *error)
{
    return error_set(error, map->lines[tile_row(tile) + 1], "column %d %s", tile_column(tile) + 2,
                     fault);
}

static bool read_text(Line *line, char *text, size_t size, Error *error)
{
    const Span rest = line_rest(line);
    text_clean(text, size, rest.start, rest.length);
    return rest.length < size || error_set(error, line->number, "over %zu bytes", size - 1);
}

static bool read_heading(Lines *lines, BoardHeading *heading, Error *error)
{
    Line line;
    bool is_good = true;
    while (is_good && lines_next(lines, &line)) {
        const Span word = line_keyword(&line);
        if (span_is(word, "map")) {
            return (heading->name[0] != '\0' && heading->target > 0) ||
                   error_set(error, line.number, "a name and a target must come before the map");
        }
        if (span_is(word, "name")) {
            is_good = read_text(&line, heading->name, sizeof heading->name, error);
        } else if (span_is(word, "hint")) {
            is_good = read_text(&line, heading->hint, sizeof heading->hint, error);
        } else if (span_is(word, "target")) {
            is_good = line_int(&line, "the target", 1, TARGET_MAX, &heading->target, error) &&
                      line_finish(&line, error);
        } else {
            return error_set(error, line.number, "expected name, target, hint or map");
        }
    }
    return is_good && error_set(error, 0, "there is no map");
}

static bool read_map(Lines *lines, BoardMap *map, Error *error)
{
    Line line;
    for (int row = 0; row < MAP_ROWS; row++) {
        const Span marks = lines_next(lines, &line) ? line_word(&line) : (Span){0};
        if (marks.length != MAP_COLUMNS || line_has_word(&line)) {
            error_set(error, lines->number, "a map is %d rows of %d marks", MAP_ROWS, MAP_COLUMNS);
            return false;
        }
        map->rows[row] = marks.start;
        map->lines[row] = line.number;
    }
    return !lines_next(lines, &line) || error_set(error, line.number, "the map has ended");
}

/* Reads the edge at both ends of the lane that runs through `tile`. */
static bool read_edge(const BoardMap *map, Tile tile, char near, char far, bool *wraps,
                      Error *error)
{
    *wraps = near == '.';
    return (near == far && (near == '.' || near == 'X')) ||
           refuse(map, tile, "is in a lane whose ends are not both X or both .", error);
}

static bool read_edges(const BoardMap *map, Garden *garden, Error *error)
{
    bool is_good = true;
    for (int row = 0; is_good && row < BOARD_ROWS; row++) {
        is_good = read_edge(map, tile_at(0, row), mark_at(map, -1, row),
                            mark_at(map, BOARD_COLUMNS, row), &garden->row_wraps[row], error);
    }
    for (int column = 0; is_good && column < BOARD_COLUMNS; column++) {
        is_good = read_edge(map, tile_at(column, 0), mark_at(map, column, -1),
                            mark_at(map, column, BOARD_ROWS), &garden->column_wraps[column], error);
    }
    return is_good;
}

static bool is_marked(const BoardMap *map, Tile tile, char mark)
{
    return tile != TILE_NONE && mark_at(map, tile_column(tile), tile_row(tile)) == mark;
}

/* Returns how many tiles bear `mark`, and puts the first two in `found`. */
static int find_marks(const BoardMap *map, char mark, Tile found[2])
{
    int count = 0;
    for (int tile = 0; tile < BOARD_TILES; tile++) {
        if (is_marked(map, (Tile)tile, mark) && count++ < 2) {
            found[count - 1] = (Tile)tile;
        }
    }
    return count;
}

static bool add_wasp(const BoardMap *map, Tile tile, Garden *garden, Error *error)
{
    if (garden->wasp_count == GARDEN_WASPS_MAX) {
        return refuse(map, tile, "has one wasp too many", error);
    }
    for (Way way = 0; way < WAY_COUNT; way++) {
        Tile end = tile;
        while (is_marked(map, tile_beside(end, way), "-|-|"[way])) {
            end = tile_beside(end, way);
        }
        if (end != tile) {
            garden->tracks[garden->wasp_count++] = (Segment){tile_centre(tile), tile_centre(end)};
            return true;
        }
    }
    return refuse(map, tile, "has a wasp with no track", error);
}

static bool read_plots(const BoardMap *map, Garden *garden, Error *error)
{
    static const char *const marks[] = {
        [PLOT_LAWN] = ".S", [PLOT_TRACK] = "w-|",   [PLOT_WALL] = "X",
        [PLOT_GATE] = "g",  [PLOT_LATE_GATE] = "G", [PLOT_PORTAL] = "ABC"};
    for (int i = 0; i < BOARD_TILES; i++) {
        const Tile tile = (Tile)i;
        const char mark = mark_at(map, tile_column(tile), tile_row(tile));
        while (strchr(marks[garden->plots[tile]], mark) == NULL) {
            if (++garden->plots[tile] > PLOT_PORTAL) {
                return refuse(map, tile, "has an unknown mark", error);
            }
        }
        if (mark == 'w' && !add_wasp(map, tile, garden, error)) {
            return false;
        }
    }
    for (const char *mark = marks[PLOT_PORTAL]; *mark != '\0'; mark++) {
        Tile *const ends = garden->portals[garden->portal_count];
        const int count = find_marks(map, *mark, ends);
        if (count != 0 && count != 2) {
            return refuse(map, ends[0], "has a portal that is not one of a pair", error);
        }
        garden->portal_count += count / 2;
    }
    return true;
}

static bool is_lawn(const Garden *garden, Tile tile)
{
    return tile != TILE_NONE && garden->plots[tile] == PLOT_LAWN;
}

static bool read_start(const BoardMap *map, MazeBoard *board, Error *error)
{
    Tile found[2];
    if (find_marks(map, 'S', found) != 1) {
        return error_set(error, map->lines[0], "a map needs just one S");
    }
    board->start = found[0];
    for (int i = -MAZE_FIRST_LENGTH; i <= MAZE_RUNWAY; i++) {
        if (!is_lawn(&board->garden, tile_at(tile_column(found[0]) + i, tile_row(found[0])))) {
            return refuse(map, found[0], "has too little lawn ahead or behind", error);
        }
    }
    return true;
}

/* How `tile` could trap a snake, or NULL. */
static const char *trap_at(const Garden *garden, Tile tile)
{
    int exits = 0;
    for (Way way = 0; way < WAY_COUNT; way++) {
        const Tile beside = tile_beside(tile, way);
        const Tile next = garden_next(garden, tile, way);
        if (garden->plots[tile] == PLOT_PORTAL && !is_lawn(garden, beside)) {
            return "has a portal without lawn on every side";
        }
        const Vector step = way_vector(way);
        const bool is_at_gap =
            beside == TILE_NONE &&
            !garden_has_wall(garden, tile_column(tile) + (int)step.x, tile_row(tile) + (int)step.y);
        if (is_at_gap && !is_lawn(garden, tile)) {
            return "is beside a gap, but is not lawn";
        }
        exits += next != TILE_NONE && !garden_has_gate(garden, next);
    }
    return exits < 2 && garden->plots[tile] != PLOT_WALL ? "is a dead end" : NULL;
}

static bool check_fairness(const BoardMap *map, const MazeBoard *board, Error *error)
{
    const Garden *const garden = &board->garden;
    bool is_reached[BOARD_TILES] = {false};
    Tile queue[BOARD_TILES] = {board->start};
    is_reached[board->start] = true;
    for (int i = 0, count = 1; i < count; i++) {
        for (Way way = 0; way < WAY_COUNT; way++) {
            const Tile next = garden_next(garden, queue[i], way);
            if (next != TILE_NONE && !is_reached[next]) {
                is_reached[next] = true;
                queue[count++] = next;
            }
        }
    }
    for (int i = 0; i < BOARD_TILES; i++) {
        const Tile tile = (Tile)i;
        const bool is_cut_off = is_lawn(garden, tile) && !is_reached[tile];
        const char *const fault = is_cut_off ? "is out of reach" : trap_at(garden, tile);
        if (fault != NULL) {
            return refuse(map, tile, fault, error);
        }
    }
    return true;
}

bool maze_board_parse(const char *text, MazeBoard *board, Error *error)
{
    *board = (MazeBoard){0};
    Lines lines = lines_open(text);
    BoardMap map;
    int version = 0;
    return lines_header(&lines, "swerve-board", 1, &version, error) &&
           read_heading(&lines, &board->heading, error) && read_map(&lines, &map, error) &&
           read_edges(&map, &board->garden, error) && read_plots(&map, &board->garden, error) &&
           read_start(&map, board, error) && check_fairness(&map, board, error);
}
