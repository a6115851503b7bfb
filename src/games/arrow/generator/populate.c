#include "games/arrow/generator/populate.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/generator/route.h"

#define DETOUR_LEAST 9.0 /* from the route to a key, or to the first gem */
#define SHORTCUT_SAVING 60.0
#define PATROL_RADIUS 4.0
#define ROTOR_REACH_LEAST 10.0

/* The line from end to end of a box, along its longer side, less `inset` at each end. */
static Segment spine_of(Box box, double inset)
{
    const Vector centre = box_centre(box);
    const Vector half = box.width > box.height ? (Vector){box.width / 2 - inset, 0}
                                               : (Vector){0, box.height / 2 - inset};
    return (Segment){vector_subtract(centre, half), vector_add(centre, half)};
}

/* A loop just inside `box`, with its corners cut. A large square has a disc in it, and so is cut
 * to a regular octagon. */
static void walk_round(Element *patrol, Box box, bool is_reversed)
{
    static const Vector CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const double cut = box.width == box.height && box.width > 36 ? real_floor(0.29 * box.width) : 4;
    const Vector centre = box_centre(box);
    for (int i = 0; i < 8; i++) {
        const Vector corner = CORNERS[i / 2];
        const bool is_on_side = (i + i / 2) % 2 == 0;
        const Vector offset = {corner.x * (box.width / 2 - (is_on_side ? 0 : cut)),
                               corner.y * (box.height / 2 - (is_on_side ? cut : 0))};
        patrol->route[is_reversed ? 7 - i : i] = vector_add(centre, offset);
    }
    patrol->route_count = 8;
    patrol->values[0] = patrol->route[7].x;
    patrol->values[1] = patrol->route[7].y;
}

static bool add_patrol(Draft *draft, const Route *route)
{
    const int speed = 2 * draft_scale(draft, 12, 21);
    const int phase = 5 * draft_pick(draft, 0, 19);
    const bool is_reversed = random_chance(draft->random, 0.5);
    Element patrol = {.kind = ELEMENT_PATROL, .values = {0, 0, PATROL_RADIUS, speed, phase}};
    Box box;
    if (route_claim(route, draft, &draft->orbits, 0, 0, &box)) {
        walk_round(&patrol, box, is_reversed);
    } else if (route_claim(route, draft, &draft->rooms, 0, 0, &box)) {
        const Segment beat = spine_of(box, PATROL_RADIUS + 2);
        patrol.values[0] = beat.from.x;
        patrol.values[1] = beat.from.y;
        patrol.values[2] += real_min(box.width, box.height) >= 32 ? 2 : 0;
        patrol.route[patrol.route_count++] = beat.to;
    } else {
        return false;
    }
    draft_add(draft, patrol);
    return true;
}

static bool has_pickup_near(const Level *level, Vector point)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_is_pickup(element) && element_distance(element, point, (Moment){0}) < THIN) {
            return true;
        }
    }
    return false;
}

static bool add_rotor(Draft *draft, const Route *route)
{
    Box room;
    if (!route_claim(route, draft, &draft->rooms, 26, 0, &room)) {
        return false;
    }
    const Vector hub = box_centre(room);
    /* A wall may bulge into a room. */
    const double clearance = real_floor(level_wall_clearance(draft->level, (Segment){hub, hub}));
    const double reach =
        real_min(real_min(room.width, room.height) / 2, clearance + ARROW_RADIUS) - 2;
    if (reach < ROTOR_REACH_LEAST || has_pickup_near(draft->level, hub)) {
        return false;
    }
    const int angle = 45 * draft_pick(draft, 0, 3);
    const int pace = 5 * draft_scale(draft, 11, 18);
    const int spin = random_chance(draft->random, 0.5) ? pace : -pace;
    const int arms = reach > 20 ? draft_scale(draft, 3, 4) : 2;
    draft_add(draft,
              (Element){.kind = ELEMENT_ROTOR, .values = {hub.x, hub.y, reach, angle, spin, arms}});
    return true;
}

static bool add_gate(Draft *draft, const Route *route)
{
    Box doorway;
    if (!route_claim(route, draft, &draft->doorways, 0, 0, &doorway)) {
        return false;
    }
    const Segment beam = spine_of(doorway, 0);
    const double shut = draft_scale(draft, 6, 10) / 10.0;
    const double open = draft_scale(draft, 14, 10) / 10.0;
    const int phase = 10 * draft_pick(draft, 0, 9);
    draft_add(draft, (Element){.kind = ELEMENT_GATE,
                               .values = {beam.from.x, beam.from.y, beam.to.x, beam.to.y, shut,
                                          open, phase}});
    return true;
}

static bool add_door(Draft *draft, const Route *route)
{
    const int letter = 1 + level_count(draft->level, ELEMENT_DOOR);
    const Element key = {.kind = ELEMENT_KEY, .values = {0, 0, letter}};
    Box box;
    if (!route_claim(route, draft, &draft->doorways, 0, route->count / 2, &box) ||
        !route_add_pickup(route, draft, key, DETOUR_LEAST, route_nearest(route, box_centre(box)))) {
        return false;
    }
    draft_add(draft, (Element){.kind = ELEMENT_DOOR,
                               .values = {box.x, box.y, box.width, box.height, letter}});
    return true;
}

