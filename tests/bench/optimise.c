/* Finds the author's medals: the shortest three-star flights that a mouse can make at 80x24.
 *
 *     optimise TRIES [FILE...]   prints the best drag found for each level, or for every built-in
 *                                one, as tests/data/medal-drags has them
 *     optimise table             prints levels/medals.inc, from the drags in that file
 *
 * A drag is a few corners joined by straight sweeps, so that a person could repeat it, and every
 * try goes through the game's own controls. The search anneals from the stored drag, the stored
 * solution and the solver's answer, so it never gives a worse drag than it had. It is seeded by
 * TRIES, and a thousand take about a second. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/arrow.h"
#include "games/arrow/solver/solver.h"
#include "round/contest.h"
#include "store/file.h"
#include "support/medal_drag.h"

enum {
    SEEDS_MAX = 3,
    MENDING_TRIES = 400,
    COMMANDS_ON_A_LINE = 5,
    TABLE_PRECISION = 10, /* hundredths: the table's points are rounded to this where they can be */
};

/* All in units. */
#define TRACING_STRAY 1.5 /* of a plan from the corners that stand for it */
#define FIRST_HEAT 2.5    /* by how much a step for the worse may be, at first */
#define CORNER_COST 0.05
#define MISS_COST PLANE_WIDTH /* of a gem or key that is missed, besides the way to it */
#define FAILURE_COST (2.0 * LEVEL_LENGTH_MAX)

typedef struct {
    MedalDrag drag;
    bool is_perfect; /* it clears the level with every gem */
    int length;
    double cost;
} Attempt;

/* Lengths come in whole ticks, so how deep the arrows end in their goals tells equals apart. A
 * failure costs by how near it came, so that a seed that cells have spoilt can be mended. */
static double cost_of(const ArrowState *state, const double *nearest, bool is_perfect)
{
    const Level *const level = &state->level;
    const Flight *const flight = &state->flight;
    double cost = is_perfect ? flight_length(flight) : FAILURE_COST;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Vector end = flight->arrows[arrow].at;
        cost += element_distance(level_goal(level, arrow), end, (Moment){0});
    }
    for (int i = 0; !is_perfect && i < level->element_count; i++) {
        if (element_is_pickup(&level->elements[i]) && !flight->is_taken[i]) {
            cost += MISS_COST + nearest[i];
        }
    }
    return cost;
}

static void note_pickups(const ArrowState *state, double *nearest)
{
    for (int i = 0; i < state->level.element_count; i++) {
        const Element *const element = &state->level.elements[i];
        for (int arrow = 0; element_is_pickup(element) && arrow < state->flight.arrow_count;
             arrow++) {
            const Vector at = state->flight.arrows[arrow].at;
            nearest[i] = real_min(nearest[i], vector_distance(element_position(element), at));
        }
    }
}

static Attempt attempt(ArrowPlayer *player, const MedalDrag *drag)
{
    ArrowState *const state = &player->state;
    double nearest[LEVEL_ELEMENTS_MAX];
    for (int i = 0; i < LEVEL_ELEMENTS_MAX; i++) {
        nearest[i] = PLANE_WIDTH;
    }
    /* As a first try: a drag that starts on the last line would reshape that. */
    memset(&player->controls, 0, sizeof player->controls);
    state->flight.phase = PHASE_READY;
    arrow_player_retry(player);
    medal_drag_make(drag, player);
    while (state->flight.phase == PHASE_PLAYING) {
        flight_step(&state->flight, &state->level, &state->plan, NULL);
        note_pickups(state, nearest);
    }
    const Status status = arrow_status(state);
    Attempt result = {*drag, status.stars > 1, status.length, 0};
    result.cost = cost_of(state, nearest, result.is_perfect);
    for (int arrow = 0; arrow < drag->arrow_count; arrow++) {
        result.cost += CORNER_COST * drag->arrows[arrow].count;
    }
    return result;
}

static bool is_better(const Attempt *a, const Attempt *b)
{
    if (a->is_perfect != b->is_perfect) {
        return a->is_perfect;
    }
    return a->is_perfect && a->length != b->length ? a->length < b->length : a->cost < b->cost;
}

/* Adds the corners that keep a drag near the stretch of `path` between two distances. */
/* NOLINTNEXTLINE(misc-no-recursion): each call has a shorter stretch, of whole units. */
static void trace(const Path *path, double from, double to, CornerDrag *drag)
{
    const Segment chord = {path_point_at(path, from), path_point_at(path, to)};
    double worst = TRACING_STRAY;
    double split = 0;
    for (int along = (int)from + 1; along < to; along++) {
        const double stray = segment_distance_to_point(chord, path_point_at(path, along));
        if (stray > worst) {
            worst = stray;
            split = along;
        }
    }
    if (split > 0) {
        trace(path, from, split, drag);
        trace(path, split, to, drag);
    } else if (drag->count < DRAG_CORNERS_MAX) {
        drag->corners[drag->count++] = arrow_player_cell_centre(chord.to);
    }
}

