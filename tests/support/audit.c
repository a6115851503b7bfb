#include "support/audit.h"

#include <stdlib.h>

#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/players/players.h"
#include "games/arrow/solver/solver.h"
#include "support/arrow_player.h"

enum {
    PIN_SEARCHES = 40
};
#define SLOPE_STEP 0.01 /* units */
#define FACING (-0.95)  /* the cosine between the ways out of two walls that face each other */

static Status fly(const Level *level, const Plan *plan)
{
    Flight flight;
    return flight_run(&flight, level, plan);
}

Status audit_solution(const Level *level)
{
    Plan plan;
    plan_from_solution(&plan, level);
    return fly(level, &plan);
}

Status audit_straight(const Level *level)
{
    Plan plan;
    plan_begin(&plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        (void)path_add(&plan.paths[arrow], element_position(level_goal(level, arrow)));
    }
    return fly(level, &plan);
}

Status audit_shortest(const Level *level)
{
    Plan plan;
    return solver_shortest(level, &plan) ? fly(level, &plan) : (Status){.phase = PHASE_LOST};
}

static bool is_fixed(const Element *element)
{
    return element_type(element->kind)->hazard == HAZARD_FIXED;
}

/* The plane's edge counts as the wall after the last element. */
static double distance_to_wall(const Level *level, int wall, Vector point)
{
    if (wall == level->element_count) {
        return level_edge_clearance((Segment){point, point}) + ARROW_RADIUS;
    }
    const Element *element = &level->elements[wall];
    return is_fixed(element) ? element_distance(element, point, (Moment){0}) : HUGE_VAL;
}

static Vector away_from_wall(const Level *level, int wall, Vector point)
{
    const double here = distance_to_wall(level, wall, point);
    const Vector right = {point.x + SLOPE_STEP, point.y};
    const Vector below = {point.x, point.y + SLOPE_STEP};
    return vector_unit((Vector){distance_to_wall(level, wall, right) - here,
                                distance_to_wall(level, wall, below) - here});
}

/* The least distance between two walls that face each other across `point`. */
static double gap_across(const Level *level, Vector point)
{
    double least = HUGE_VAL;
    for (int a = 0; a <= level->element_count; a++) {
        const double first = distance_to_wall(level, a, point);
        for (int b = 0; first < AUDIT_GAP_MIN && b < a; b++) {
            const double gap = first + distance_to_wall(level, b, point);
            if (gap < least && vector_dot(away_from_wall(level, a, point),
                                          away_from_wall(level, b, point)) < FACING) {
                least = gap;
            }
        }
    }
    return least;
}

bool audit_finds_narrow_gap(const Level *level, Vector *place)
{
    for (int y = 0; y < PLANE_HEIGHT; y++) {
        for (int x = 0; x < PLANE_WIDTH; x++) {
            *place = (Vector){x + 0.5, y + 0.5};
            const double room = level_wall_clearance(level, (Segment){*place, *place});
            if (room >= 0 && room + ARROW_RADIUS < AUDIT_GAP_MIN / 2.0 &&
                gap_across(level, *place) < AUDIT_GAP_MIN - SLOPE_STEP) {
                return true;
            }
        }
    }
    return false;
}

static void drag_shakily(ArrowPlayer *player, const ShakyHand *hand, int arrow, Random *random)
{
    Stroke reports = {0};
    shaky_hand_drag(hand, arrow, SHAKE_USUAL, random, &reports);
    for (int i = 0; i < reports.count; i++) {
        arrow_player_point(player, i == 0 ? EVENT_PRESS : EVENT_DRAG, reports.points[i]);
    }
    arrow_player_point(player, EVENT_RELEASE, reports.points[reports.count - 1]);
}

Tries audit_shaken(const Level *level)
{
    Buffer text = {0};
    level_write(level, &text);
    Plan plan;
    plan_from_solution(&plan, level);
    ArrowPlayer *player = arrow_player_create(buffer_text(&text));
    ShakyHand *hand = shaky_hand_create(level, &plan);
    Tries tries = {0, 0};
    for (uint64_t seed = 1; seed <= AUDIT_TRIES; seed++) {
        Random random = random_seeded(seed);
        for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
            drag_shakily(player, hand, arrow, &random);
        }
        const Status status = arrow_player_finish(player);
        tries.clears += status.phase == PHASE_WON;
        tries.perfect += status.stars == 3;
        arrow_player_retry(player);
    }
    shaky_hand_destroy(hand);
    free(player);
    buffer_release(&text);
    return tries;
}

