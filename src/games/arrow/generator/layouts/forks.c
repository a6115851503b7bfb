/* Layouts for a race: a short way, with the only places for hazards, and a long way round. */
#include "games/arrow/generator/layouts/layouts.h"

/* Spots on the short way, or just off it, in a column at `x`. */
static void note_spots(Draft *draft, double x)
{
    for (int side = -1; side <= 1; side++) {
        draft_spot(draft, (Vector){x, MIDDLE.y + 10 * side});
    }
}

/* From one side to the other, past whatever is in the middle. */
static void place_far_ends(Draft *draft)
{
    const double slant = 8 * draft_pick(draft, 0, 3);
    note_spots(draft, 38);
    note_spots(draft, 120);
    draft_ends(draft, (Vector){6, MIDDLE.y - slant}, (Vector){152, MIDDLE.y + slant});
}

/* Two walls, to go through or round the end of. */
void layout_hurdles(Draft *draft)
{
    const bool is_staggered = random_chance(draft->random, 0.5);
    for (int i = 0; i < 2; i++) {
        const double top = i == 1 && is_staggered ? 16 : 0;
        const double middle = CELL_HEIGHT * draft_pick(draft, 8, 11) + 2;
        draft_pierced_wall(draft, (Box){52 + 52 * i, top, THIN, 72}, middle - top, 20);
    }
    note_spots(draft, MIDDLE.x);
    place_far_ends(draft);
}

/* A hall between two roofs. */
void layout_mill(Draft *draft)
{
    const double eaves = draft_pick(draft, 22, 28);
    for (int half = 0; half < 2; half++) {
        draft_bar(draft, (Vector){52, eaves}, (Vector){58, 16});
        draft_bar(draft, (Vector){58, 16}, (Vector){102, 16});
        draft_bar(draft, (Vector){102, 16}, (Vector){108, eaves});
        draft_turn_round(draft);
    }
    draft_room(draft, box_about(MIDDLE, 20, 24));
    place_far_ends(draft);
}

/* Two pairs of discs, with a strait between each. */
void layout_straits(Draft *draft)
{
    const double sway = CELL_HEIGHT * draft_pick(draft, 0, 1);
    for (int half = 0; half < 2; half++) {
        draft_disc(draft, (Vector){56, 24 + sway / 2}, 10 + sway / 2);
        draft_disc(draft, (Vector){56, 64 + sway / 2}, 10 - sway / 2);
        draft_doorway(draft, (Box){54, 32 + sway, THIN, 24});
        draft_turn_round(draft);
    }
    note_spots(draft, MIDDLE.x);
    place_far_ends(draft);
}

/* Four blocks about a crossroads. */
void layout_crossroads(Draft *draft)
{
    const double width = 4 * draft_pick(draft, 4, 6);
    for (int half = 0; half < 2; half++) {
        draft_wall(draft, (Box){72 - width, 16, width, 16});
        draft_wall(draft, (Box){72 - width, 56, width, 16});
        draft_doorway(draft, (Box){72 - width, 32, THIN, 24});
        draft_turn_round(draft);
    }
    draft_room(draft, box_about(MIDDLE, 8, 28));
    place_far_ends(draft);
}

/* Out and back round a long wall, which has a doorway part of the way along. */
void layout_hairpin(Draft *draft)
{
    const double doorway = 4 * draft_pick(draft, 20, 23);
    const double length = doorway + 40;
    draft_pierced_wall(draft, (Box){0, 40, length, 8}, doorway, 24);
    draft_disc(draft, (Vector){length, MIDDLE.y}, 8);
    for (int side = -1; side <= 1; side += 2) {
        draft_disc(draft, (Vector){44, MIDDLE.y + side * 24}, 6);
        draft_spot(draft, (Vector){44, MIDDLE.y + side * 37});
        draft_spot(draft, (Vector){doorway - 16, MIDDLE.y + side * 30});
        draft_spot(draft, (Vector){doorway + 8, MIDDLE.y + side * 22});
    }
    draft_ends(draft, (Vector){10, 18}, (Vector){12, 68});
}
