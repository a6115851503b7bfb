#include "games/arrow/solver/flock.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight.h"
#include "games/arrow/solver/beam.h"
#include "games/arrow/solver/distances.h"
#include "games/arrow/solver/token.h"

enum {
    /* The first arrow is planned before it is known when the others will open its doors. */
    ROUNDS_MAX = 2
};

typedef struct {
    int count;
    Level solos[LEVEL_ARROWS_MAX];
    Letters keys[LEVEL_ARROWS_MAX]; /* those that each is to take */
    Course courses[LEVEL_ARROWS_MAX];
    Chart chart;
    Plan solo_plan;
    Flight flight;
    long work;
} Flock;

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

void flock_strip(Level *level, ElementKind kind)
{
    int kept = 0;
    for (int i = 0; i < level->element_count; i++) {
        if (level->elements[i].kind != kind) {
            level->elements[kept++] = level->elements[i];
        }
    }
    level->element_count = kept;
}

/* The arrow that goes least out of its way for `token`, with every door open but the token's. */
static int nearest_arrow(const Flock *flock, const Element *token)
{
    Distances to_token;
    distances_clear(&to_token);
    distances_measure(&to_token, &flock->chart, token, CHART_ALL_KEYS & ~token_keys(token));
    int nearest = 0;
    double least = HUGE_VAL;
    for (int arrow = 0; arrow < flock->count; arrow++) {
        const Vector start = level_start(&flock->solos[arrow], 0);
        const Vector goal = element_position(level_goal(&flock->solos[arrow], 0));
        const double detour = distances_at(&to_token, start) +
                              vector_distance(element_position(token), goal) -
                              vector_distance(start, goal);
        if (detour < least) {
            least = detour;
            nearest = arrow;
        }
    }
    return nearest;
}

static void share_out_tokens(Flock *flock, const Level *level, Caution caution)
{
    chart_begin(&flock->chart, level, caution);
    chart_finish(&flock->chart);
    for (int arrow = 0; arrow < flock->count; arrow++) {
        flock_strip(&flock->solos[arrow], ELEMENT_GEM);
        flock_strip(&flock->solos[arrow], ELEMENT_KEY);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const token = &level->elements[i];
        if (is_token(token)) {
            const int arrow = nearest_arrow(flock, token);
            level_add(&flock->solos[arrow], token);
            flock->keys[arrow] |= token_keys(token);
        }
    }
}

static bool plan_arrow(Flock *flock, int arrow, const Effort *effort, Path *path)
{
    const Level *const solo = &flock->solos[arrow];
    Traffic traffic = {0};
    Errand errand = {.wants_keys = flock->count > 1};
    for (int other = 0; other < flock->count; other++) {
        if (other != arrow) {
            traffic.courses[traffic.count++] = &flock->courses[other];
            errand.lent |= flock->keys[other];
        }
    }
    chart_begin(&flock->chart, solo, effort->caution);
    if (solo->forbids_crossing) {
        traffic_block(&traffic, &flock->chart);
    }
    chart_finish(&flock->chart);

    Scout scout = {&flock->chart, guide_create(&flock->chart, errand), &traffic, flock->work};
    const bool is_found = beam_search(&scout, effort->width, path);
    flock->work = scout.work;
    guide_destroy(scout.guide);
    if (is_found && flock->count > 1) {
        flock->solo_plan.paths[0] = *path;
        course_record(&flock->courses[arrow], solo, &flock->solo_plan, errand.lent);
    }
    return is_found;
}

static bool plan_round_of_arrows(Flock *flock, const Effort *effort, Plan *plan)
{
    for (int i = 0; i < flock->count; i++) {
        const int arrow = (effort->leader + i) % flock->count;
        if (!plan_arrow(flock, arrow, effort, &plan->paths[arrow])) {
            return false;
        }
    }
    return true;
}

Status flock_search(const Level *level, const Effort *effort, Plan *plan)
{
    Flock *const flock = memory_zeroed(1, sizeof *flock);
    flock->count = level_count(level, ELEMENT_START);
    flock->work = effort->work;
    for (int arrow = 0; arrow < flock->count; arrow++) {
        single_out(level, arrow, &flock->solos[arrow]);
    }
    if (flock->count > 1) {
        share_out_tokens(flock, level, effort->caution);
    }
    for (int arrow = 0; arrow < flock->count; arrow++) {
        if (effort->skips_gems) {
            flock_strip(&flock->solos[arrow], ELEMENT_GEM);
        }
        course_presume(&flock->courses[arrow], level_start(level, arrow), flock->keys[arrow]);
    }

    Status status = {.phase = PHASE_LOST};
    plan_begin(plan, level);
    const int rounds = flock->count > 1 ? ROUNDS_MAX : 1;
    for (int i = 0; i < rounds && status.phase != PHASE_WON; i++) {
        if (!plan_round_of_arrows(flock, effort, plan)) {
            break;
        }
        status = flight_run(&flock->flight, level, plan);
    }
    free(flock);
    return status.phase == PHASE_WON ? status : (Status){.phase = PHASE_LOST};
}
