/* Any text gives a cause, or a maze board on which every tile has two ways on. */
#include "games/snake/maze/maze.h"
#include "support/fuzz.h"

static void try_board(const char *text)
{
    MazeBoard board;
    Error error = {0};
    if (!maze_board_parse(text, &board, &error)) {
        fuzz_require_cause(&error);
        return;
    }
    fuzz_require_harmless(board.heading.name);
    fuzz_require_harmless(board.heading.hint);
    for (int tile = 0; tile < BOARD_TILES; tile++) {
        int exits = 0;
        for (Way way = 0; way < WAY_COUNT; way++) {
            exits += garden_next(&board.garden, (Tile)tile, way) != TILE_NONE;
        }
        fuzz_require(exits >= 2 || board.garden.plots[tile] == PLOT_WALL, "there is no dead end");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_board);
}
