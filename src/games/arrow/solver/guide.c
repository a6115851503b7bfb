#include "games/arrow/solver/guide.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/solver/distances.h"
#include "games/arrow/solver/token.h"

enum {
    TOKENS_MAX = 64,
    /* Wanted tokens are taken in the best order within a window this wide, which slides along a
     * nearest-neighbour tour. That keeps the number of stages in proportion to the tokens. */
    WINDOW = 8,
    LEGS_MAX = WINDOW + ELEMENT_LETTERS + 1,
    STAGES_MAX = 4096,
    STAGE_SLOTS = 2 * STAGES_MAX - 1,
    SURVEYS_MAX = 256,
    GOAL = TOKENS_MAX, /* as a target, beside the tokens' indexes */
};

/* The ways to one target with one set of keys. */
typedef struct {
    int target;
    Letters keys;
    Distances distances;
    double from_token[TOKENS_MAX];
} Survey;

/* A target to make for next, and the cost of finishing from there. */
typedef struct {
    const Survey *survey;
    double rest;
} Leg;

struct Stage {
    Tokens taken;
    Letters keys;
    bool is_last;
    int leg_count;
    Leg legs[LEGS_MAX];
};

struct Guide {
    const Chart *chart;
    Letters lent;
    int token_count;
    const Element *tokens[TOKENS_MAX];
    Tokens wanted;
    int tour_count;
    int tour[TOKENS_MAX];
    int survey_count;
    Survey *surveys[SURVEYS_MAX];
    int stage_count;
    Stage *stages[STAGE_SLOTS]; /* a hash table */
};

static Tokens token_bit(int token)
{
    return (Tokens)1 << token;
}

Tokens guide_token(const Guide *guide, const Element *element)
{
    for (int token = 0; token < guide->token_count; token++) {
        if (guide->tokens[token] == element) {
            return token_bit(token);
        }
    }
    return 0;
}

static void measure_goals(const Guide *guide, Survey *survey)
{
    const Level *const level = guide->chart->level;
    const Element *goal = NULL;
    for (int i = 0; (goal = level_find(level, ELEMENT_GOAL, i)) != NULL; i++) {
        distances_measure(&survey->distances, guide->chart, goal, survey->keys);
    }
}

/* NULL if the guide has no room for another. */
static const Survey *survey_of(Guide *guide, int target, Letters keys)
{
    for (int i = 0; i < guide->survey_count; i++) {
        if (guide->surveys[i]->target == target && guide->surveys[i]->keys == keys) {
            return guide->surveys[i];
        }
    }
    if (guide->survey_count == SURVEYS_MAX) {
        return NULL;
    }

    Survey *const survey = memory_zeroed(1, sizeof *survey);
    guide->surveys[guide->survey_count++] = survey;
    survey->target = target;
    survey->keys = keys;
    distances_clear(&survey->distances);
    if (target == GOAL) {
        measure_goals(guide, survey);
    } else {
        distances_measure(&survey->distances, guide->chart, guide->tokens[target], keys);
    }
    for (int token = 0; token < guide->token_count; token++) {
        survey->from_token[token] =
            distances_after(&survey->distances, guide->chart, guide->tokens[token]);
    }
    return survey;
}

static Letters keys_among(const Guide *guide, Tokens tokens)
{
    Letters keys = 0;
    for (int token = 0; token < guide->token_count; token++) {
        if (tokens & token_bit(token)) {
            keys |= token_keys(guide->tokens[token]);
        }
    }
    return keys;
}

/* Builds the tour backward from the goal, each time adding the token that is nearest. */
static void plan_tour(Guide *guide)
{
    const Letters keys = guide->lent | keys_among(guide, ~(Tokens)0);
    for (int token = 0; token < guide->token_count; token++) {
        if (guide->wanted & token_bit(token)) {
            guide->tour[guide->tour_count++] = token;
        }
    }
    if (guide->tour_count <= WINDOW) {
        return;
    }
    int next = GOAL;
    for (int last = guide->tour_count - 1; last > 0; last--) {
        const double *const from = survey_of(guide, next, keys)->from_token;
        for (int i = 0; i < last; i++) {
            const int token = guide->tour[i];
            if (from[token] < from[guide->tour[last]]) {
                guide->tour[i] = guide->tour[last];
                guide->tour[last] = token;
            }
        }
        next = guide->tour[last];
    }
}

Guide *guide_create(const Chart *chart, Errand errand)
{
    Guide *const guide = memory_zeroed(1, sizeof *guide);
    guide->chart = chart;
    guide->lent = errand.lent;
    for (int i = 0; i < chart->level->element_count && guide->token_count < TOKENS_MAX; i++) {
        const Element *const element = &chart->level->elements[i];
        if (is_token(element)) {
            const bool is_wanted = element->kind == ELEMENT_GEM || errand.wants_keys;
            guide->wanted |= is_wanted ? token_bit(guide->token_count) : 0;
            guide->tokens[guide->token_count++] = element;
        }
    }
    plan_tour(guide);
    return guide;
}

