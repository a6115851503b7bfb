/* Puzzles in which an arrow has to fit its way to other things that move. */
#include "games/arrow/generator/layouts/layouts.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight/flyer.h"

enum {
    YARD_HEIGHT = 40,
    RIDE_EIGHTHS = 11, /* of a turn */
};
#define LEAD_LEAST 14.0 /* units of flight, by which a key is taken before its door is reached */
#define LEAD_MOST 34.0
#define WHEEL_RADIUS 40.0

static double length_of(const Vector *points, int count)
{
    double length = 0;
    for (int i = 1; i < count; i++) {
        length += vector_distance(points[i - 1], points[i]);
    }
    return length;
}

/* A place in the yard whose top is at `top`. */
static Vector pick_place(Draft *draft, double left, double right, double top)
{
    const double x = random_between(draft->random, left, right);
    const double y = random_between(draft->random, top + 8, top + YARD_HEIGHT - 8);
    return draft_cell_centre((Vector){x, y});
}

/* The places that one arrow goes through. */
typedef struct {
    Vector at[7];
} Errand;

static bool is_good_lead(double lead)
{
    return lead >= LEAD_LEAST && lead <= LEAD_MOST;
}

static bool is_spread(const Errand *errand)
{
    for (size_t i = 0; i < COUNT_OF(errand->at); i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (vector_distance(errand->at[i], errand->at[earlier]) < 12) {
                return false;
            }
        }
    }
    return true;
}

/* Each goes: start, two pickups, the two sides of its door, a pickup, and its goal. The upper
 * arrow's last pickup is a key, and so is the lower one's first. */
static Errand pick_errand(Draft *draft, double top, double wall)
{
    const double doorway = top + CELL_HEIGHT * draft_pick(draft, 3, 7);
    Errand errand = {{{0, 0}, {0, 0}, {0, 0}, {wall - 6, doorway}, {wall + 6, doorway}}};
    errand.at[0] = pick_place(draft, 6, wall / 2, top);
    errand.at[1] = pick_place(draft, 8, wall - 10, top);
    errand.at[2] = pick_place(draft, 8, wall - 10, top);
    errand.at[5] = pick_place(draft, wall + 12, 150, top);
    errand.at[6] = pick_place(draft, 146, 152, top);
    return errand;
}

static void draw_errand(Draft *draft, const Errand *errand, double top, int letter)
{
    const Vector door = vector_mix(errand->at[3], errand->at[4], 0.5);
    const int key = letter == 1 ? 5 : 1;
    draft_start(draft, errand->at[0], letter);
    draft_goal(draft, errand->at[6], GOAL_RADIUS, letter);
    draft_curve(draft, &errand->at[1], 6);
    draft_pierced_wall(draft, (Box){door.x - THIN / 2.0, top, THIN, YARD_HEIGHT}, door.y - top, 16);
    draft_door(draft, box_about(door, THIN / 2.0, 8), letter);
    draft_key(draft, errand->at[key], 3 - letter);
    draft_gem(draft, errand->at[2]);
    if (letter == 1) {
        draft_gem(draft, errand->at[1]);
    } else if (draft->hardness > 0.3) {
        draft_gem(draft, errand->at[5]);
    }
}

/* Two arrows, each with the key to the other's door. One has to pass its gem to fetch the key, and
 * spend the wait for its own door on going back. */
void layout_doormen(Draft *draft)
{
    const double near = CELL_WIDTH * draft_pick(draft, 30, 40);
    const double far = CELL_WIDTH * draft_pick(draft, 50, 58);
    Errand upper;
    Errand lower;
    do {
        do {
            upper = pick_errand(draft, 0, near);
        } while (!is_spread(&upper));
        lower = pick_errand(draft, 48, far);
    } while (!is_spread(&lower) || lower.at[2].x > lower.at[1].x - 24 ||
             !is_good_lead(length_of(upper.at, 4) - length_of(lower.at, 2)) ||
             !is_good_lead(length_of(lower.at, 4) - length_of(upper.at, 6)));
    draft_wall(draft, (Box){0, YARD_HEIGHT, PLANE_WIDTH, 8});
    draw_errand(draft, &upper, 0, 1);
    draw_errand(draft, &lower, 48, 2);
}

/* Two stubs from the plane's edge, between which nobody can slip round behind an end. */
static void draw_dock(Draft *draft, Vector edge, Vector inward)
{
    for (int side = -1; side <= 1; side += 2) {
        const Vector root = vector_advance(edge, vector_perpendicular(inward), 12 * side);
        draft_bar(draft, root, vector_advance(root, inward, 10));
    }
}

