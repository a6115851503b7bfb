#include "games/arrow/solver/search_step.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"

enum {
    DEPTH_MAX = 400, /* steps: a path of 2,000 units */
    SLOTS_FOR_WIDTH = 128,
    SECTORS = 8,
    TRAIL_SPARED = 2, /* steps that an arrow is too near the end of to cross */
};
#define PLACE_SIZE 3.0
#define REVISIT_COST 1.5     /* drives the search out of a dead end */
#define SETTING_OFF_COST 1.0 /* a radian, for leaving by another way than the arrow faces */

static const int TURNS[] = {0, 1, -1, 3, -3, 6, -6};

/* Steps that end at about the same place, heading and state are alike, and only the best of
 * them is kept at each depth. Kinds that hash alike share a slot, which costs only variety. */
typedef struct {
    int depth; /* at which `candidate` was offered */
    int candidate;
    int visits; /* the number of depths at which such a step was kept */
} Slot;

typedef struct {
    double rank;
    int candidate;
} RankedStep;

typedef struct {
    SearchContext *context;
    int width;
    int visits_max;
    int depth;
    int kept_count;
    SearchStep *kept; /* at every depth, in order */
    int candidate_count;
    SearchStep *candidates;
    RankedStep *rankings;
    size_t slot_count;
    Slot *slots;
    SearchStep best; /* of those that are home */
} Beam;

static Slot *slot_of(const Beam *beam, const SearchStep *step)
{
    const uint64_t prime = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t key = task_state_taken(step->state);
    key = key * prime + (uint64_t)(step->at.x / PLACE_SIZE);
    key = key * prime + (uint64_t)(step->at.y / PLACE_SIZE);
    key = key * prime + (uint64_t)(step->heading * SECTORS / HEADINGS);
    return &beam->slots[(key * prime >> 32) % beam->slot_count];
}

static void offer(Beam *beam, SearchStep step)
{
    if (beam->best.goal != NULL && step.rank >= beam->best.rank) {
        return;
    }
    if (step.goal != NULL) {
        beam->best = step;
        return;
    }
    Slot *const slot = slot_of(beam, &step);
    if (slot->visits >= beam->visits_max) {
        return;
    }
    step.rank += REVISIT_COST * slot->visits;
    if (slot->depth != beam->depth) {
        slot->depth = beam->depth;
        slot->candidate = beam->candidate_count++;
    } else if (step.rank >= beam->candidates[slot->candidate].rank) {
        return;
    }
    beam->candidates[slot->candidate] = step;
}

static void look_back(const Beam *beam, const SearchStep *step, Nearby *nearby)
{
    const double reach = 2 * SEARCH_STEP_LENGTH + beam->context->map->caution.margin;
    const SearchStep *past = step;
    for (int age = 0; past->parent >= 0 && nearby->trail_count < NEARBY_TRAIL_MAX; age++) {
        const SearchStep *const before = &beam->kept[past->parent];
        if (age >= TRAIL_SPARED && !past->has_coasted &&
            vector_distance(past->at, step->at) < reach) {
            nearby->trail[nearby->trail_count++] = (Segment){before->at, past->at};
        }
        beam->context->work -= age % 4 == 0;
        past = before;
    }
}

static void branch(Beam *beam, int parent)
{
    Nearby nearby;
    search_step_look(beam->context, &beam->kept[parent], &nearby);
    if (beam->context->map->level->forbids_crossing) {
        look_back(beam, &beam->kept[parent], &nearby);
    }
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        SearchStep step = beam->kept[parent];
        step.parent = parent;
        if (search_step_take(beam->context, &nearby, TURNS[i], &step)) {
            offer(beam, step);
        }
    }
}

/* A total order, so that every C library sorts alike. */
static int compare_rankings(const void *left, const void *right)
{
    const RankedStep *const a = left;
    const RankedStep *const b = right;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    return a->candidate - b->candidate;
}

static void keep_best(Beam *beam)
{
    for (int i = 0; i < beam->candidate_count; i++) {
        beam->rankings[i] = (RankedStep){beam->candidates[i].rank, i};
    }
    qsort(beam->rankings, (size_t)beam->candidate_count, sizeof(RankedStep), compare_rankings);
    beam->context->work -= 4L * beam->candidate_count;

    const int count = int_min(beam->candidate_count, beam->width);
    beam->kept =
        memory_resize(beam->kept, (size_t)beam->kept_count + (size_t)count, sizeof(SearchStep));
    for (int i = 0; i < count; i++) {
        const SearchStep *const step = &beam->candidates[beam->rankings[i].candidate];
        slot_of(beam, step)->visits++;
        beam->kept[beam->kept_count++] = *step;
    }
    beam->candidate_count = 0;
}

static void set_off(Beam *beam, const TaskState *state)
{
    const Level *const level = beam->context->map->level;
    beam->kept = memory_zeroed(HEADINGS, sizeof(SearchStep));
    for (int heading = 0; heading < HEADINGS; heading++) {
        const double turn =
            angle_between(level_start_heading(level, 0), heading * ANGLE_FULL_TURN / HEADINGS);
        beam->kept[beam->kept_count++] = (SearchStep){.at = level_start(level, 0),
                                                      .cost = SETTING_OFF_COST * fabs(turn),
                                                      .state = state,
                                                      .parent = -1,
                                                      .heading = heading};
    }
}

static void draw_best(const Beam *beam, Path *path)
{
    const SearchStep *steps[DEPTH_MAX];
    int count = 0;
    const SearchStep *step = &beam->best;
    for (; step->parent >= 0; step = &beam->kept[step->parent]) {
        steps[count++] = step;
    }
    path_clear(path);
    path_add(path, step->at);
    while (count > 0) {
        search_step_draw(steps[--count], path);
    }
}

/* Where nothing changes with time, coming back to a place is no use. */
static int visits_allowed(const SearchContext *context)
{
    const Level *const level = context->map->level;
    bool is_changing = level->forbids_crossing || context->others->count > 0;
    for (int i = 0; i < level->element_count; i++) {
        is_changing |= element_type(level->elements[i].kind)->hazard == HAZARD_TIMED;
    }
    return is_changing ? DEPTH_MAX : 3;
}

bool beam_search(SearchContext *context, int width, Path *path)
{
    const TaskState *const state = estimator_state(context->estimator, 0);
    if (state == NULL) {
        return false;
    }
    const size_t candidates_max = (size_t)int_max(width, HEADINGS) * COUNT_OF(TURNS);
    Beam beam = {
        .context = context,
        .width = width,
        .visits_max = visits_allowed(context),
        .candidates = memory_zeroed(candidates_max, sizeof(SearchStep)),
        .rankings = memory_zeroed(candidates_max, sizeof(RankedStep)),
        .slot_count = (size_t)width * SLOTS_FOR_WIDTH,
        .slots = memory_zeroed((size_t)width * SLOTS_FOR_WIDTH, sizeof(Slot)),
    };
    set_off(&beam, state);
    int parent = 0;
    for (beam.depth = 1; beam.depth <= DEPTH_MAX && parent < beam.kept_count && context->work > 0;
         beam.depth++) {
        for (; parent < beam.kept_count && context->work > 0; parent++) {
            branch(&beam, parent);
        }
        keep_best(&beam);
    }
    if (beam.best.goal != NULL) {
        draw_best(&beam, path);
    }
    free(beam.kept);
    free(beam.candidates);
    free(beam.rankings);
    free(beam.slots);
    return beam.best.goal != NULL;
}
