/* Layouts of open ground, with things to go round on either side. */
#include "games/arrow/generator/layouts/layouts.h"

/* From one side to the other, either level or on the slant. */
static void place_ends(Draft *draft, double slant)
{
    if (!draft_has(draft, FEATURE_FLOCK) && random_chance(draft->random, 0.4)) {
        slant = 0;
    }
    draft_ends(draft, (Vector){8, MIDDLE.y - slant}, (Vector){150, MIDDLE.y + slant});
}

/* Staggered columns of discs. A missing one makes a clearing. */
void layout_pillars(Draft *draft)
{
    const int reach = draft_scale(draft, 1, 2); /* columns on each side of the middle one */
    const double pitch = reach == 1 ? 36 : 24;
    const double radius = reach == 1 ? 14 : 8;
    const int parity = draft_pick(draft, 0, 1);
    const bool has_clearing = draft_has(draft, FEATURE_ROTOR);
    for (int column = -reach; column <= reach; column++) {
        const double x = MIDDLE.x + column * pitch;
        for (int row = 0; row <= 4; row++) {
            const Vector at = {x, row * PLANE_HEIGHT / 4};
            if ((row + column + reach) % 2 != parity) {
                draft_spot(draft, (Vector){x, at.y + (row == 0) * 4 - (row == 4) * 6});
            } else if (has_clearing && column == 0 && row > 0 && row < 4) {
                draft_room(draft, box_about(at, 20, 20));
            } else {
                draft_disc(draft, at, radius);
            }
        }
        if (column < reach && !has_clearing) {
            draft_room(draft, box_about((Vector){x + pitch / 2, MIDDLE.y}, 4, MIDDLE.y));
        }
    }
    place_ends(draft, 28);
}

/* Two rows of blocks, with streets round them and some streets closed. */
void layout_blocks(Draft *draft)
{
    const int columns = draft_scale(draft, 3, 4);
    const double street = 16;
    const double pitch = (PLANE_WIDTH - street) / columns;
    for (int i = 0; i < 2 * columns; i++) {
        const int row = i / columns;
        const Box block = {street + i % columns * pitch, street + 36 * row, pitch - street, 20};
        const Vector centre = box_centre(block);
        draft_wall(draft, block);
        draft_orbit(draft, box_grown(block, street / 2));
        draft_spot(draft, (Vector){centre.x + pitch / 2, centre.y});
        draft_spot(draft, (Vector){centre.x, row == 0 ? 6 : 82});
    }
    /* Each column closes one of its three cross streets, and never the same as the last. */
    int closed = draft_pick(draft, 0, 2);
    for (int column = 0; column < columns; column++) {
        const double x = street / 2 + (column + 0.5) * pitch - THIN / 2.0;
        for (int row = 0; row < 3; row++) {
            const Box gap = {x, 36 * row, THIN, street};
            if (row == closed) {
                draft_wall(draft, gap);
            } else {
                draft_doorway(draft, gap);
            }
        }
        closed = (closed + draft_pick(draft, 1, 2)) % 3;
    }
    draft_ends(draft, (Vector){6, 6}, (Vector){152, 80});
}

/* Two or three great discs in a row, for figures of eight. */
void layout_islands(Draft *draft)
{
    const int count = draft_scale(draft, 2, 3);
    const double pitch = count == 2 ? 60 : 40;
    const double radius = count == 2 ? 20 : 12;
    const int moored = draft_has(draft, FEATURE_FLOCK) ? 0 : draft_pick(draft, 0, 1);
    for (int i = 0; i < count; i++) {
        const Vector centre = {MIDDLE.x + pitch * (i - (count - 1) / 2.0), MIDDLE.y};
        const double strait = MIDDLE.y - radius;
        draft_disc(draft, centre, radius);
        if (!moored) {
            draft_orbit(draft, box_about(centre, radius + 8, radius + 8));
        }
        for (int side = 0; side < 2; side++) {
            const Box gap = {centre.x - THIN / 2.0, side * (PLANE_HEIGHT - strait), THIN, strait};
            if (moored && side == i % 2) {
                draft_wall(draft, gap);
            } else {
                draft_doorway(draft, gap);
                draft_spot(draft, (Vector){centre.x, gap.y + strait / 2});
            }
            if (i > 0) {
                draft_disc(draft, (Vector){centre.x - pitch / 2, side * PLANE_HEIGHT}, 12);
            }
        }
        if (i > 0) {
            draft_room(draft, box_about((Vector){centre.x - pitch / 2, MIDDLE.y}, 8, 32));
        }
    }
    draft_spot(draft, (Vector){12, 78});
    draft_spot(draft, (Vector){146, 10});
    place_ends(draft, 28);
}

/* A spine with ribs, and pockets between them. It has one gap, for changing sides. */
void layout_fishbone(Draft *draft)
{
    const int ribs = draft_scale(draft, 3, 5);
    const double left = 26;
    const double length = PLANE_WIDTH - 2 * left;
    const double pitch = (length - THIN) / (ribs - 1);
    const int gap = draft_pick(draft, 0, ribs - 2);
    for (int i = 0; i < ribs; i++) {
        const double x = left + i * pitch;
        draft_wall(draft, (Box){x, 16, THIN, 56});
        draft_doorway(draft, (Box){x, 0, THIN, 16});
        draft_doorway(draft, (Box){x, 72, THIN, 16});
        if (i == gap) {
            draft_room(draft, (Box){x + THIN, 0, pitch - THIN, PLANE_HEIGHT});
        } else if (i < ribs - 1) {
            draft_wall(draft, (Box){x + THIN, 40, pitch - THIN, 8});
            draft_spot(draft, (Vector){x + (pitch + THIN) / 2, 28});
            draft_spot(draft, (Vector){x + (pitch + THIN) / 2, 58});
        }
    }
    place_ends(draft, 20);
}

/* An eight-sided court that spans the plane's height, entered by its slanting sides. */
void layout_arena(Draft *draft)
{
    const double across = 2 * draft_pick(draft, 18, 22);
    const bool is_crossed = random_chance(draft->random, 0.6) && !draft_has(draft, FEATURE_FLOCK);
    for (int side = -1; side <= 1; side += 2) {
        const double flank = MIDDLE.x + side * across;
        draft_wall(draft, box_about((Vector){flank, MIDDLE.y}, THIN / 2.0, 12));
        for (int end = -1; end <= 1; end += 2) {
            const Vector knee = {flank, MIDDLE.y + end * 12};
            const Vector foot = {flank - side * 32, MIDDLE.y + end * MIDDLE.y};
            if (is_crossed && side == end) {
                draft_bar(draft, knee, foot);
            } else {
                draft_bar(draft, knee, vector_mix(knee, foot, 0.0625));
                draft_bar(draft, vector_mix(knee, foot, 0.6875), foot);
            }
            draft_spot(draft, (Vector){flank, MIDDLE.y + end * 34});
        }
        draft_spot(draft, (Vector){flank - side * 10, MIDDLE.y});
        draft_spot(draft, (Vector){MIDDLE.x, MIDDLE.y + side * 32});
    }
    draft_disc(draft, MIDDLE, 12);
    draft_orbit(draft, box_about(MIDDLE, 24, 24));
    place_ends(draft, 28);
}