int audit_shaken_clears(const Level *level)
{
    return audit_shaken(level).clears;
}

/* Where the pins go along one arrow's solution: rising distances, from 0 to its length. */
typedef struct {
    int count;
    double distances[AUDIT_PINS_MAX + 1];
} Stations;

typedef struct {
    double stray; /* from the straight line between the stations on either side */
    double distance;
    int arrow;
    int index;
} Split;

static Split worst_split(const Plan *plan, const Stations *stations, int arrow, Split worst)
{
    const Path *path = &plan->paths[arrow];
    const double *distances = stations[arrow].distances;
    for (int i = 1; i < stations[arrow].count; i++) {
        const Segment chord = {path_point_at(path, distances[i - 1]),
                               path_point_at(path, distances[i])};
        for (int along = (int)distances[i - 1] + 1; along < distances[i]; along++) {
            const double stray = segment_distance_to_point(chord, path_point_at(path, along));
            if (stray > worst.stray) {
                worst = (Split){stray, along, arrow, i};
            }
        }
    }
    return worst;
}

/* Adds a station where the solution strays furthest from those that there are. */
static void add_station(const Plan *plan, Stations *stations, int arrows)
{
    Split split = {0, 0, 0, 1};
    for (int arrow = 0; arrow < arrows; arrow++) {
        split = worst_split(plan, stations, arrow, split);
    }
    Stations *chosen = &stations[split.arrow];
    for (int i = chosen->count++; i > split.index; i--) {
        chosen->distances[i] = chosen->distances[i - 1];
    }
    chosen->distances[split.index] = split.distance;
}

static void press_often(ArrowPlayer *player, int count, const char *forward, const char *backward)
{
    for (int i = 0; i < abs(count); i++) {
        arrow_player_type(player, count > 0 ? forward : backward);
    }
}

/* From a pin in a portal, the first step takes the pen across to the other mouth. */
static void pin_near(ArrowPlayer *player, Vector point)
{
    arrow_player_type(player, "lh");
    const Vector pen = player->controls.sketches[player->controls.arrow].pen;
    press_often(player, real_round((point.x - pen.x) / PEN_STEP), "l", "h");
    press_often(player, real_round((point.y - pen.y) / PEN_STEP), "j", "k");
    arrow_player_type(player, " ");
}

/* Seed 0 aims at the stations; the others try the places around them, as a player would. */
static bool keys_clear(const char *text, const Plan *plan, const Stations *stations, int seed)
{
    Random random = random_seeded((uint64_t)seed);
    ArrowPlayer *player = arrow_player_create(text);
    for (int arrow = 0; arrow < level_count(&player->state.level, ELEMENT_START); arrow++) {
        for (int i = 1; i < stations[arrow].count; i++) {
            const Vector aim = path_point_at(&plan->paths[arrow], stations[arrow].distances[i]);
            pin_near(player,
                     vector_advance(aim, random_bell_vector(&random, SHAKE_USUAL), seed > 0));
        }
        arrow_player_type(player, "\r");
    }
    const bool is_cleared = arrow_player_finish(player).phase == PHASE_WON;
    free(player);
    return is_cleared;
}

static int count_pins(const char *text, const Plan *plan, int arrows, int seed)
{
    Stations stations[LEVEL_ARROWS_MAX] = {{0}};
    for (int arrow = 0; arrow < arrows; arrow++) {
        stations[arrow] = (Stations){2, {0, path_length(&plan->paths[arrow])}};
    }
    for (int pins = arrows; pins <= AUDIT_PINS_MAX; pins++) {
        if (pins > arrows) {
            add_station(plan, stations, arrows);
        }
        if (keys_clear(text, plan, stations, seed)) {
            return pins;
        }
    }
    return 0;
}

int audit_pins(const Level *level)
{
    Buffer text = {0};
    level_write(level, &text);
    Plan plan;
    plan_from_solution(&plan, level);
    int pins = 0;
    for (int seed = 0; pins == 0 && seed < PIN_SEARCHES; seed++) {
        pins = count_pins(buffer_text(&text), &plan, level_count(level, ELEMENT_START), seed);
    }
    buffer_release(&text);
    return pins;
}
