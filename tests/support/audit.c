#include "support/audit.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/solver.h"
#include "support/desk.h"

enum {
    PIN_SEARCHES = 40
};
#define SHAKE 1.0         /* units */
#define SHAKE_LENGTH 12.0 /* units along the line between independent shakes */
#define HAND_STEP 0.5     /* units between looks at which cell the hand is in */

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

static Vector random_shake(Random *random)
{
    const double x = random_bell(random);
    const double y = random_bell(random);
    return vector_scale((Vector){x, y}, SHAKE);
}

/* Blending by sine and cosine keeps the deviation the same all along. */
static Vector blend_shakes(Vector from, Vector to, double share)
{
    const Vector weights = angle_direction(ANGLE_QUARTER_TURN * share * share * (3 - 2 * share));
    return vector_advance(vector_scale(from, weights.x), to, weights.y);
}

static void drag_shakily(Desk *desk, const Path *path, Random *random)
{
    const int steps = (int)ceil(path_length(path) / HAND_STEP);
    const int period = real_round(SHAKE_LENGTH / HAND_STEP);
    Vector from = {0, 0};
    Vector to = random_shake(random);
    Vector hand = {0, 0};
    for (int step = 0; step <= steps; step++) {
        if (step % period == 0) {
            from = to;
            to = random_shake(random);
        }
        const Vector shake = blend_shakes(from, to, (double)(step % period) / period);
        hand = vector_add(path_point_at(path, step * HAND_STEP), shake);
        desk_point(desk, step == 0 ? EVENT_PRESS : EVENT_DRAG, hand);
    }
    desk_point(desk, EVENT_RELEASE, hand);
}

int audit_shaken_clears(const Level *level)
{
    Buffer text = {0};
    level_write(level, &text);
    Plan plan;
    plan_from_solution(&plan, level);
    Desk *desk = desk_create(buffer_text(&text));
    int clears = 0;
    for (uint64_t seed = 1; seed <= AUDIT_TRIES; seed++) {
        Random random = random_seeded(seed);
        for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
            drag_shakily(desk, &plan.paths[arrow], &random);
        }
        clears += desk_finish(desk).phase == PHASE_WON;
        desk_retry(desk);
    }
    free(desk);
    buffer_release(&text);
    return clears;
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

static void press_often(Desk *desk, int count, const char *forward, const char *backward)
{
    for (int i = 0; i < abs(count); i++) {
        desk_type(desk, count > 0 ? forward : backward);
    }
}

static void pin_near(Desk *desk, Vector point)
{
    const Vector pen = desk->controls.sketches[desk->controls.arrow].pen;
    press_often(desk, real_round((point.x - pen.x) / PEN_STEP), "l", "h");
    press_often(desk, real_round((point.y - pen.y) / PEN_STEP), "j", "k");
    desk_type(desk, " ");
}

/* Seed 0 aims at the stations; the others try the places around them, as a player would. */
static bool keys_clear(const char *text, const Plan *plan, const Stations *stations, int seed)
{
    Random random = random_seeded((uint64_t)seed);
    Desk *desk = desk_create(text);
    for (int arrow = 0; arrow < level_count(&desk->state.level, ELEMENT_START); arrow++) {
        for (int i = 1; i < stations[arrow].count; i++) {
            const Vector aim = path_point_at(&plan->paths[arrow], stations[arrow].distances[i]);
            pin_near(desk, vector_advance(aim, random_shake(&random), seed > 0));
        }
        desk_type(desk, "\r");
    }
    const bool is_cleared = desk_finish(desk).phase == PHASE_WON;
    free(desk);
    return is_cleared;
}

static int count_pins(const char *text, const Plan *plan, int arrows, int seed)
{
    Stations stations[LEVEL_ARROWS_MAX];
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
