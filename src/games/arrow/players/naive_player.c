#include "games/arrow/players/players.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/solver/distances.h"

enum {
    STOPS_MAX = NAIVE_PICKUPS_MAX + LEVEL_ARROWS_MAX,
    KEY_SETS = COST_MAP_ALL_KEYS + 1,
};

static const Caution CAUTIONS[NAIVE_STYLES] = {[NAIVE_TIGHT] = {1, 1}, [NAIVE_ROOMY] = {1.8, 5}};

/* A set of a tour's stops: bit `1U << stop` for each. */
typedef unsigned Stops;

/* The best way to go on from some point of a tour. */
typedef struct {
    uint8_t next;
    float length; /* to the end of the tour */
} Onward;

/* One journey that stands for all the arrows': from each one's goal it goes on at the next one's
 * start. So the best tour also shares out the pickups. */
typedef struct {
    Level walls; /* and doors */
    CostMap map;
    int pickup_count;
    int stop_count;
    const Element *stops[STOPS_MAX]; /* the pickups, and then the goals */
    Vector starts[LEVEL_ARROWS_MAX];
    Distances *distances[STOPS_MAX][KEY_SETS]; /* each is measured when it is first wanted */
    Onward *onward;                            /* by the stops made, and the last of them */
} Tour;

/* A point of a tour. */
typedef struct {
    Stops made;
    int last;
    int arrow;
    Vector at;
    Letters keys;
} TourPoint;

static void list_stops(Tour *tour, const Level *level)
{
    for (int i = 0; i < level->element_count && tour->pickup_count < NAIVE_PICKUPS_MAX; i++) {
        if (element_is_pickup(&level->elements[i])) {
            tour->stops[tour->pickup_count++] = &level->elements[i];
        }
    }
    tour->stop_count = tour->pickup_count;
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        tour->starts[arrow] = level_start(level, arrow);
        tour->stops[tour->stop_count++] = level_goal(level, arrow);
    }
}

static Tour *tour_create(const Level *level, Caution caution)
{
    Tour *const tour = memory_zeroed(1, sizeof *tour);
    list_stops(tour, level);
    tour->onward =
        memory_zeroed((size_t)tour->stop_count << tour->stop_count, sizeof *tour->onward);
    tour->walls = *level;
    const KindSet lone_goal = level_count(level, ELEMENT_START) == 1 ? 1U << ELEMENT_GOAL : 0;
    level_remove(&tour->walls,
                 ~(element_kinds(HAZARD_FIXED) | element_kinds(HAZARD_LOCKED) | lone_goal));
    cost_map_begin(&tour->map, &tour->walls, caution);
    cost_map_finish(&tour->map);
    return tour;
}

static void tour_destroy(Tour *tour)
{
    for (int i = 0; i < STOPS_MAX * KEY_SETS; i++) {
        free(tour->distances[i / KEY_SETS][i % KEY_SETS]);
    }
    free(tour->onward);
    free(tour);
}

static const Distances *distances_to(Tour *tour, int stop, Letters keys)
{
    Distances **const distances = &tour->distances[stop][keys];
    if (*distances == NULL) {
        *distances = memory_zeroed(1, sizeof **distances);
        distances_clear(*distances);
        distances_measure(*distances, &tour->map, tour->stops[stop], keys);
    }
    return *distances;
}

/* Whether the tour goes on from `stop` with another arrow. */
static bool hands_over(const Tour *tour, int stop)
{
    return stop >= tour->pickup_count && stop + 1 < tour->stop_count;
}

static Vector place_after(const Tour *tour, int stop)
{
    return hands_over(tour, stop) ? tour->starts[stop - tour->pickup_count + 1]
                                  : element_position(tour->stops[stop]);
}

static TourPoint go_to(const Tour *tour, TourPoint point, int stop)
{
    return (TourPoint){.made = point.made | 1U << stop,
                       .last = stop,
                       .arrow = point.arrow + hands_over(tour, stop),
                       .at = place_after(tour, stop),
                       .keys = point.keys | element_keys(tour->stops[stop])};
}

static bool is_finished(const Tour *tour, TourPoint point)
{
    return point.made == (1U << tour->stop_count) - 1;
}