static MedalDrag drag_along(const Plan *plan, const Level *level)
{
    MedalDrag drag = {.arrow_count = level_count(level, ELEMENT_START)};
    for (int arrow = 0; arrow < drag.arrow_count; arrow++) {
        drag.arrows[arrow] = (CornerDrag){1, {arrow_player_cell_centre(level_start(level, arrow))}};
        trace(&plan->paths[arrow], 0, path_length(&plan->paths[arrow]), &drag.arrows[arrow]);
    }
    return drag;
}

/* Mostly a cell or two, and now and then a leap. */
static Vector random_offset(Random *random)
{
    const int reach = random_chance(random, 0.85) ? 1 : 4;
    const int columns = random_below(random, 4 * reach + 1) - 2 * reach;
    const int rows = random_below(random, 2 * reach + 1) - reach;
    return (Vector){columns * ARROW_PLAYER_CELL.x, rows * ARROW_PLAYER_CELL.y};
}

/* Removes a corner, adds one, or moves a few together. The first stays on the arrow. */
static void vary(CornerDrag *drag, Random *random)
{
    Vector *const corners = drag->corners;
    const int index = 1 + random_below(random, drag->count - 1);
    const size_t rest = (size_t)(drag->count - index);
    if (drag->count > 2 && random_chance(random, 0.15)) {
        memmove(&corners[index], &corners[index + 1], (rest - 1) * sizeof *corners);
        drag->count--;
        return;
    }
    int moved = random_chance(random, 0.7) ? 1 : 2 + random_below(random, 3);
    if (drag->count < DRAG_CORNERS_MAX && random_chance(random, 0.15)) {
        memmove(&corners[index + 1], &corners[index], rest * sizeof *corners);
        corners[index] =
            vector_mix(corners[index - 1], corners[index], random_between(random, 0, 1));
        drag->count++;
        moved = 1;
    }
    const Vector offset = random_offset(random);
    for (int i = index; i < index + moved && i < drag->count; i++) {
        corners[i] = arrow_player_cell_centre(vector_add(corners[i], offset));
    }
}

/* The first of a few near copies of a seed that succeeds, or else the one that comes nearest. */
static Attempt mend(ArrowPlayer *player, const MedalDrag *seed, Random *random)
{
    Attempt best = attempt(player, seed);
    for (int i = 0; i < MENDING_TRIES && !best.is_perfect; i++) {
        MedalDrag drag = random_chance(random, 0.5) ? *seed : best.drag;
        vary(&drag.arrows[random_below(random, drag.arrow_count)], random);
        const Attempt next = attempt(player, &drag);
        best = is_better(&next, &best) ? next : best;
    }
    return best;
}

static Attempt anneal(ArrowPlayer *player, const MedalDrag *seed, int tries, Random *random)
{
    Attempt present = mend(player, seed, random);
    Attempt best = present;
    for (int i = 0; i < tries; i++) {
        MedalDrag drag = present.drag;
        do {
            vary(&drag.arrows[random_below(random, drag.arrow_count)], random);
        } while (random_chance(random, 0.25));
        const Attempt next = attempt(player, &drag);
        const double heat = FIRST_HEAT * (tries - i) / tries;
        if (next.cost <= present.cost + random_between(random, 0, heat)) {
            present = next;
        }
        if (is_better(&next, &best)) {
            best = next;
        }
    }
    return best;
}

static int find_seeds(const Level *level, MedalDrag *seeds)
{
    int count = 0;
    Error error;
    if (medal_drag_load(level->name, &seeds[count], &error)) {
        count += seeds[count].arrow_count == level_count(level, ELEMENT_START);
    } else {
        fprintf(stderr, "optimise: %s\n", error.cause);
    }
    Plan plan;
    if (level_has_solution(level)) {
        plan_from_solution(&plan, level);
        seeds[count++] = drag_along(&plan, level);
    }
    if (solver_search(level, &plan).phase == PHASE_WON) {
        seeds[count++] = drag_along(&plan, level);
    }
    return count;
}

/* Half of the tries are shared between the seeds, and the best of those gets the rest. */
static bool print_best_drag(const char *text, int tries)
{
    ArrowPlayer *const player = arrow_player_create(text);
    const Level level = player->state.level;
    Random random = random_seeded((uint64_t)tries);
    MedalDrag seeds[SEEDS_MAX];
    const int count = find_seeds(&level, seeds);
    Attempt best = {.cost = HUGE_VAL};
    for (int i = 0; i < count; i++) {
        const Attempt next = anneal(player, &seeds[i], tries / 2 / count, &random);
        best = is_better(&next, &best) ? next : best;
    }
    if (count > 0) {
        best = anneal(player, &best.drag, tries / 2, &random);
    }
    free(player);
    if (!best.is_perfect) {
        fprintf(stderr, "optimise: %s: no drag was found that takes every gem\n", level.name);
        return false;
    }
    Buffer entry = {0};
    medal_drag_write(&best.drag, level.name, &entry);
    printf("\n# %.1f, against a par of %g\n%s", best.length / 10.0, level.par, buffer_text(&entry));
    buffer_release(&entry);
    return fflush(stdout) == 0;
}

