/* For designers of levels: audits them, and turns a few pins into a stored solution.
 *
 *     audit FILE...              prints each level's figures; fails if any misses a standard
 *     audit -p FILE PINS...      prints the level with a solution through the pins, and its par
 *
 * PINS is one argument for each arrow: "x y x y ...", the points after its start. */
#include "support/audit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "games/arrow/flight/rules.h"
#include "games/arrow/input/controls.h"
#include "games/arrow/players/players.h"
#include "store/file.h"

#define STORED_SPACING 6.0 /* units between the control points of a solution */
#define PAR_ALLOWANCE 1.04
#define PAR_STEP 5.0

static bool read_level(const char *name, Level *level, Error *error)
{
    Buffer text = {0};
    const bool is_read = file_read(name, FILE_NAMED, LEVEL_TEXT_MAX, &text, error) == FILE_READ &&
                         level_parse(level, buffer_text(&text), error);
    buffer_release(&text);
    return is_read;
}

static bool complain(const char *name, const Error *error)
{
    fprintf(stderr, "audit: %s:%d: %s\n", name, error->line, error->cause);
    return false;
}

static bool fly_solution(const Level *level, Flight *flight, Error *error)
{
    Plan plan;
    plan_from_solution(&plan, level);
    if (flight_run(flight, level, &plan).phase == PHASE_WON) {
        return true;
    }
    const Vector at = flight->arrows[flight->culprit].at;
    return error_set(error, 0, "arrow %d %s at %.0f %.0f after %.2f s", flight->culprit + 1,
                     flight->reason, at.x, at.y, flight_moment(flight).seconds);
}

static const char *outcome(Status status)
{
    static const char *const STARS[] = {"fails", "1 star", "2 stars", "3 stars"};
    return STARS[status.phase == PHASE_WON ? status.stars : 0];
}

static bool report(const char *name)
{
    Level level = {0};
    Flight flight;
    Error error;
    if (!read_level(name, &level, &error) || !fly_solution(&level, &flight, &error)) {
        return complain(name, &error);
    }
    Vector gap;
    if (audit_finds_narrow_gap(&level, &gap)) {
        (void)error_set(&error, 0, "the gap at %.0f %.0f is too narrow", gap.x, gap.y);
        return complain(name, &error);
    }
    const Status solution = audit_solution(&level);
    const Status straight = audit_straight(&level);
    const Tries shaken = audit_shaken(&level);
    const int pins = audit_pins(&level);
    const bool passes = solution.stars == 3 && shaken.clears >= AUDIT_CLEARS_MIN && pins > 0 &&
                        straight.phase != PHASE_WON;
    printf("%-20s %s, length %5.1f, par %3g, shaken %3d (%3d with 3 stars), pins %2d, "
           "straight %s, shortest %s, naive %s%s\n",
           level.name, outcome(solution), flight_length(&flight), level.par, shaken.clears,
           shaken.perfect, pins, outcome(straight), outcome(audit_shortest(&level)),
           outcome(naive_player_try(&level)), passes ? "" : "  MISSES");
    return passes;
}

static bool read_pins(const char *text, Pins *pins, Error *error)
{
    Lines lines = lines_open(text);
    Line line;
    if (!lines_next(&lines, &line)) {
        return error_set(error, 0, "an arrow has no pins");
    }
    while (line_has_word(&line)) {
        Vector pin;
        if (!line_real(&line, "x", 0, PLANE_WIDTH, &pin.x, error) ||
            !line_real(&line, "y", 0, PLANE_HEIGHT, &pin.y, error)) {
            return false;
        }
        if (!pins_add(pins, pin)) {
            return error_set(error, 0, "an arrow has over %d pins", PINS_MAX);
        }
    }
    return true;
}

/* Extends `path` by the curve through the pins, in few and short numbers. */
static void follow_pins(const Level *level, const Pins *pins, Path *path)
{
    const Obstacles walls = level_walls(level);
    Path curve = *path;
    (void)pins_trace(pins, &walls, &curve);
    const int steps = (int)ceil(path_length(&curve) / STORED_SPACING);
    for (int i = 1; i <= steps; i++) {
        const Vector at = path_point_at(&curve, path_length(&curve) * i / steps);
        (void)path_add(path, (Vector){floor(2 * at.x + 0.5) / 2, floor(2 * at.y + 0.5) / 2});
    }
}

static bool store_solution(Level *level, int count, char *const *arguments, Error *error)
{
    if (count != level_count(level, ELEMENT_START)) {
        return error_set(error, 0, "give one list of pins for each arrow");
    }
    Plan plan;
    plan_begin(&plan, level);
    for (int arrow = 0; arrow < count; arrow++) {
        Pins pins = {0};
        if (!read_pins(arguments[arrow], &pins, error)) {
            return false;
        }
        follow_pins(level, &pins, &plan.paths[arrow]);
    }
    return plan_to_solution(&plan, level) || error_set(error, 0, "the solution is too long");
}

static bool print_solved(const char *name, int count, char *const *arguments)
{
    Level level = {0};
    Flight flight;
    Error error;
    if (!read_level(name, &level, &error) || !store_solution(&level, count, arguments, &error) ||
        !fly_solution(&level, &flight, &error)) {
        return complain(name, &error);
    }
    level.par = PAR_STEP * ceil(PAR_ALLOWANCE * flight_length(&flight) / PAR_STEP);
    Buffer text = {0};
    level_write(&level, &text);
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    return true;
}

int main(int argc, char **argv)
{
    const bool takes_pins = argc > 1 && strcmp(argv[1], "-p") == 0;
    if (argc < (takes_pins ? 4 : 2)) {
        fputs("usage: audit FILE...\n       audit -p FILE 'X Y X Y ...'...\n", stderr);
        return 2;
    }
    if (takes_pins) {
        return print_solved(argv[2], argc - 3, argv + 3) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    int status = EXIT_SUCCESS;
    for (int i = 1; i < argc; i++) {
        if (!report(argv[i])) {
            status = EXIT_FAILURE;
        }
    }
    return status;
}
