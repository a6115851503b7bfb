#include "games/arrow/generator/furnish.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/types.h"

enum {
    STEPS_MAX = 200,
    STEP_LENGTH = 4,
};
#define DETOUR_LEAST 9.0  /* from the route to a gem */
#define DETOUR_IDEAL 22.0 /* further than this is no better */
#define SPACING 18.0      /* from a token to another, or to an end */
#define SAFE_DISTANCE 8.0 /* from an end to anywhere that a hazard goes */
#define PATROL_RADIUS 4.0

typedef struct {
    Draft *draft;
    int step_count;
    Segment steps[STEPS_MAX]; /* of the route, in order */
    Places used;
} Furnisher;

static void trace_route(Furnisher *furnisher, const Plan *route)
{
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        const Path *const path = &route->paths[arrow];
        Vector from = path->points[0];
        for (int along = 0; along < path_length(path) && furnisher->step_count < STEPS_MAX;) {
            along += STEP_LENGTH;
            const Segment step = {from, path_point_at(path, along)};
            furnisher->steps[furnisher->step_count++] = step;
            from = step.to;
        }
    }
}

static double distance_to_route(const Furnisher *furnisher, Vector point)
{
    double least = HUGE_VAL;
    for (int i = 0; i < furnisher->step_count; i++)
        least = real_min(least, vector_distance(furnisher->steps[i].to, point));
    return least;
}

/* The index of the first step of the route that comes near `box`, or -1. */
static int first_step_in(const Furnisher *furnisher, Box box)
{
    for (int i = 0; i < furnisher->step_count; i++) {
        if (box_contains(box_grown(box, STEP_LENGTH / 2.0), furnisher->steps[i].to))
            return i;
    }
    return -1;
}

static bool is_landmark(const Element *element)
{
    return element->kind == ELEMENT_START || element->kind == ELEMENT_GOAL ||
           element->kind == ELEMENT_PORTAL;
}

static bool is_free(const Furnisher *furnisher, Box box)
{
    const Level *const level = furnisher->draft->level;
    for (int i = 0; i < level->element_count; i++) {
        const Vector at = element_position(&level->elements[i]);
        if (is_landmark(&level->elements[i]) && box_contains(box_grown(box, SAFE_DISTANCE / 2), at))
            return false;
    }
    for (int i = 0; i < furnisher->used.count; i++) {
        if (box_overlaps(box, furnisher->used.boxes[i]))
            return false;
    }
    return true;
}

/* Claims one of `places`, at random, that is on the route and at least `size` across. */
static bool claim(Furnisher *furnisher, const Places *places, double size, Box *box)
{
    int found = 0;
    for (int i = 0; i < places->count && furnisher->used.count < PLACES_MAX; i++) {
        const Box place = places->boxes[i];
        if (real_min(place.width, place.height) >= size && first_step_in(furnisher, place) >= 0 &&
            is_free(furnisher, place) && random_below(furnisher->draft->random, ++found) == 0)
            *box = place;
    }
    if (found > 0)
        furnisher->used.boxes[furnisher->used.count++] = *box;
    return found > 0;
}

/* The line from end to end of a box, along its longer side, less `inset` at each end. */
static Segment spine_of(Box box, double inset)
{
    const Vector centre = box_centre(box);
    const Vector half = box.width > box.height ? (Vector){box.width / 2 - inset, 0}
                                               : (Vector){0, box.height / 2 - inset};
    return (Segment){vector_subtract(centre, half), vector_add(centre, half)};
}

/* How good a spot is for a token; 0 if it will not do. */
static double spot_merit(const Furnisher *furnisher, Vector spot, double detour_least)
{
    const Level *const level = furnisher->draft->level;
    const double detour = distance_to_route(furnisher, spot);
    if (detour < detour_least || level_wall_clearance(level, (Segment){spot, spot}) < 4)
        return 0;
    double solitude = 3 * SPACING;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const double distance = vector_distance(element_position(element), spot);
        if (is_landmark(element) || element->kind == ELEMENT_GEM || element->kind == ELEMENT_KEY)
            solitude = real_min(solitude, distance);
        else if (element->kind == ELEMENT_ROTOR && distance < SPACING / 2)
            return 0;
    }
    if (solitude < SPACING || level_clearance(level, (Segment){spot, spot}, (Moment){0}) < 3)
        return 0;
    return real_min(detour, DETOUR_IDEAL) + solitude / 2;
}

static bool add_token(Furnisher *furnisher, ElementKind kind, int letter, double detour_least)
{
    Draft *const draft = furnisher->draft;
    Vector best = {0, 0};
    double most = 0;
    for (int i = 0; i < draft->spot_count; i++) {
        const double luck = random_between(draft->random, 1, 2);
        const double merit = luck * spot_merit(furnisher, draft->spots[i], detour_least);
        if (merit > most) {
            most = merit;
            best = draft->spots[i];
        }
    }
    if (most > 0)
        draft_add(draft, (Element){.kind = kind, .values = {best.x, best.y, letter}});
    return most > 0;
}

