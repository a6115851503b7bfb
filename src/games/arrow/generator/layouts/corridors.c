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
    const int teeth = draft_scale(draft, 2, 3);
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
    const int count = 3;
    const int first = draft_pick(draft, 0, 1);
    const double lean = random_chance(draft->random, 0.5) ? 0.5 : -0.5;
    const double pitch = 38;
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