/* The first faces against the route, and so closes it; the next goes with it. */
static bool add_oneway(Draft *draft, const Route *route)
{
    Box box;
    if (!route_claim(route, draft, &draft->doorways, 0, 0, &box)) {
        return false;
    }
    const Vector centre = box_centre(box);
    const Segment step = route->steps[route_nearest(route, centre)];
    const Vector way = vector_subtract(step.to, step.from);
    const bool is_flat = box.width > box.height;
    const bool is_against = level_count(draft->level, ELEMENT_ONEWAY) % 2 == 0;
    const bool is_backward = ((is_flat ? way.y : way.x) > 0) == is_against;
    const int heading = (is_flat ? 90 : 0) + (is_backward ? 180 : 0);
    const double radius = real_max(box.width, box.height) / 2;
    draft_add(draft,
              (Element){.kind = ELEMENT_ONEWAY, .values = {centre.x, centre.y, radius, heading}});
    return true;
}

static bool add_zone(Draft *draft, const Route *route)
{
    Box box;
    if (!route_claim(route, draft, &draft->rooms, 16, 0, &box)) {
        return false;
    }
    const ElementKind kind = random_chance(draft->random, 0.5) ? ELEMENT_FAST : ELEMENT_SLOW;
    draft_add(draft, (Element){.kind = kind, .values = {box.x, box.y, box.width, box.height}});
    return true;
}

/* One kind of thing to add, and how many when it is the lead. Otherwise it gets half. */
typedef struct {
    bool (*add)(Draft *draft, const Route *route);
    Feature feature;
    int easy;
    int hard;
} Addition;

/* Returns false if there is room for none of the lead. */
static bool fit(Draft *draft, const Route *route, const Addition *addition)
{
    if (!draft_has(draft, addition->feature)) {
        return true;
    }
    const bool is_lead = addition->feature == draft->lead;
    const int full = draft_scale(draft, addition->easy, addition->hard);
    int count = 0;
    while (count < (is_lead ? full : (full + 1) / 2) && addition->add(draft, route)) {
        count++;
    }
    return count > 0 || !is_lead;
}

void populate_headings(Level *level, const Plan *plan)
{
    int arrow = 0;
    for (int i = 0; i < level->element_count; i++) {
        if (level->elements[i].kind == ELEMENT_START) {
            const double angle = angle_of(path_place_at(&plan->paths[arrow++], 0).tangent);
            level->elements[i].values[START_HEADING] = 90 * real_round(angle / ANGLE_QUARTER_TURN);
        }
    }
}

static int count_gems(Draft *draft)
{
    if (draft->is_short) {
        return draft_pick(draft, 1, 3);
    }
    const bool is_about_gems = draft->lead == FEATURE_PLAIN || draft->lead == FEATURE_NOCROSS;
    return is_about_gems ? draft_scale(draft, 3, 6) : draft_scale(draft, 2, 3);
}

bool populate_pickups(Draft *draft, const Plan *plan)
{
    Route route;
    route_trace(&route, draft->level, plan);
    populate_headings(draft->level, plan);
    draft->level->forbids_crossing = draft_has(draft, FEATURE_NOCROSS);

    const Element gem = {.kind = ELEMENT_GEM};
    if (!fit(draft, &route, &(Addition){add_door, FEATURE_DOOR, 1, 2}) ||
        !route_add_pickup(&route, draft, gem, DETOUR_LEAST, route.count)) {
        return false;
    }
    const int gems = count_gems(draft);
    for (int i = 1; i < gems; i++) {
        route_add_pickup(&route, draft, gem, 0, route.count);
    }
    return true;
}

bool populate_shortcut(Draft *draft, const Plan *plan)
{
    Route route;
    route_trace(&route, draft->level, plan);
    return route_add_shortcut(&route, draft, SHORTCUT_SAVING);
}

bool populate_oneways(Draft *draft, const Plan *plan)
{
    Route route;
    route_trace(&route, draft->level, plan);
    return fit(draft, &route, &(Addition){add_oneway, FEATURE_ONEWAY, 2, 3});
}

bool populate_hazards(Draft *draft, const Plan *plan)
{
    static const Addition ADDITIONS[] = {
        {add_rotor, FEATURE_ROTOR, 1, 3},
        {add_patrol, FEATURE_PATROL, 2, 4},
        {add_gate, FEATURE_GATE, 2, 4},
    };
    Route route;
    route_trace(&route, draft->level, plan);
    if (!fit(draft, &route, &(Addition){add_zone, FEATURE_ZONE, 1, 2})) {
        return false;
    }
    /* The lead has the first choice of places. */
    for (int is_lead = 1; is_lead >= 0; is_lead--) {
        for (size_t i = 0; i < COUNT_OF(ADDITIONS); i++) {
            if ((ADDITIONS[i].feature == draft->lead) == is_lead &&
                !fit(draft, &route, &ADDITIONS[i])) {
                return false;
            }
        }
    }
    return true;
}
