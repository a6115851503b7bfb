/* Layouts that are each built round one feature. */
#include "games/arrow/generator/layouts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/plan.h"

/* Three sealed chambers, joined only by portals, and not in the order that they stand in. */
void layout_vaults(Draft *draft)
{
    enum {
        CHAMBERS = 3
    };
    static const int ORDERS[][CHAMBERS] = {{0, 2, 1}, {1, 0, 2}};
    const int *const order = ORDERS[draft_pick(draft, 0, 1)];
    Vector entries[CHAMBERS];
    Vector exits[CHAMBERS];
    for (int i = 0; i < CHAMBERS; i++) {
        const Box chamber = {56 * order[i], 0, 48, PLANE_HEIGHT};
        const Vector centre = box_centre(chamber);
        const double way = random_chance(draft->random, 0.5) ? 32 : -32;
        entries[i] = (Vector){centre.x, centre.y - way};
        exits[i] = (Vector){centre.x, centre.y + way};
        if (order[i] > 0)
            draft_wall(draft, (Box){chamber.x - 8, 0, 8, PLANE_HEIGHT});
        if (i == 1 && draft_has(draft, FEATURE_ROTOR)) {
            draft_room(draft, (Box){chamber.x, 20, chamber.width, 48});
        } else if (random_chance(draft->random, 0.5)) {
            draft_disc(draft, centre, 10);
            draft_spot(draft, (Vector){centre.x + way / 2, centre.y + way / 2});
        } else {
            draft_pierced_wall(draft, (Box){chamber.x, 40, chamber.width, 8}, way > 0 ? 8 : 40, 16);
            draft_spot(draft, (Vector){centre.x + way / 2, centre.y - way / 2});
        }
        if (i > 0)
            draft_line(draft, ELEMENT_PORTAL, (Segment){exits[i - 1], entries[i]}, i);
    }
    draft_ends(draft, entries[0], exits[CHAMBERS - 1]);
}

/* A band of no-draw ground with a wall behind it, which has one slot to aim for. */
static void draw_moat(Draft *draft, Box band, double slot, bool has_mirrors)
{
    const double middle = box_centre(band).x;
    const double across = PLANE_HEIGHT - slot;
    draft_box(draft, ELEMENT_NODRAW, band);
    draft_wall(draft, (Box){band.x + band.width, 0, THIN, slot - 12});
    draft_wall(draft, (Box){band.x + band.width, slot + 12, THIN, across - 12});
    if (has_mirrors) {
        const Vector half = {10, slot > across ? 10 : -10};
        for (int i = 0; i < 2; i++) {
            const Vector centre = {middle, i == 0 ? slot : across};
            draft_line(draft, ELEMENT_MIRROR,
                       (Segment){vector_subtract(centre, half), vector_add(centre, half)}, 0);
        }
    } else {
        /* Straight in is barred, so the way is on the slant. */
        draft_wall(draft, (Box){band.x - THIN, slot < across ? 0 : slot - 16, THIN,
                                real_min(slot, across) + 16});
    }
}

/* Two moats to coast over: on the slant, or by way of a pair of mirrors. */
void layout_moats(Draft *draft)
{
    const int mirrored = draft_pick(draft, 1, 3);
    for (int i = 0; i < 2; i++) {
        const double inset = CELL_HEIGHT * draft_pick(draft, 4, 6);
        const double slot = random_chance(draft->random, 0.5) ? inset : PLANE_HEIGHT - inset;
        draw_moat(draft, (Box){30 + 68 * i, 0, 28, PLANE_HEIGHT}, slot, (mirrored >> i & 1) != 0);
    }
    draft_room(draft, (Box){0, 0, 26, PLANE_HEIGHT});
    draft_room(draft, (Box){66, 0, 28, PLANE_HEIGHT});
    draft_room(draft, (Box){132, 0, 28, PLANE_HEIGHT});
    draft_ends(draft, (Vector){8, 44}, (Vector){148, 44});
}

static double distance_to_path(const Path *path, Vector point)
{
    double least = HUGE_VAL;
    for (int along = 0; along < path_length(path); along += 2)
        least = real_min(least, vector_distance(path_point_at(path, along), point));
    return least;
}

/* How far a post under `crest` can reach toward it, from `side`, and leave room for the path. */
static Vector post_tip(const Path *path, Vector crest, double side)
{
    Vector tip = {CELL_WIDTH * real_round(crest.x / CELL_WIDTH), crest.y};
    while (distance_to_path(path, tip) < 9.5)
        tip.y += side;
    return tip;
}

/* Draws the wave first, and then stands a post in the crook of every bend of every lap. */
void layout_echo(Draft *draft)
{
    enum {
        POINTS = 5
    };
    /* In shares of a lap's width and of the wave's height: round, square, and leaning each way. */
    static const Vector SHAPES[][POINTS] = {
        {{0.15, -1}, {0.35, -1}, {0.65, 1}, {0.85, 1}, {1, 0}},
        {{0, -0.8}, {0.5, -0.8}, {0.5, 0.8}, {1, 0.8}, {1, 0}},
        {{0.2, -1}, {0.55, -1}, {0.5, 1}, {0.85, 1}, {1, 0}},
        {{-0.05, -1}, {0.3, -1}, {0.7, 1}, {1.05, 1}, {1, 0}},
    };
    const Vector *const shape = SHAPES[draft_pick(draft, 0, COUNT_OF(SHAPES) - 1)];
    const int laps = draft_scale(draft, 2, 3);
    const Vector lap = {laps == 2 ? 66 : 44, CELL_HEIGHT * draft_pick(draft, 0, 5 - laps)};
    const Vector start = {13, 42 - CELL_HEIGHT * floor(laps * lap.y / 2 / CELL_HEIGHT)};
    const double height = draft_pick(draft, 20, 26);
    const bool has_balls = random_chance(draft->random, 0.5);

    Plan *const plan = memory_zeroed(1, sizeof *plan);
    Path *const path = &plan->paths[0];
    path_add(path, start);
    for (int i = 0; i < POINTS; i++) {
        const Vector along = vector_advance(start, lap, shape[i].x);
        path_add(path, (Vector){floor(along.x), floor(along.y + shape[i].y * height)});
    }
    for (int side = 1; side >= -1; side -= 2) {
        const Vector crest = path_piece_point(path, side > 0 ? 1 : 3, 1);
        const Vector first_tip = post_tip(path, crest, side);
        for (int i = 0; i < laps; i++) {
            const Vector tip = vector_advance(first_tip, lap, i);
            const double top = side > 0 ? tip.y : 0;
            const double bottom = side > 0 ? PLANE_HEIGHT : tip.y;
            draft_wall(draft, (Box){tip.x - THIN / 2.0, top, THIN, bottom - top});
            if (has_balls)
                draft_disc(draft, tip, THIN);
            if (i == (side > 0 ? laps - 1 : 0))
                draft_spot(draft, vector_advance(crest, lap, i));
        }
    }
    draft_ends(draft, start, vector_advance(start, lap, laps));
    for (int i = 0; i < draft->spot_count; i++)
        draft_add(draft, element_create(ELEMENT_GEM, draft->spots[i]));
    for (int i = 0; i < path->count; i++)
        path->points[i] = draft_place(draft, path->points[i]);
    draft->level->echoes = true;
    plan_to_solution(plan, draft->level);
    free(plan);
}
