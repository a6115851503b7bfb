/* Layouts of walls with doorways. */
#include "games/arrow/generator/layouts/layouts.h"

#include "core/scalar.h"

enum {
    CELLS_MAX = 18
};

/* A grid of cells, numbered row by row, and which of the walls between them are open. */
typedef struct {
    int columns;
    int rows;
    bool opens_east[CELLS_MAX];
    bool opens_south[CELLS_MAX];
} Floor;

static Box cell_box(const Floor *floor, int cell)
{
    const double across = (PLANE_WIDTH + THIN) / floor->columns / CELL_WIDTH;
    const double down = (PLANE_HEIGHT + THIN) / floor->rows / CELL_HEIGHT;
    const int column = cell % floor->columns;
    const int row = cell / floor->columns;
    const int left = CELL_WIDTH * real_round(column * across);
    const int top = CELL_HEIGHT * real_round(row * down);
    return (Box){left, top, CELL_WIDTH * real_round((column + 1) * across) - THIN - left,
                 CELL_HEIGHT * real_round((row + 1) * down) - THIN - top};
}

/* Opens walls at random until every cell is joined to every other by one way, and then `loops`
 * more. Each opening is matched by its twin, half a turn round the middle. */
static void open_walls(Floor *floor, Random *random, int loops)
{
    const int cells = floor->columns * floor->rows;
    int wing[CELLS_MAX]; /* cells that are joined have the same number here */
    for (int cell = 0; cell < cells; cell++) {
        wing[cell] = cell;
    }
    for (int wings = cells; wings > 1 || loops > 0;) {
        const int cell = random_below(random, cells);
        const bool is_east = random_chance(random, 0.4);
        const int step = is_east ? 1 : floor->columns;
        bool *const opens = is_east ? floor->opens_east : floor->opens_south;
        if (cell + step >= cells || (is_east && (cell + 1) % floor->columns == 0)) {
            continue;
        }
        const int twins[] = {cell, cells - 1 - cell - step};
        const bool is_loop = wings == 1;
        loops -= is_loop;
        for (int i = 0; i < 2; i++) {
            const int kept = wing[twins[i]];
            const int lost = wing[twins[i] + step];
            opens[twins[i]] |= is_loop || kept != lost;
            wings -= kept != lost;
            for (int other = 0; other < cells; other++) {
                wing[other] = wing[other] == lost ? kept : wing[other];
            }
        }
    }
}

static void draw_side(Draft *draft, Box side, bool is_open, double doorway)
{
    const double length = real_max(side.width, side.height);
    if (is_open) {
        draft_pierced_wall(draft, side, length / 2, real_min(doorway, length));
    } else {
        draft_wall(draft, side);
    }
}

/* `doorway` is the width of an opening, at most. */
static void draw_floor(Draft *draft, Floor floor, double doorway)
{
    const bool needs_loops = draft_has(draft, FEATURE_ONEWAY);
    open_walls(&floor, draft->random,
               needs_loops ? draft_pick(draft, 1, 2) : !draft_has(draft, FEATURE_DOOR));
    const int cells = floor.columns * floor.rows;
    for (int cell = 0; cell < cells; cell++) {
        const Box box = cell_box(&floor, cell);
        const Vector far = {box.x + box.width, box.y + box.height};
        draft_room(draft, box);
        if (far.x < PLANE_WIDTH) {
            draw_side(draft, (Box){far.x, box.y, THIN, box.height}, floor.opens_east[cell],
                      doorway);
        }
        if (far.y < PLANE_HEIGHT) {
            draw_side(draft, (Box){box.x, far.y, box.width, THIN}, floor.opens_south[cell],
                      doorway);
        }
        if (far.x < PLANE_WIDTH && far.y < PLANE_HEIGHT) {
            draft_wall(draft, (Box){far.x, far.y, THIN, THIN});
        }
    }
    draft_ends(draft, box_centre(cell_box(&floor, 0)), box_centre(cell_box(&floor, cells - 1)));
}

/* Two rows of large rooms. */
void layout_rooms(Draft *draft)
{
    draw_floor(draft, (Floor){.columns = draft_scale(draft, 3, 4), .rows = 2}, 16);
}

/* Three rows of small cells, with whole sides open. */
void layout_maze(Draft *draft)
{
    draw_floor(draft, (Floor){.columns = draft_scale(draft, 5, 6), .rows = 3}, PLANE_WIDTH);
}

/* Four walls just inside `box`, with a doorway in each side that is in the set `pierced`: bit 0
 * for the top, and on clockwise. */
static void draw_ring(Draft *draft, Box box, unsigned pierced)
{
    const double inner = box.height - 2 * THIN;
    const Box sides[] = {
        {box.x, box.y, box.width, THIN},
        {box.x + box.width - THIN, box.y + THIN, THIN, inner},
        {box.x, box.y + box.height - THIN, box.width, THIN},
        {box.x, box.y + THIN, THIN, inner},
    };
    for (int i = 0; i < 4; i++) {
        draw_side(draft, sides[i], (pierced >> i & 1) != 0, 16);
    }
}

/* The goal in the middle of two rings, whose doorways face different ways. */
void layout_keep(Draft *draft)
{
    static const struct {
        unsigned outer;
        unsigned inner;
    } DOORWAYS[] = {{1, 4}, {5, 2}, {1, 8}, {4, 1}, {8, 2}, {2, 8}};
    const int choice = draft_scale(draft, 0, 5);
    const double inset = 2 * draft_pick(draft, 27, 30);
    draw_ring(draft, (Box){20, 12, 120, 64}, DOORWAYS[choice].outer);
    draw_ring(draft, (Box){inset, 28, PLANE_WIDTH - 2 * inset, 32}, DOORWAYS[choice].inner);
    draft_room(draft, (Box){24, 16, inset - 24, 56});
    draft_room(draft, (Box){PLANE_WIDTH - inset, 16, inset - 24, 56});
    draft_orbit(draft, (Box){40, 20, 80, 48});
    draft_spot(draft, (Vector){10, 6});
    draft_spot(draft, (Vector){150, 44});
    draft_ends(draft, (Vector){10, 78}, (Vector){PLANE_WIDTH / 2, PLANE_HEIGHT / 2});
}
