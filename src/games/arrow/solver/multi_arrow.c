#include "games/arrow/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/solver/distances.h"
#include "games/arrow/solver/search_step.h"

enum {
    /* The first arrow is planned before it is known when the others will open its doors. */
    ROUNDS_MAX = 2
};

typedef struct {
    int count;
    Level solos[LEVEL_ARROWS_MAX];
    Letters keys[LEVEL_ARROWS_MAX]; /* those that each is to take */
    Timeline timelines[LEVEL_ARROWS_MAX];
    CostMap map;
    Plan solo_plan;
    Flight flight;
    long work;
} MultiArrowSearch;

/* Makes `solo` the level as one arrow has it: without the other starts and their goals. */
static void single_out(const Level *level, int arrow, Level *solo)
{
    const Element *const start = level_find(level, ELEMENT_START, arrow);
    *solo = *level;
    solo->element_count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const int letter = element_letter(element);
        const bool is_other_start = element->kind == ELEMENT_START && element != start;
        const bool is_other_goal = element->kind == ELEMENT_GOAL && letter != 0 &&
                                   letter != level_arrow_letter(level, arrow);
        if (!is_other_start && !is_other_goal) {
            solo->elements[solo->element_count++] = *element;
        }
    }
}

/* The arrow that goes least out of its way for `pickup`, with every door open but the pickup's. */
static int nearest_arrow(const MultiArrowSearch *search, const Element *pickup)
{
    Distances to_pickup;
    distances_clear(&to_pickup);
    distances_measure(&to_pickup, &search->map, pickup, COST_MAP_ALL_KEYS & ~element_keys(pickup));
    int nearest = 0;
    double least = HUGE_VAL;
    for (int arrow = 0; arrow < search->count; arrow++) {
        const Vector start = level_start(&search->solos[arrow], 0);
        const Vector goal = element_position(level_goal(&search->solos[arrow], 0));
        const double detour = distances_at(&to_pickup, start) +
                              vector_distance(element_position(pickup), goal) -
                              vector_distance(start, goal);
        if (detour < least) {
            least = detour;
            nearest = arrow;
        }
    }
    return nearest;
}

static void share_out_pickups(MultiArrowSearch *search, const Level *level, Caution caution)
{
    cost_map_begin(&search->map, level, caution);
    cost_map_finish(&search->map);
    for (int arrow = 0; arrow < search->count; arrow++) {
        level_remove(&search->solos[arrow], PICKUP_KINDS);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const pickup = &level->elements[i];
        if (element_is_pickup(pickup)) {
            const int arrow = nearest_arrow(search, pickup);
            level_add(&search->solos[arrow], pickup);
            search->keys[arrow] |= element_keys(pickup);
        }
    }
}

static bool plan_arrow(MultiArrowSearch *search, int arrow, const Effort *effort, Path *path)
{
    const Level *const solo = &search->solos[arrow];
    OtherArrows others = {0};
    Task task = {.wants_keys = search->count > 1};
    for (int other = 0; other < search->count; other++) {
        if (other != arrow) {
            others.timelines[others.count++] = &search->timelines[other];
            task.lent |= search->keys[other];
        }
    }
    cost_map_begin(&search->map, solo, effort->caution);
    if (solo->forbids_crossing) {
        other_arrows_block(&others, &search->map);
    }
    cost_map_finish(&search->map);

    SearchContext context = {&search->map, estimator_create(&search->map, task), &others,
                             search->work, effort->is_steady};
    const bool is_found = beam_search(&context, effort->width, path);
    search->work = context.work;
    estimator_destroy(context.estimator);
    if (is_found && search->count > 1) {
        search->solo_plan.paths[0] = *path;
        timeline_record(&search->timelines[arrow], solo, &search->solo_plan, task.lent);
    }
    return is_found;
}

static bool plan_each_arrow(MultiArrowSearch *search, const Effort *effort, Plan *plan)
{
    for (int i = 0; i < search->count; i++) {
        const int arrow = (effort->leader + i) % search->count;
        if (!plan_arrow(search, arrow, effort, &plan->paths[arrow])) {
            return false;
        }
    }
    return true;
}

Status multi_arrow_search(const Level *level, const Effort *effort, Plan *plan)
{
    MultiArrowSearch *const search = memory_zeroed(1, sizeof *search);
    search->count = level_count(level, ELEMENT_START);
    search->work = effort->work;
    for (int arrow = 0; arrow < search->count; arrow++) {
        single_out(level, arrow, &search->solos[arrow]);
    }
    if (search->count > 1) {
        share_out_pickups(search, level, effort->caution);
    }
    for (int arrow = 0; arrow < search->count; arrow++) {
        if (effort->skips_gems) {
            level_remove(&search->solos[arrow], 1U << ELEMENT_GEM);
        }
        timeline_presume(&search->timelines[arrow], level_start(level, arrow), search->keys[arrow]);
    }

    Status status = {.phase = PHASE_LOST};
    plan_begin(plan, level);
    const int rounds = search->count > 1 ? ROUNDS_MAX : 1;
    for (int i = 0; i < rounds && status.phase != PHASE_WON; i++) {
        if (!plan_each_arrow(search, effort, plan)) {
            break;
        }
        status = flight_run(&search->flight, level, plan);
    }
    free(search);
    return status.phase == PHASE_WON ? status : (Status){.phase = PHASE_LOST};
}
