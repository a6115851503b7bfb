#include "games/arrow/solver/beam.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"

enum {
    DEPTH_MAX = 400, /* strides: a path of 2,000 units */
    SLOTS_FOR_WIDTH = 128,
    SECTORS = 8,
    TRAIL_SPARED = 2, /* strides that an arrow is too near the end of to cross */
};
#define PLACE_SIZE 3.0
#define REVISIT_COST 1.5     /* drives the search out of a dead end */
#define SETTING_OFF_COST 1.0 /* a radian, for leaving by another way than the arrow faces */

static const int TURNS[] = {0, 1, -1, 3, -3, 6, -6};

/* Strides that end at about the same place, heading and stage are alike, and only the best of them
 * is kept at each depth. Kinds that hash alike share a slot, which costs only variety. */
typedef struct {
    int depth; /* at which `candidate` was offered */
    int candidate;
    int visits; /* the number of depths at which such a stride was kept */
} Slot;

typedef struct {
    double rank;
    int candidate;
} Standing;

typedef struct {
    Scout *scout;
    int width;
    int visits_max;
    int depth;
    int kept_count;
    Stride *kept; /* at every depth, in order */
    int candidate_count;
    Stride *candidates;
    Standing *standings;
    size_t slot_count;
    Slot *slots;
    Stride best; /* of those that are home */
} Beam;

static Slot *slot_of(const Beam *beam, const Stride *stride)
{
    const uint64_t prime = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t key = stage_taken(stride->stage);
    key = key * prime + (uint64_t)(stride->at.x / PLACE_SIZE);
    key = key * prime + (uint64_t)(stride->at.y / PLACE_SIZE);
    key = key * prime + (uint64_t)(stride->heading * SECTORS / HEADINGS);
    return &beam->slots[(key * prime >> 32) % beam->slot_count];
}

static void offer(Beam *beam, Stride stride)
{
    if (beam->best.goal != NULL && stride.rank >= beam->best.rank) {
        return;
    }
    if (stride.goal != NULL) {
        beam->best = stride;
        return;
    }
    Slot *const slot = slot_of(beam, &stride);
    if (slot->visits >= beam->visits_max) {
        return;
    }
    stride.rank += REVISIT_COST * slot->visits;
    if (slot->depth != beam->depth) {
        slot->depth = beam->depth;
        slot->candidate = beam->candidate_count++;
    } else if (stride.rank >= beam->candidates[slot->candidate].rank) {
        return;
    }
    beam->candidates[slot->candidate] = stride;
}

static void look_back(const Beam *beam, const Stride *stride, Nearby *nearby)
{
    const double reach = 2 * STRIDE_LENGTH + beam->scout->chart->caution.margin;
    const Stride *past = stride;
    for (int age = 0; past->parent >= 0 && nearby->trail_count < NEARBY_TRAIL_MAX; age++) {
        const Stride *const before = &beam->kept[past->parent];
        if (age >= TRAIL_SPARED && !past->has_coasted &&
            vector_distance(past->at, stride->at) < reach) {
            nearby->trail[nearby->trail_count++] = (Segment){before->at, past->at};
        }
        beam->scout->work -= age % 4 == 0;
        past = before;
    }
}

static void branch(Beam *beam, int parent)
{
    Nearby nearby;
    stride_look(beam->scout, &beam->kept[parent], &nearby);
    if (beam->scout->chart->level->forbids_crossing) {
        look_back(beam, &beam->kept[parent], &nearby);
    }
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        Stride stride = beam->kept[parent];
        stride.parent = parent;
        if (stride_take(beam->scout, &nearby, TURNS[i], &stride)) {
            offer(beam, stride);
        }
    }
}

/* A total order, so that every C library sorts alike. */
static int compare_standings(const void *left, const void *right)
{
    const Standing *const a = left;
    const Standing *const b = right;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    return a->candidate - b->candidate;
}

static void keep_best(Beam *beam)
{
    for (int i = 0; i < beam->candidate_count; i++) {
        beam->standings[i] = (Standing){beam->candidates[i].rank, i};
    }
    qsort(beam->standings, (size_t)beam->candidate_count, sizeof(Standing), compare_standings);
    beam->scout->work -= 4L * beam->candidate_count;

    const int count = int_min(beam->candidate_count, beam->width);
    beam->kept =
        memory_resize(beam->kept, (size_t)beam->kept_count + (size_t)count, sizeof(Stride));
    for (int i = 0; i < count; i++) {
        const Stride *const stride = &beam->candidates[beam->standings[i].candidate];
        slot_of(beam, stride)->visits++;
        beam->kept[beam->kept_count++] = *stride;
    }
    beam->candidate_count = 0;
}

static void set_off(Beam *beam, const Stage *stage)
{
    const Level *const level = beam->scout->chart->level;
    beam->kept = memory_zeroed(HEADINGS, sizeof(Stride));
    for (int heading = 0; heading < HEADINGS; heading++) {
        const double turn =
            angle_between(level_start_heading(level, 0), heading * ANGLE_FULL_TURN / HEADINGS);
        beam->kept[beam->kept_count++] = (Stride){.at = level_start(level, 0),
                                                  .cost = SETTING_OFF_COST * fabs(turn),
                                                  .stage = stage,
                                                  .parent = -1,
                                                  .heading = heading};
    }
}

static void draw_best(const Beam *beam, Path *path)
{
    const Stride *strides[DEPTH_MAX];
    int count = 0;
    const Stride *stride = &beam->best;
    for (; stride->parent >= 0; stride = &beam->kept[stride->parent]) {
        strides[count++] = stride;
    }
    path_clear(path);
    path_add(path, stride->at);
    while (count > 0) {
        stride_draw(strides[--count], path);
    }
}

/* Where nothing changes with time, coming back to a place is no use. */
static int visits_allowed(const Scout *scout)
{
    const Level *const level = scout->chart->level;
    bool is_changing = level->forbids_crossing || scout->traffic->count > 0;
    for (int i = 0; i < level->element_count; i++) {
        is_changing |= element_type(level->elements[i].kind)->hazard == HAZARD_TIMED;
    }
    return is_changing ? DEPTH_MAX : 3;
}

bool beam_search(Scout *scout, int width, Path *path)
{
    const Stage *const stage = guide_stage(scout->guide, 0);
    if (stage == NULL) {
        return false;
    }
    const size_t candidates_max = (size_t)int_max(width, HEADINGS) * COUNT_OF(TURNS);
    Beam beam = {
        .scout = scout,
        .width = width,
        .visits_max = visits_allowed(scout),
        .candidates = memory_zeroed(candidates_max, sizeof(Stride)),
        .standings = memory_zeroed(candidates_max, sizeof(Standing)),
        .slot_count = (size_t)width * SLOTS_FOR_WIDTH,
        .slots = memory_zeroed((size_t)width * SLOTS_FOR_WIDTH, sizeof(Slot)),
    };
    set_off(&beam, stage);
    int parent = 0;
    for (beam.depth = 1; beam.depth <= DEPTH_MAX && parent < beam.kept_count && scout->work > 0;
         beam.depth++) {
        for (; parent < beam.kept_count && scout->work > 0; parent++) {
            branch(&beam, parent);
        }
        keep_best(&beam);
    }
    if (beam.best.goal != NULL) {
        draw_best(&beam, path);
    }
    free(beam.kept);
    free(beam.candidates);
    free(beam.standings);
    free(beam.slots);
    return beam.best.goal != NULL;
}
