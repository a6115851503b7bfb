/* Layouts that cannot be crossed without leaving the line: by portals, or over no-draw ground. */
#include "games/arrow/generator/layouts/layouts.h"

#include "base/memory.h"
#include "core/scalar.h"

enum {
    CHAMBERS_MAX = 4,
    RINK_LANES = 3,
    RINK_LEGS_MAX = 2 * RINK_LANES * RINK_LANES + 1, /* a mirror has two sides */
};

/* Puts something in the way through `chamber`, and returns that way. */
static Segment draw_chamber(Draft *draft, Box chamber, bool is_bare)
{
    const bool is_tall = chamber.height > chamber.width;
    const double sign = random_chance(draft->random, 0.5) ? 1 : -1;
    const Vector centre = box_centre(chamber);
    const Vector half = vector_scale(is_tall ? (Vector){0, 30} : (Vector){22, 0}, sign);
    const Vector aside = vector_scale(is_tall ? (Vector){16, 0} : (Vector){0, 13}, sign);
    const double breadth = real_min(chamber.width, chamber.height);
    if (is_bare) {
        draft_room(draft, is_tall ? box_about(centre, 24, 22) : box_about(centre, 14, 20));
    } else if (random_chance(draft->random, 0.4)) {
        draft_disc(draft, centre, is_tall ? 11 : 7);
        draft_spot(draft, vector_add(centre, aside));
    } else {
        const Box wall = is_tall ? (Box){chamber.x, centre.y - THIN, breadth, THIN}
                                 : box_about(centre, THIN / 2.0, breadth / 2);
        draft_pierced_wall(draft, wall, sign > 0 ? 8 : breadth - 8, 16);
    }
    if (is_tall) {
        draft_spot(draft, vector_advance(vector_add(centre, aside), half, 0.5));
    } else {
        draft_spot(draft, vector_advance(vector_add(centre, aside), half, 1.4));
    }
    return (Segment){vector_subtract(centre, half), vector_add(centre, half)};
}

/* Joins sealed chambers by portals, in any order. */
static void draw_chambers(Draft *draft, const Box *chambers, int count)
{
    Box order[CHAMBERS_MAX] = {0};
    for (int i = 0; i < count; i++) {
        const int place = draft_pick(draft, 0, i);
        order[i] = order[place];
        order[place] = chambers[i];
    }
    const bool wants_room = draft_has(draft, FEATURE_ROTOR) || draft_has(draft, FEATURE_PATROL);
    Segment whole = draw_chamber(draft, order[0], false);
    for (int i = 1; i < count; i++) {
        const Segment way = draw_chamber(draft, order[i], wants_room && i % 2 == 1);
        draft_line(draft, ELEMENT_PORTAL, (Segment){whole.to, way.from}, i);
        whole.to = way.to;
    }
    draft_ends(draft, whole.from, whole.to);
}

/* Three tall chambers in a row. */
void layout_vaults(Draft *draft)
{
    static const Box CHAMBERS[] = {{0, 0, 48, 88}, {56, 0, 48, 88}, {112, 0, 48, 88}};
    draft_wall(draft, (Box){48, 0, 8, PLANE_HEIGHT});
    draft_wall(draft, (Box){104, 0, 8, PLANE_HEIGHT});
    draw_chambers(draft, CHAMBERS, COUNT_OF(CHAMBERS));
}

/* Four wide chambers about a cross. */
void layout_quarters(Draft *draft)
{
    static const Box CHAMBERS[] = {
        {0, 0, 76, 40}, {84, 0, 76, 40}, {0, 48, 76, 40}, {84, 48, 76, 40}};
    draft_wall(draft, (Box){76, 0, 8, PLANE_HEIGHT});
    draft_wall(draft, (Box){0, 40, PLANE_WIDTH, 8});
    draw_chambers(draft, CHAMBERS, COUNT_OF(CHAMBERS));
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

/* Three wedges, each joined to both others. So the way has to be chosen as well as followed. */
void layout_wedges(Draft *draft)
{
    static const Vector MOUTHS[][2] = {
        {{14, 46}, {48, 74}}, {{62, 14}, {98, 14}}, {{112, 74}, {146, 46}}};
    draft_bar(draft, (Vector){32, 0}, (Vector){76, PLANE_HEIGHT});
    draft_bar(draft, (Vector){128, 0}, (Vector){84, PLANE_HEIGHT});
    draft_bar(draft, (Vector){76, PLANE_HEIGHT}, (Vector){84, PLANE_HEIGHT});
    int sides[3];
    for (int i = 0; i < 3; i++) {
        sides[i] = draft_pick(draft, 0, 1);
    }
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        const Segment mouths = {MOUTHS[i][sides[i]], MOUTHS[next][1 - sides[next]]};
        draft_line(draft, ELEMENT_PORTAL, mouths, i + 1);
    }
    draft_gem(draft, (Vector){MIDDLE.x, 58});
    draft_room(draft, box_about((Vector){MIDDLE.x, 40}, 16, 12));
    for (int side = -1; side <= 1; side += 2) {
        draft_room(draft, box_about((Vector){MIDDLE.x + side * 48, 60}, 4, 24));
        draft_spot(draft, (Vector){MIDDLE.x + side * 68, 78});
    }
    draft_ends(draft, (Vector){12, 10}, (Vector){148, 12});
}