void guide_destroy(Guide *guide)
{
    for (int i = 0; i < guide->survey_count; i++) {
        free(guide->surveys[i]);
    }
    for (int i = 0; i < STAGE_SLOTS; i++) {
        free(guide->stages[i]);
    }
    free(guide);
}

/* The tokens that are worth making for next. */
static Tokens next_tokens(const Guide *guide, const Stage *stage)
{
    Tokens next = 0;
    int first = 0;
    while (first < guide->tour_count && stage->taken & token_bit(guide->tour[first])) {
        first++;
    }
    for (int i = first; i < int_min(first + WINDOW, guide->tour_count); i++) {
        next |= token_bit(guide->tour[i]);
    }
    for (int token = 0; token < guide->token_count; token++) {
        if (token_keys(guide->tokens[token]) & ~(stage->keys | guide->lent)) {
            next |= token_bit(token);
        }
    }
    return next & ~stage->taken;
}

static Stage **stage_slot(Guide *guide, Tokens taken)
{
    size_t slot = (size_t)(taken % STAGE_SLOTS);
    while (guide->stages[slot] != NULL && guide->stages[slot]->taken != taken) {
        slot = (slot + 1) % STAGE_SLOTS;
    }
    return &guide->stages[slot];
}

static void add_leg(Guide *guide, Stage *stage, int target, double rest)
{
    if (rest == HUGE_VAL || stage->leg_count == LEGS_MAX) {
        return;
    }
    const Survey *const survey = survey_of(guide, target, stage->keys | guide->lent);
    if (survey != NULL) {
        stage->legs[stage->leg_count++] = (Leg){survey, rest};
    }
}

/* The cost of finishing from `token`, on having just taken it and so reached `stage`. */
static double rest_from(const Stage *stage, int token)
{
    double least = HUGE_VAL;
    for (int i = 0; i < stage->leg_count; i++) {
        least = real_min(least, stage->legs[i].survey->from_token[token] + stage->legs[i].rest);
    }
    return least;
}

static Stage stage_begun(const Guide *guide, Tokens taken)
{
    return (Stage){
        .taken = taken, .keys = keys_among(guide, taken), .is_last = (guide->wanted & ~taken) == 0};
}

/* A token that leads on from `stage` to one that is not yet known, or nothing. */
static Tokens unknown_sequel(Guide *guide, const Stage *stage)
{
    const Tokens next = next_tokens(guide, stage);
    for (int token = 0; token < guide->token_count; token++) {
        if (next & token_bit(token) &&
            *stage_slot(guide, stage->taken | token_bit(token)) == NULL) {
            return token_bit(token);
        }
    }
    return 0;
}

static void add_stage(Guide *guide, Stage stage)
{
    if (stage.is_last) {
        add_leg(guide, &stage, GOAL, 0);
    }
    const Tokens next = next_tokens(guide, &stage);
    for (int token = 0; token < guide->token_count; token++) {
        if (next & token_bit(token)) {
            const Stage *const sequel = *stage_slot(guide, stage.taken | token_bit(token));
            add_leg(guide, &stage, token, rest_from(sequel, token));
        }
    }
    Stage *const kept = memory_zeroed(1, sizeof *kept);
    *kept = stage;
    *stage_slot(guide, stage.taken) = kept;
    guide->stage_count++;
}

/* A stage is worked out from those that can follow it, so they go first, depth first. */
const Stage *guide_stage(Guide *guide, Tokens taken)
{
    Tokens pending[TOKENS_MAX + 1];
    int count = 0;
    if (*stage_slot(guide, taken) == NULL) {
        pending[count++] = taken;
    }
    while (count > 0 && guide->stage_count < STAGES_MAX) {
        const Stage stage = stage_begun(guide, pending[count - 1]);
        const Tokens sequel = unknown_sequel(guide, &stage);
        if (sequel != 0) {
            pending[count++] = stage.taken | sequel;
        } else {
            add_stage(guide, stage);
            count--;
        }
    }
    return *stage_slot(guide, taken);
}

Tokens stage_taken(const Stage *stage)
{
    return stage->taken;
}

bool stage_is_last(const Stage *stage)
{
    return stage->is_last;
}

Letters stage_keys(const Stage *stage)
{
    return stage->keys;
}

double stage_estimate(const Stage *stage, Vector point)
{
    double least = HUGE_VAL;
    for (int i = 0; i < stage->leg_count; i++) {
        const Leg *const leg = &stage->legs[i];
        least = real_min(least, distances_at(&leg->survey->distances, point) + leg->rest);
    }
    return least;
}