/* An arrow from the open ground at `start` to a dock in the far side, by way of `crest`. */
static void draw_strand(Draft *draft, Vector start, Vector crest, double dock, int letter)
{
    const Vector way[] = {{start.x + 18, (start.y + 3 * crest.y) / 4},
                          crest,
                          {140, (dock + dock + crest.y) / 3},
                          {153, dock}};
    draft_start(draft, start, letter);
    draft_goal(draft, way[3], GOAL_RADIUS, letter);
    draft_curve(draft, way, COUNT_OF(way));
    draft_gem(draft, crest);
    draw_dock(draft, (Vector){PLANE_WIDTH, dock}, (Vector){-1, 0});
}

/* Trails may not cross, and the first arrow has to go from the top to the bottom between arrows
 * that go from side to side. So it must wind round behind their starts. */
void layout_braid(Draft *draft)
{
    const bool is_trio = draft->hardness > 0.3;
    const Vector west = {37 + CELL_WIDTH * draft_pick(draft, 0, 7), 42};
    const Vector east = {109 + CELL_WIDTH * draft_pick(draft, 0, 7), 46};
    const double top = CELL_WIDTH * draft_pick(draft, 18, 28) + 1;
    const double bottom = CELL_WIDTH * draft_pick(draft, 51, 61) + 1;
    const Vector way[] = {{top - 4, 20},    {west.x - 12, west.y}, {west.x, west.y + 12},
                          {79, 46},         {east.x, east.y - 12}, {east.x + 12, east.y},
                          {bottom + 4, 68}, {bottom, 81}};
    const Vector short_way[] = {way[0], way[1], way[2], {bottom - 6, 66}, way[7]};
    draft->level->forbids_crossing = true;
    draft_start(draft, (Vector){top, 6}, 1);
    draft_goal(draft, way[7], GOAL_RADIUS, 1);
    draft_curve(draft, is_trio ? way : short_way, is_trio ? COUNT_OF(way) : COUNT_OF(short_way));
    draw_dock(draft, (Vector){top, 0}, (Vector){0, 1});
    draw_dock(draft, (Vector){bottom, PLANE_HEIGHT}, (Vector){0, -1});
    for (int letter = 2; letter <= (is_trio ? 3 : 2); letter++) {
        const Vector start = letter == 2 ? west : (Vector){PLANE_WIDTH - east.x, 42};
        const Vector crest = {91 + CELL_WIDTH * draft_pick(draft, 0, 12), 18};
        const double dock = 18 + CELL_HEIGHT * draft_pick(draft, 1, 5);
        draw_strand(draft, start, crest, dock, letter);
        draft_turn_round(draft);
    }
    if (!is_trio) {
        draft_turn_round(draft);
    }
}

/* A great rotor fills the only way across. The gems lie all round it, and the arms allow only one
 * way round: so the arrow has to ride with them, past the way out, and on to it again. */
void layout_carousel(Draft *draft)
{
    const int arms = draft->hardness < 0.3 ? 2 : 3;
    const double radius = draft_pick(draft, 23, 27);
    const double pace = arrow_tuning(ARROW_RULES)->speed / radius / ANGLE_DEGREE;
    const Vector start = {7, 10 + CELL_HEIGHT * draft_pick(draft, 0, 5)};
    const Vector goal = {150, 60 + CELL_HEIGHT * draft_pick(draft, 0, 4)};
    Vector ride[RIDE_EIGHTHS + 3] = {{MIDDLE.x - WHEEL_RADIUS - 4, MIDDLE.y - 4}};
    int count = 1;
    for (int i = 0; i < RIDE_EIGHTHS; i++) {
        const double angle = (i + 5) * ANGLE_FULL_TURN / 8;
        ride[count++] = vector_advance(MIDDLE, angle_direction(angle), radius);
    }
    ride[count++] = (Vector){MIDDLE.x + WHEEL_RADIUS + 4, MIDDLE.y + 4};
    ride[count++] = goal;
    draft_disc(draft, MIDDLE, draft_scale(draft, 9, 13));
    draft_start(draft, start, 0);
    draft_goal(draft, goal, GOAL_RADIUS, 0);
    draft_curve(draft, ride, count);
    for (int i = 0; i < 3; i++) {
        draft_gem(draft, ride[2 + 2 * i + draft_pick(draft, 0, 1)]);
    }
    for (int i = 0; i < 4; i++) {
        draft_disc(draft, (Vector){i % 2 == 0 ? 40 : 120, i < 2 ? 0 : PLANE_HEIGHT}, 16);
    }
    const int spin = 5 * real_round(pace / 5) * (draft->flips_across == draft->flips_down ? 1 : -1);
    draft_add(draft, (Element){.kind = ELEMENT_ROTOR,
                               .values = {MIDDLE.x, MIDDLE.y, WHEEL_RADIUS, 0, spin, arms}});
}