/* `slope` is 1 for a mirror that falls to the right, and -1 for one that rises. */
static void draw_mirror(Draft *draft, Vector centre, int slope)
{
    const Vector half = {10, 10 * slope};
    draft_line(draft, ELEMENT_MIRROR,
               (Segment){vector_subtract(centre, half), vector_add(centre, half)}, 0);
}

/* No-draw ground with a wall behind it, which has one slot to aim for. */
static void draw_ice(Draft *draft, Box ice, double slot)
{
    draft_box(draft, ELEMENT_NODRAW, ice);
    draft_wall(draft, (Box){ice.x + ice.width, 0, THIN, slot - 12});
    draft_wall(draft, (Box){ice.x + ice.width, slot + 12, THIN, PLANE_HEIGHT - slot - 12});
}

static void draw_moat(Draft *draft, Box band, double slot, bool has_mirrors)
{
    const double across = PLANE_HEIGHT - slot;
    draw_ice(draft, band, slot);
    if (has_mirrors) {
        draw_mirror(draft, (Vector){box_centre(band).x, slot}, slot > across ? 1 : -1);
        draw_mirror(draft, (Vector){box_centre(band).x, across}, slot > across ? 1 : -1);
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

/* A grid of mirrors, and the way that an arrow takes through them from the west. */
typedef struct {
    int slopes[RINK_LANES][RINK_LANES]; /* by row and column, as for draw_mirror; or 0 */
    int bounce_count;
    Vector bounces[RINK_LEGS_MAX];
    int exit_row; /* by which it leaves to the east, or -1 */
} Rink;

static Vector rink_point(int column, int row)
{
    return (Vector){54 + 26 * column, 14 + 28 * row};
}

static Rink random_rink(Draft *draft)
{
    Rink rink = {0};
    for (int i = 0; i < RINK_LANES * RINK_LANES; i++) {
        rink.slopes[i / RINK_LANES][i % RINK_LANES] = draft_pick(draft, -1, 1);
    }
    int column = 0;
    int row = draft_pick(draft, 0, RINK_LANES - 1);
    for (int east = 1, south = 0;
         column >= 0 && column < RINK_LANES && row >= 0 && row < RINK_LANES;
         column += east, row += south) {
        const int slope = rink.slopes[row][column];
        if (slope != 0) {
            const int turned = slope * east;
            east = slope * south;
            south = turned;
            rink.bounces[rink.bounce_count++] = rink_point(column, row);
        }
    }
    rink.exit_row = column == RINK_LANES ? row : -1;
    return rink;
}

/* A wide field of mirrors, with a gem on the one lane that leads across. */
void layout_rink(Draft *draft)
{
    const int least = draft->hardness < 0.7 ? 2 : 4;
    Rink rink;
    do {
        rink = random_rink(draft);
    } while (rink.exit_row < 0 || rink.bounce_count < least);

    draw_ice(draft, (Box){40, 0, 80, PLANE_HEIGHT}, rink_point(0, rink.exit_row).y);
    for (int i = 0; i < RINK_LANES * RINK_LANES; i++) {
        const int slope = rink.slopes[i / RINK_LANES][i % RINK_LANES];
        if (slope != 0) {
            draw_mirror(draft, rink_point(i % RINK_LANES, i / RINK_LANES), slope);
        }
    }
    const int leg = draft_pick(draft, 1, rink.bounce_count - 1);
    draft_gem(draft, vector_mix(rink.bounces[leg - 1], rink.bounces[leg], 0.5));
    /* The near bank is left clear, for taking aim. */
    draft_room(draft, (Box){128, 0, 16, PLANE_HEIGHT});
    draft_spot(draft, (Vector){12, 14});
    draft_spot(draft, (Vector){12, 74});
    draft_ends(draft, (Vector){8, 44}, (Vector){152, rink.exit_row == 2 ? 12 : 76});
}
