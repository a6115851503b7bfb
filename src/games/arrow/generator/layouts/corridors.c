/* Layouts with one way through, from side to side. */
#include "games/arrow/generator/layouts/layouts.h"

#include "core/scalar.h"

/* The left side of wall `index`, from 1, of `count` that divide the plane into equal bays. */
static double divider_x(int index, int count, double thickness)
{
    const double pitch = (PLANE_WIDTH + thickness) / (count + 1);
    return CELL_WIDTH * real_round((index * pitch - thickness) / CELL_WIDTH);
}

static void note_bays(Draft *draft, int count, double thickness)
{
    for (int i = 0; i <= count; i++) {
        const double left = divider_x(i, count, thickness) + thickness;
        draft_room(draft, (Box){left, 0, divider_x(i + 1, count, thickness) - left, PLANE_HEIGHT});
    }
}

/* Fins from the top and the bottom by turns, some with a ball on the end. */
void layout_slalom(Draft *draft)
{
    const int count = draft_scale(draft, 2, 4);
    const bool has_balls = random_chance(draft->random, 0.5);
    const double thickness = has_balls || count == 4 ? THIN : 3 * THIN;
    const double gap = CELL_HEIGHT * draft_scale(draft, 8, 5);
    const double ball = has_balls ? 8 : 0;
    for (int i = 1; i <= count; i++) {
        const double x = divider_x(i, count, thickness);
        const bool hangs = i % 2 == 1;
        const double length = PLANE_HEIGHT - gap - ball;
        draft_wall(draft, (Box){x, hangs ? 0 : gap + ball, thickness, length});
        if (has_balls) {
            draft_disc(draft, (Vector){x + THIN / 2.0, hangs ? length : gap + ball}, ball);
        }
        draft_doorway(draft,
                      (Box){x + (thickness - THIN) / 2, hangs ? PLANE_HEIGHT - gap : 0, THIN, gap});
    }
    note_bays(draft, count, thickness);
    const double inset = divider_x(1, count, thickness) / 2;
    draft_ends(draft, (Vector){inset, 14}, (Vector){PLANE_WIDTH - inset, count % 2 == 1 ? 12 : 76});
}

/* Two long lanes, out and back, with teeth to weave between. */
void layout_switchback(Draft *draft)
{
    const int teeth = draft_scale(draft, 2, 4);
    const double length = 124;
    const double pitch = CELL_WIDTH * real_floor((length - 20) / teeth / CELL_WIDTH);
    const double tooth = CELL_HEIGHT * draft_scale(draft, 4, 6);
    const int parity = draft_pick(draft, 0, 1);
    draft_wall(draft, (Box){0, 40, length, 8});
    draft_doorway(draft, (Box){length, 40, PLANE_WIDTH - length, THIN});
    for (int lane = 0; lane < 2; lane++) {
        const double top = 48 * lane;
        for (int i = 0; i < teeth; i++) {
            const double x = length - THIN - i * pitch;
            const bool hangs = (i + lane * parity) % 2 == 0;
            draft_wall(draft, (Box){x, hangs ? top : top + 40 - tooth, THIN, tooth});
            draft_doorway(draft, (Box){x, hangs ? top + tooth : top, THIN, 40 - tooth});
            if (i > 0) {
                draft_room(draft, (Box){x + THIN, top, pitch - THIN, 40});
            }
        }
    }
    draft_room(draft, (Box){length, 0, PLANE_WIDTH - length, PLANE_HEIGHT});
    draft_ends(draft, (Vector){10, 20}, (Vector){12, 68});
}

enum {
    CANYON_COLUMNS = 10,
    CANYON_PITCH = (int)PLANE_WIDTH / CANYON_COLUMNS,
};

/* One side of a canyon, by its depth in each column. A column runs on into any neighbour that is as
 * deep, because walls that only touch are drawn with a seam. */
static void draw_cliff(Draft *draft, const double depths[CANYON_COLUMNS], bool hangs)
{
    for (int i = 0; i < CANYON_COLUMNS; i++) {
        const int first = i - (i > 0 && depths[i - 1] >= depths[i]);
        const int last = i + (i + 1 < CANYON_COLUMNS && depths[i + 1] >= depths[i]);
        draft_wall(draft, (Box){first * CANYON_PITCH, hangs ? 0 : PLANE_HEIGHT - depths[i],
                                (last - first + 1) * CANYON_PITCH, depths[i]});
    }
}

