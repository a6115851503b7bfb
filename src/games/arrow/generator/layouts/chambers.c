/* Layouts of sealed chambers, which only portals join. */
#include "games/arrow/generator/layouts/layouts.h"

#include "base/memory.h"

enum {
    CHAMBERS = 4
};

/* Puts something in the way through `chamber`, and returns that way. */
static Segment draw_chamber(Draft *draft, Box chamber, bool is_bare)
{
    const double sign = random_chance(draft->random, 0.5) ? 1 : -1;
    const Vector centre = box_centre(chamber);
    const Vector half = {22 * sign, 0};
    const Vector aside = {centre.x, centre.y + 13 * sign};
    if (is_bare) {
        draft_room(draft, box_about(centre, 14, 20));
    } else if (random_chance(draft->random, 0.4)) {
        draft_disc(draft, centre, 7);
        draft_spot(draft, aside);
    } else {
        draft_pierced_wall(draft, box_about(centre, THIN / 2.0, chamber.height / 2),
                           sign > 0 ? 8 : chamber.height - 8, 16);
    }
    draft_spot(draft, vector_advance(aside, half, 1.4));
    return (Segment){vector_subtract(centre, half), vector_add(centre, half)};
}

/* Four wide chambers about a cross, joined in any order. */
void layout_quarters(Draft *draft)
{
    int order[CHAMBERS];
    draft_shuffle(draft, order, CHAMBERS);
    draft_wall(draft, (Box){76, 0, 8, PLANE_HEIGHT});
    draft_wall(draft, (Box){0, 40, PLANE_WIDTH, 8});
    Segment whole = {0};
    for (int i = 0; i < CHAMBERS; i++) {
        const int row = order[i] / 2;
        const Box chamber = {84 * (order[i] % 2), 48 * row, 76, 40};
        const Segment way =
            draw_chamber(draft, chamber, draft_has(draft, FEATURE_PATROL) && i % 2 == 1);
        if (i > 0) {
            draft_line(draft, ELEMENT_PORTAL, (Segment){whole.to, way.from}, i);
        }
        whole = (Segment){i > 0 ? whole.from : way.from, way.to};
    }
    draft_ends(draft, whole.from, whole.to);
}

static void draw_pen(Draft *draft, Vector centre)
{
    static const Vector CORNERS[] = {{-12, -28}, {12, -28}, {28, -12}, {28, 12},
                                     {12, 28},   {-12, 28}, {-28, 12}, {-28, -12}};
    for (size_t i = 0; i < COUNT_OF(CORNERS); i++) {
        draft_bar(draft, vector_add(centre, CORNERS[i]),
                  vector_add(centre, CORNERS[(i + 1) % COUNT_OF(CORNERS)]));
    }
}

/* Two sealed pens of eight sides, with the start in one and the goal in the other. The way between
 * them leads over the open ground outside. */
void layout_pens(Draft *draft)
{
    const bool is_crossed = random_chance(draft->random, 0.5);
    const Vector outer = is_crossed ? (Vector){142, 14} : (Vector){18, 74};
    for (int half = 0; half < 2; half++) {
        draw_pen(draft, (Vector){30, 28});
        draft_line(draft, ELEMENT_PORTAL, (Segment){{40, 30}, outer}, half + 1);
        draft_spot(draft, (Vector){26, 12});
        draft_spot(draft, (Vector){26, 44});
        draft_spot(draft, (Vector){70, 10});
        draft_doorway(draft, (Box){38, 56, THIN, 32});
        draft_turn_round(draft);
    }
    draft_room(draft, box_about(MIDDLE, 18, 28));
    draft_ends(draft, (Vector){12, 28}, (Vector){146, 60});
}