/* A loop just inside `box`, with its corners cut. */
static void walk_round(Element *patrol, Box box, bool is_reversed)
{
    static const Vector CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const double cut = box.width == box.height && box.width != 36 ? floor(0.29 * box.width) : 4;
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

static bool add_patrol(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    const int speed = 2 * draft_scale(draft, 12, 21);
    const int phase = 5 * draft_pick(draft, 0, 19);
    const bool is_reversed = random_chance(draft->random, 0.5);
    Element patrol = {.kind = ELEMENT_PATROL, .values = {0, 0, PATROL_RADIUS, speed, phase}};
    Box box;
    if (claim(furnisher, &draft->orbits, 0, &box)) {
        walk_round(&patrol, box, is_reversed);
    } else if (claim(furnisher, &draft->rooms, 0, &box)) {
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

static bool add_rotor(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    Box room;
    if (!claim(furnisher, &draft->rooms, 26, &room))
        return false;
    const Vector hub = box_centre(room);
    const double reach = real_min(room.width, room.height) / 2 - 2;
    const int angle = 45 * draft_pick(draft, 0, 3);
    const int pace = 5 * draft_scale(draft, 11, 18);
    const int spin = random_chance(draft->random, 0.5) ? pace : -pace;
    const int arms = reach > 20 ? draft_scale(draft, 3, 4) : 2;
    draft_add(draft,
              (Element){.kind = ELEMENT_ROTOR, .values = {hub.x, hub.y, reach, angle, spin, arms}});
    return true;
}

static bool add_gate(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    Box doorway;
    if (!claim(furnisher, &draft->doorways, 0, &doorway))
        return false;
    const Segment beam = spine_of(doorway, 0);
    const double shut = draft_scale(draft, 8, 12) / 10.0;
    const double open = draft_scale(draft, 14, 9) / 10.0;
    const int phase = 10 * draft_pick(draft, 0, 9);
    draft_add(draft, (Element){.kind = ELEMENT_GATE,
                               .values = {beam.from.x, beam.from.y, beam.to.x, beam.to.y, shut,
                                          open, phase}});
    return true;
}

static bool add_door(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    const int letter = 1 + level_count(draft->level, ELEMENT_DOOR);
    Box box;
    if (!claim(furnisher, &draft->doorways, 0, &box) ||
        !add_token(furnisher, ELEMENT_KEY, letter, DETOUR_LEAST))
        return false;
    draft_add(draft, (Element){.kind = ELEMENT_DOOR,
                               .values = {box.x, box.y, box.width, box.height, letter}});
    return true;
}

/* The first faces against the route, and so closes it; the next goes with it. */
static bool add_oneway(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    Box box;
    if (!claim(furnisher, &draft->doorways, 0, &box))
        return false;
    const Vector centre = box_centre(box);
    const Segment step = furnisher->steps[first_step_in(furnisher, box)];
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

static bool add_zone(Furnisher *furnisher)
{
    Draft *const draft = furnisher->draft;
    Box box;
    if (!claim(furnisher, &draft->rooms, 16, &box))
        return false;
    const ElementKind kind = random_chance(draft->random, 0.5) ? ELEMENT_FAST : ELEMENT_SLOW;
    draft_add(draft, (Element){.kind = kind, .values = {box.x, box.y, box.width, box.height}});
    return true;
}

/* Adds some of one feature, and more if it is the lead. Returns false if there is room for none. */
static bool add_feature(Furnisher *furnisher, Feature feature, bool is_lead)
{
    static const struct {
        bool (*add)(Furnisher *furnisher);
        int easy;
        int hard;
    } FITTINGS[FEATURE_COUNT] = {
        [FEATURE_PATROL] = {add_patrol, 2, 4}, [FEATURE_GATE] = {add_gate, 2, 4},
        [FEATURE_DOOR] = {add_door, 1, 2},     [FEATURE_ROTOR] = {add_rotor, 1, 3},
        [FEATURE_ONEWAY] = {add_oneway, 2, 3}, [FEATURE_ZONE] = {add_zone, 1, 2},
    };
    if (FITTINGS[feature].add == NULL)
        return true;
    const int full = draft_scale(furnisher->draft, FITTINGS[feature].easy, FITTINGS[feature].hard);
    const int wanted = is_lead ? full : (full + 1) / 2;
    int count = 0;
    while (count < wanted && FITTINGS[feature].add(furnisher))
        count++;
    return count > 0;
}

static void face_starts(Level *level, const Plan *route)
{
    int arrow = 0;
    for (int i = 0; i < level->element_count; i++) {
        if (level->elements[i].kind == ELEMENT_START) {
            const double angle = angle_of(path_place_at(&route->paths[arrow++], 0).tangent);
            level->elements[i].values[START_HEADING] = 90 * real_round(angle / ANGLE_QUARTER_TURN);
        }
    }
}

bool furnish(Draft *draft, const Plan *route, Feature lead)
{
    Furnisher furnisher = {.draft = draft};
    trace_route(&furnisher, route);
    face_starts(draft->level, route);
    draft->level->forbids_crossing = draft_has(draft, FEATURE_NOCROSS);
    if (!add_feature(&furnisher, lead, true))
        return false;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (feature != lead && draft_has(draft, feature))
            add_feature(&furnisher, feature, false);
    }
    /* A change of speed means nothing unless there is something to be on time for. */
    const Level *const level = draft->level;
    if (level_count(level, ELEMENT_FAST) + level_count(level, ELEMENT_SLOW) > 0 &&
        level_count(level, ELEMENT_GATE) == 0 && !add_gate(&furnisher))
        return false;

    if (!add_token(&furnisher, ELEMENT_GEM, 0, DETOUR_LEAST))
        return false;
    const int gems = draft_scale(draft, 2, 3) + (lead == FEATURE_PLAIN || lead == FEATURE_NOCROSS);
    for (int i = 1; i < gems; i++)
        add_token(&furnisher, ELEMENT_GEM, 0, 0);
    return true;
}