/* An arrow may make for any pickup that is left, or its own goal. The last must leave none. */
static bool may_go_to(const Tour *tour, TourPoint point, int stop)
{
    if (stop == tour->stop_count - 1) {
        return point.made == (1U << stop) - 1;
    }
    return stop < tour->pickup_count ? (point.made >> stop & 1) == 0
                                     : stop == tour->pickup_count + point.arrow;
}

static Onward *onward_from(const Tour *tour, TourPoint point)
{
    return &tour->onward[point.made * (size_t)tour->stop_count + (size_t)point.last];
}

/* The ways on from every later point must be known. */
static void choose_onward(Tour *tour, TourPoint point)
{
    Onward best = {.length = HUGE_VALF};
    for (int stop = 0; stop < tour->stop_count; stop++) {
        if (may_go_to(tour, point, stop)) {
            const double leg = distances_at(distances_to(tour, stop, point.keys), point.at);
            const float length = (float)leg + onward_from(tour, go_to(tour, point, stop))->length;
            best = length < best.length ? (Onward){(uint8_t)stop, length} : best;
        }
    }
    *onward_from(tour, point) = best;
}

/* Works back from the end, as a set of stops is a greater number than any of its parts. */
static void plan_tour(Tour *tour, TourPoint start)
{
    for (Stops made = (1U << (tour->stop_count - 1)) - 1; made > 0; made--) {
        TourPoint point = start;
        for (int stop = 0; stop < tour->stop_count; stop++) {
            point = (made >> stop & 1) != 0 ? go_to(tour, point, stop) : point;
        }
        for (point.last = 0; point.last < tour->stop_count; point.last++) {
            if ((made >> point.last & 1) != 0) {
                point.at = place_after(tour, point.last);
                choose_onward(tour, point);
            }
        }
    }
    choose_onward(tour, start);
}

/* What is in the way on one leg of a tour. */
typedef struct {
    const Level *walls;
    Letters keys;
    const Element *early_goal; /* which would end the flight too soon; or NULL */
} TourLeg;

static double room_on_leg(const void *context, Segment segment)
{
    const TourLeg *const leg = context;
    const Moment moment = {.keys = leg->keys};
    const double room = level_clearance(leg->walls, segment, moment);
    return leg->early_goal == NULL
               ? room
               : real_min(room, GOAL_TYPE.distance(leg->early_goal, segment, moment));
}

static void draw_tour(Tour *tour, TourPoint point, Plan *plan)
{
    while (!is_finished(tour, point)) {
        const int stop = onward_from(tour, point)->next;
        const Element *const goal = tour->stops[tour->pickup_count + point.arrow];
        const TourLeg leg = {&tour->walls, point.keys, stop < tour->pickup_count ? goal : NULL};
        Path *const path = &plan->paths[point.arrow];
        distances_draw_taut(distances_to(tour, stop, point.keys), &tour->map,
                            &(Obstacles){room_on_leg, &leg}, path);
        path_add(path, path->points[path->count - 1]);
        point = go_to(tour, point, stop);
    }
}

bool naive_player_draw(const Level *level, NaiveStyle style, Plan *plan)
{
    Tour *const tour = tour_create(level, CAUTIONS[style]);
    /* It trusts that the others of a flock will have opened its doors in time. */
    const bool is_flock = level_count(level, ELEMENT_START) > 1;
    const TourPoint start = {.at = tour->starts[0], .keys = is_flock ? COST_MAP_ALL_KEYS : 0};
    plan_tour(tour, start);
    const bool has_way = onward_from(tour, start)->length < HUGE_VALF;
    plan_begin(plan, level);
    if (has_way) {
        draw_tour(tour, start, plan);
    }
    tour_destroy(tour);
    return has_way;
}

Status naive_player_try(const Level *level)
{
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    Flight flight;
    Status best = {.phase = PHASE_LOST};
    for (NaiveStyle style = 0; style < NAIVE_STYLES; style++) {
        if (naive_player_draw(level, style, plan)) {
            const Status status = flight_run(&flight, level, plan);
            best = status.stars > best.stars ? status : best;
        }
    }
    free(plan);
    return best;
}