static bool flies_as(ArrowState *state, const Commands *launch, Status wanted)
{
    plan_begin(&state->plan, &state->level);
    for (size_t i = 0; i < launch->count; i++) {
        plan_receive(&state->plan, &state->level, launch->items[i]);
    }
    const Status status = flight_run(&state->flight, &state->level, &state->plan);
    return status.stars == wanted.stars && status.length == wanted.length;
}

/* A smoothed drag has a point every two units. This drops or rounds each one that the result does
 * not depend on, which keeps the table small. */
static void thin(ArrowState *state, Commands *launch, Status wanted)
{
    for (size_t i = launch->count - 1; i-- > 0;) {
        Command *const point = &launch->items[i];
        const Command kept = *point;
        point->kind = ARROW_COMMAND_ABORT; /* which plan_receive passes over */
        if (flies_as(state, launch, wanted)) {
            memmove(point, point + 1, (--launch->count - i) * sizeof *point);
            continue;
        }
        *point =
            (Command){kept.kind, real_round((double)kept.x / TABLE_PRECISION) * TABLE_PRECISION,
                      real_round((double)kept.y / TABLE_PRECISION) * TABLE_PRECISION, 0};
        if (!flies_as(state, launch, wanted)) {
            *point = kept;
        }
    }
}

static bool print_table_entry(const char *text)
{
    ArrowPlayer *const player = arrow_player_create(text);
    const Level *const level = &player->state.level;
    MedalDrag drag;
    Error error;
    if (!medal_drag_load(level->name, &drag, &error)) {
        fprintf(stderr, "optimise: %s\n", error.cause);
        free(player);
        return false;
    }
    medal_drag_make(&drag, player);
    const Status status = arrow_player_finish(player);
    Commands *const launch = &player->commands;
    plan_launch(&player->state.plan, level, launch);
    thin(&player->state, launch, status);
    printf("\n/* %s */\n{0x%016" PRIx64 ", %d, (const ShortCommand[]){", level->name,
           level_identity(level), status.length);
    for (size_t i = 0; i < launch->count; i++) {
        const Command command = launch->items[i];
        printf("%s{%d, %d, %d},", i % COMMANDS_ON_A_LINE == 0 ? "\n    " : " ", (int)command.kind,
               (int)command.x, (int)command.y);
    }
    puts("\n}},");
    if (status.stars < 3) {
        fprintf(stderr, "optimise: the drag for %s does not earn three stars\n", level->name);
    }
    free(player);
    return status.stars == 3;
}

static bool optimise_file(const char *name, int tries)
{
    Buffer text = {0};
    Error error;
    bool is_done = false;
    if (file_read(name, FILE_NAMED, LEVEL_TEXT_MAX, &text, &error) == FILE_READ &&
        game_check_level(&ARROW_GAME, buffer_text(&text), &error)) {
        is_done = print_best_drag(buffer_text(&text), tries);
    } else {
        fprintf(stderr, "optimise: %s:%d: %s\n", name, error.line, error.cause);
    }
    buffer_release(&text);
    return is_done;
}

/* Prints the table if `tries` is 0, and otherwise the drags. */
static bool print_built_in(int tries)
{
    puts(tries == 0 ? "/* Written by tests/bench/optimise: each level's identity, its medal in "
                      "tenths of a unit, and the\n * commands that launch the author's flight. */"
                    : "# Written by tests/bench/optimise: a drag for each arrow, as the column and "
                      "row of each corner\n# on a terminal of 80x24.");
    bool is_done = true;
    for (int i = 0; i < ARROW_GAME.levels->pack_count; i++) {
        const Pack *const pack = &ARROW_GAME.levels->packs[i];
        for (int number = 1; number <= pack->count; number++) {
            const Contest contest = contest_of_level(pack, number);
            if (contest_built_in_pack(&contest) != pack) {
                continue; /* an earlier pack has it too */
            }
            const char *const text = pack_level(pack, number);
            is_done &= tries == 0 ? print_table_entry(text) : print_best_drag(text, tries);
        }
    }
    return is_done;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "table") == 0) {
        return print_built_in(0) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    Line word = line_of(argc > 1 ? argv[1] : "");
    int tries;
    Error error;
    if (!line_int(&word, "TRIES", 1, INT32_MAX, &tries, &error)) {
        fprintf(stderr, "optimise: %s\nusage: optimise TRIES [FILE...]\n       optimise table\n",
                error.cause);
        return 2;
    }
    bool is_done = argc > 2 || print_built_in(tries);
    for (int i = 2; i < argc; i++) {
        is_done &= optimise_file(argv[i], tries);
    }
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
