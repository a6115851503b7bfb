/* A level as plain data, with its one parser and its writer. swerve-level(5) gives the format. */
#ifndef SWERVE_GAMES_ARROW_LEVEL_LEVEL_H
#define SWERVE_GAMES_ARROW_LEVEL_LEVEL_H

#include <stdint.h>

#include "games/arrow/elements/kinds.h"
#include "games/levels.h"

/* The limits keep any level, less its solution, within one share code. */
enum {
    LEVEL_VERSION = 1,
    LEVEL_NAME_SIZE = 64, /* bytes, with the terminator */
    LEVEL_ELEMENTS_MAX = 80,
    LEVEL_ROUTE_POINTS_MAX = 96, /* over all its elements */
    LEVEL_ARROWS_MAX = 3,
    LEVEL_LENGTH_MAX = 9999, /* of ink and par, in units */
    SOLUTION_POINTS_MAX = 1024,
    SOLUTION_PRECISION = 100, /* control points count hundredths of a unit */
};

#define ARROW_RADIUS 1.0

typedef struct {
    int16_t x;
    int16_t y;
} SolutionPoint;

/* The control points of one arrow's path, after the first, which is always its start. */
typedef struct {
    int count;
    SolutionPoint points[SOLUTION_POINTS_MAX];
} Solution;

/* A zeroed Level is empty. Its arrows are numbered from 0 in the order of their starts. */
typedef struct {
    char name[LEVEL_NAME_SIZE];
    double ink;            /* the longest path that each arrow may be given; 0 for no limit */
    double par;            /* the length, flown by all arrows, that earns the third star; or 0 */
    bool echoes;           /* a path repeats from its own end */
    bool forbids_crossing; /* crossing any arrow's trail is a crash */
    int element_count;
    Element elements[LEVEL_ELEMENTS_MAX];
    Solution solutions[LEVEL_ARROWS_MAX]; /* by arrow */
} Level;

/* The nearest point on the plane that a solution can hold. */
SolutionPoint solution_point(Vector point);

/* Reads and validates `text`. Bytes from a file must pass lines_check_text first. */
bool level_parse(Level *level, const char *text, Error *error);

/* The same for a text that is known to be valid. */
void level_parse_valid(Level *level, const char *text);

/* Reads `text` without validating it, for a level that is not finished yet. */
bool level_read(Level *level, const char *text, Error *error);

/* Fails unless the level can be played: it is within the limits, has a start and a goal for each
 * arrow and a key for each door, and no start lies in a wall. */
bool level_validate(const Level *level, Error *error);

/* Appends the level's text. Parsing that gives the same level. */
void level_write(const Level *level, Buffer *text);

/* A hash of how a valid level plays and is judged, whatever its name, its solution and the way it
 * is written. Results are kept under it, so it must never change. */
Hash level_identity(const Level *level);

/* A hash of its settings and elements as level_write spells them, in their order. The generator
 * depends on it, and so do results in old files. */
Hash level_hash_as_written(const Level *level);

/* Appends a copy of `element` and returns it, or NULL if that would pass a limit. */
Element *level_add(Level *level, const Element *element);

/* Removes every element of those kinds. */
void level_remove(Level *level, KindSet kinds);

/* The number of points in all its elements' routes. */
int level_route_points(const Level *level);

/* The number of its elements of one kind; for ELEMENT_START, that is the number of arrows. */
int level_count(const Level *level, ElementKind kind);

/* Whether it holds anything that takes an arrow off its line. */
bool level_has_coasts(const Level *level);

/* The element that is `index`th of its kind, from 0, or NULL. */
const Element *level_find(const Level *level, ElementKind kind, int index);

/* Where an arrow starts, and which way it faces there, in radians. */
Vector level_start(const Level *level, int arrow);
double level_start_heading(const Level *level, int arrow);

/* An arrow's letter, from 1 for A; 0 if it has none. */
int level_arrow_letter(const Level *level, int arrow);

/* The first goal that takes `arrow`, or NULL. */
const Element *level_goal(const Level *level, int arrow);

/* Whether every arrow has a stored solution. */
bool level_has_solution(const Level *level);

/* The gap between an arrow that travels `sweep` and the edge of the plane. Below 0 is a crash. */
double level_edge_clearance(Segment sweep);

/* The same for the edge and the fixed walls. */
double level_wall_clearance(const Level *level, Segment sweep);

/* The edge and the fixed walls, for a line to keep clear of. `level` must outlive the result. */
Obstacles level_walls(const Level *level);

/* The gap to every hazard as it is at `moment`, moving things and locked doors included. */
double level_clearance(const Level *level, Segment sweep, Moment moment);

/* Whether `point` is outside every no-draw zone. */
bool level_takes_ink(const Level *level, Vector point);

#endif