/* A winding channel between stepped cliffs, cut by shafts. */
void layout_canyon(Draft *draft)
{
    enum {
        PERIOD = 8
    };
    static const int WAVES[][PERIOD] = {
        {0, 1, 2, 3, 4, 3, 2, 1}, {0, 0, 1, 3, 4, 4, 3, 1}, {0, 2, 4, 2, 0, 2, 4, 2}};
    const int wave = draft_scale(draft, 0, 2);
    const int phase = draft_pick(draft, 0, PERIOD - 1);
    const int shaft = draft_pick(draft, 1, 2);
    const double width = CANYON_PITCH;
    const double height = wave == 0 ? 32 : 40;
    const double step = wave == 0 ? 12 : 10;
    double above[CANYON_COLUMNS] = {0};
    double below[CANYON_COLUMNS] = {0};
    for (int i = 0; i < CANYON_COLUMNS; i++) {
        const double top =
            CELL_HEIGHT * (1 + real_floor(step * WAVES[wave][(i + phase) % PERIOD] / CELL_HEIGHT));
        const double x = i * width;
        if (i % 3 == shaft) {
            draft_room(draft, (Box){x, 0, width, PLANE_HEIGHT});
            draft_spot(draft, (Vector){x + width / 2, top < 28 ? top + height + 8 : top - 8});
            continue;
        }
        above[i] = top;
        below[i] = PLANE_HEIGHT - top - height;
        if (i > 0 && i < CANYON_COLUMNS - 1) {
            draft_doorway(draft, (Box){x + (width - THIN) / 2, top, THIN, height});
        }
    }
    draw_cliff(draft, above, true);
    draw_cliff(draft, below, false);
    draft_ends(draft, (Vector){6, above[0] + height / 2},
               (Vector){PLANE_WIDTH - 8, above[CANYON_COLUMNS - 1] + height / 2});
}

/* Walls from top to bottom, with two openings and one by turns. */
void layout_sluices(Draft *draft)
{
    const int count = draft_scale(draft, 2, 4);
    const double opening = CELL_HEIGHT * draft_scale(draft, 5, 4);
    const double half = PLANE_HEIGHT / 2;
    const double inset = CELL_HEIGHT * draft_pick(draft, 1, 2) + opening / 2;
    for (int i = 1; i <= count; i++) {
        const double x = divider_x(i, count, THIN);
        if (i % 2 == 0) {
            draft_pierced_wall(draft, (Box){x, 0, THIN, PLANE_HEIGHT}, half,
                               draft_has(draft, FEATURE_FLOCK) ? 24 : 16);
        } else {
            draft_pierced_wall(draft, (Box){x, 0, THIN, half}, inset, opening);
            draft_pierced_wall(draft, (Box){x, half, THIN, half}, half - inset, opening);
        }
    }
    note_bays(draft, count, THIN);
    const double off_centre = draft_has(draft, FEATURE_FLOCK) ? 24 : 0;
    draft_ends(draft, (Vector){10, half - off_centre}, (Vector){148, half + off_centre});
}

/* Slanted bars: a wedge to go round, then a funnel to go through, by turns. */
void layout_chevrons(Draft *draft)
{
    const int count = draft_scale(draft, 3, 4);
    const int first = draft_pick(draft, 0, 1);
    const double lean = random_chance(draft->random, 0.5) ? 0.5 : -0.5;
    const double pitch = count == 3 ? 38 : 28;
    const double half = PLANE_HEIGHT / 2;
    for (int i = 0; i < count; i++) {
        const double x = PLANE_WIDTH / 2 + pitch * (i - (count - 1) / 2.0);
        const bool is_wedge = i % 2 == first;
        const double inner = is_wedge ? 0 : 12;
        const double outer = is_wedge ? 26 : half;
        for (int side = -1; side <= 1; side += 2) {
            draft_bar(draft, (Vector){x + lean * (inner - 20), half + side * inner},
                      (Vector){x + lean * (outer - 20), half + side * outer});
            draft_spot(draft,
                       (Vector){x + lean * 14 + (is_wedge ? 0 : pitch / 2), half + side * 36});
            if (is_wedge) {
                draft_doorway(draft, (Box){x + lean * 6 - 2, side < 0 ? 0 : 72, THIN, 16});
            }
        }
        if (is_wedge) {
            draft_spot(draft, (Vector){x + lean * 4, half});
        } else {
            draft_doorway(draft, (Box){x - lean * 8 - 2, half - 12, THIN, 24});
        }
    }
    const double off_centre = draft_has(draft, FEATURE_FLOCK) ? 20 : 0;
    draft_ends(draft, (Vector){8, half - off_centre}, (Vector){150, half + off_centre});
}
