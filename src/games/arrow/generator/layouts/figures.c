/* Layouts that repeat one figure: turned, slanted or tiled. */
#include "games/arrow/generator/layouts/layouts.h"

#include "base/memory.h"
#include "core/scalar.h"

/* Four vanes about a hall, which each have a doorway into it. */
void layout_pinwheel(Draft *draft)
{
    const double left = 2 * draft_pick(draft, 27, 30);
    const double gap = 4 * draft_scale(draft, 7, 5);
    const Box walls[] = {{left - THIN, 0, THIN, 48}, {left + 16, 20, 144 - gap - left, THIN}};
    const Box doorways[] = {
        {left - THIN, 48, THIN, 16}, {left, 20, 16, THIN}, {PLANE_WIDTH - gap, 20, gap, THIN}};
    for (int half = 0; half < 2; half++) {
        draft_wall(draft, walls[0]);
        draft_wall(draft, walls[1]);
        for (int i = 0; i < 3; i++) {
            draft_doorway(draft, doorways[i]);
        }
        draft_room(draft, (Box){0, 20, left - THIN, 44});
        draft_room(draft, (Box){left + 16, 0, 144 - gap - left, 20});
        draft_turn_round(draft);
    }
    draft_room(draft, (Box){left, 24, PLANE_WIDTH - 2 * left, 40});
    draft_ends(draft, (Vector){12, 10}, (Vector){148, 76});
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
        if ((pierced >> i & 1) != 0) {
            draft_pierced_wall(draft, sides[i], real_max(sides[i].width, sides[i].height) / 2, 16);
        } else {
            draft_wall(draft, sides[i]);
        }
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

/* Long slanted bars, from the top and the bottom by turns. */
void layout_terraces(Draft *draft)
{
    const int count = draft_scale(draft, 2, 3);
    const double pitch = count == 2 ? 56 : 38;
    const double lean = random_chance(draft->random, 0.5) ? 0.5 : -0.5;
    const double gap = CELL_HEIGHT * draft_scale(draft, 7, 5);
    for (int i = 0; i < count; i++) {
        const double x = MIDDLE.x + pitch * (i - (count - 1) / 2.0);
        const int side = i % 2 == 0 ? -1 : 1; /* that it stands on */
        const double reach = MIDDLE.y - gap;
        const Vector tip = {x - side * lean * reach, MIDDLE.y - side * reach};
        draft_bar(draft, (Vector){x + side * lean * MIDDLE.y, MIDDLE.y + side * MIDDLE.y}, tip);
        draft_doorway(draft, (Box){tip.x - THIN / 2.0, side < 0 ? tip.y : 0, THIN, gap});
    }
    for (int i = 0; i <= count; i++) {
        const double x = real_clamp(MIDDLE.x + pitch * (i - count / 2.0), 20, PLANE_WIDTH - 20);
        draft_room(draft, box_about((Vector){x, MIDDLE.y}, 14, 16));
        draft_spot(draft, (Vector){x - 32 * lean, MIDDLE.y - 32});
        draft_spot(draft, (Vector){x + 32 * lean, MIDDLE.y + 32});
    }
    draft_ends(draft, (Vector){8, 14}, (Vector){150, count == 2 ? 76 : 12});
}

/* Three walls of a square, with a spot inside. `mouth` counts quarter turns from the top. */
static void draw_cup(Draft *draft, Vector centre, int mouth)
{
    const Box box = box_about(centre, 16, 16);
    const Box sides[] = {{box.x, box.y, box.width, THIN},
                         {box.x + box.width - THIN, box.y, THIN, box.height},
                         {box.x, box.y + box.height - THIN, box.width, THIN},
                         {box.x, box.y, THIN, box.height}};
    for (int side = 0; side < 4; side++) {
        if (side == mouth) {
            draft_doorway(draft, sides[side]);
        } else {
            draft_wall(draft, sides[side]);
        }
    }
    draft_spot(draft, centre);
}

/* Three cups, high and low by turns, that open different ways. */
void layout_cups(Draft *draft)
{
    for (int i = 0; i < 3; i++) {
        const bool is_low = i == 1;
        const Vector centre = {34 + 46 * i, is_low ? 56 : 32};
        const int inward = is_low ? 0 : 2;
        draw_cup(draft, centre, (inward + draft_pick(draft, 3, 5)) % 4);
        draft_room(draft, box_about((Vector){centre.x, is_low ? 20 : 68}, 18, 20));
    }
    draft_ends(draft, (Vector){8, 10}, (Vector){150, 76});
}

enum {
    COMB_ZIGZAGS = 4,
    COMB_EDGES = 4, /* in a zigzag */
    COMB_PITCH = 32,
    COMB_BULGE = 6,
    COMB_RISE = (int)PLANE_HEIGHT / COMB_EDGES,
};

/* The cells between two zigzags, which are open to each other from edge `top` to edge `bottom`. */
static void draw_comb_column(Draft *draft, int column, int top, int bottom)
{
    const bool is_inner = column > 0 && column < COMB_ZIGZAGS;
    const double half = COMB_PITCH / 2.0 - COMB_BULGE;
    for (int row = 0; row <= COMB_EDGES; row++) {
        const Vector at = {COMB_PITCH * (column + 0.5), row * COMB_RISE};
        const bool is_cell = (column + row) % 2 == 0;
        const bool is_whole = row > 0 && row < COMB_EDGES;
        if (is_cell && is_whole && row >= top && row <= bottom + 1) {
            draft_room(draft, box_about(at, 16, 16));
            draft_spot(draft, (Vector){at.x, at.y - 12});
            draft_spot(draft, (Vector){at.x, at.y + 10});
        } else if (!is_cell && is_inner && row > top && row <= bottom) {
            draft_doorway(draft, box_about(at, half, THIN / 2.0));
        } else if (!is_cell && is_inner && is_whole) {
            draft_bar(draft, (Vector){at.x - half, at.y}, (Vector){at.x + half, at.y});
        }
    }
}

/* Six-sided cells, with one way through each zigzag between two columns. */
void layout_honeycomb(Draft *draft)
{
    int way = draft_pick(draft, 0, COMB_EDGES - 1);
    for (int i = 0; i < COMB_ZIGZAGS; i++) {
        const double x = COMB_PITCH * (i + 1);
        for (int edge = 0; edge < COMB_EDGES; edge++) {
            const double bulge = (i + edge) % 2 == 0 ? COMB_BULGE : -COMB_BULGE;
            if (edge != way) {
                draft_bar(draft, (Vector){x + bulge, edge * COMB_RISE},
                          (Vector){x - bulge, (edge + 1) * COMB_RISE});
            }
        }
        const int next = (way + draft_pick(draft, 1, COMB_EDGES - 1)) % COMB_EDGES;
        if (i + 1 < COMB_ZIGZAGS) {
            draw_comb_column(draft, i + 1, int_min(way, next), int_max(way, next));
        }
        way = next;
    }
    draw_comb_column(draft, 0, 0, COMB_EDGES);
    draw_comb_column(draft, COMB_ZIGZAGS, 0, COMB_EDGES);
    draft_ends(draft, (Vector){10, 10}, (Vector){148, 76});
}

/* Two necks between great discs, and a hall between them. */
void layout_hourglass(Draft *draft)
{
    const double radius = draft_scale(draft, 26, 29);
    const double sway = draft_has(draft, FEATURE_FLOCK) ? 0 : CELL_HEIGHT * draft_pick(draft, 2, 3);
    for (int half = 0; half < 2; half++) {
        draft_disc(draft, (Vector){48, 0}, radius - sway);
        draft_disc(draft, (Vector){48, PLANE_HEIGHT}, radius + sway);
        draft_doorway(draft, (Box){46, radius - sway - 2, THIN, PLANE_HEIGHT - 2 * radius + 4});
        draft_spot(draft, (Vector){MIDDLE.x, 20});
        draft_spot(draft, (Vector){10, 66});
        draft_spot(draft, (Vector){24, 36});
        draft_turn_round(draft);
    }
    draft_room(draft, box_about(MIDDLE, 18, 24));
    draft_ends(draft, (Vector){8, 18}, (Vector){150, 68});
}

/* Slanted crosses in a row, with spots in their nooks. */
void layout_saltires(Draft *draft)
{
    const int count = draft_scale(draft, 2, 3);
    const double pitch = count == 2 ? 60 : 42;
    const double arm = count == 2 ? 18 : 13;
    const double sway = count == 2 ? 8 : 12;
    for (int i = 0; i < count; i++) {
        const int side = i % 2 == 0 ? -1 : 1;
        const Vector centre = {MIDDLE.x + pitch * (i - (count - 1) / 2.0), MIDDLE.y + side * sway};
        for (int sign = -1; sign <= 1; sign += 2) {
            draft_bar(draft, (Vector){centre.x - arm, centre.y - sign * arm},
                      (Vector){centre.x + arm, centre.y + sign * arm});
            draft_spot(draft, (Vector){centre.x, centre.y + sign * (arm + 2)});
            draft_spot(draft, (Vector){centre.x + sign * (arm + 2), centre.y});
        }
        const double clear = MIDDLE.y + sway - arm;
        draft_room(draft, (Box){centre.x - 14, side < 0 ? PLANE_HEIGHT - clear : 0, 28, clear});
    }
    draft_ends(draft, (Vector){8, 18}, (Vector){150, 68});
}

/* Four roads that meet at an island. */
void layout_roundabout(Draft *draft)
{
    const double radius = draft_pick(draft, 8, 11);
    for (int half = 0; half < 2; half++) {
        draft_disc(draft, (Vector){MIDDLE.x, 0}, 14);
        draft_disc(draft, (Vector){MIDDLE.x - 18, 0}, 10);
        draft_disc(draft, (Vector){MIDDLE.x + 18, 0}, 10);
        draft_bar(draft, (Vector){28, MIDDLE.y}, (Vector){44, MIDDLE.y});
        draft_doorway(draft, (Box){78, 12, THIN, MIDDLE.y - radius - 10});
        draft_room(draft, (Box){26, 4, 16, 36});
        draft_room(draft, (Box){26, 48, 16, 36});
        draft_turn_round(draft);
    }
    draft_disc(draft, MIDDLE, radius);
    draft_orbit(draft, box_about(MIDDLE, 20, 20));
    draft_ends(draft, (Vector){8, 18}, (Vector){150, 68});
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
