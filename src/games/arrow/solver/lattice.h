/* The points of the plane at which the solver samples a level, and the moves between them. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_LATTICE_H
#define SWERVE_GAMES_ARROW_SOLVER_LATTICE_H

#include "core/scalar.h"
#include "games/arrow/elements/kinds.h"

/* Nodes are numbered row by row. The first and last of each row and column are on the edge. */
enum {
    LATTICE_SPACING = 2, /* units */
    LATTICE_COLUMNS = (int)PLANE_WIDTH / LATTICE_SPACING + 1,
    LATTICE_ROWS = (int)PLANE_HEIGHT / LATTICE_SPACING + 1,
    LATTICE_NODES = LATTICE_COLUMNS * LATTICE_ROWS,
    LATTICE_DIRECTIONS = 16,
};

typedef struct {
    int across;
    int down;
    int tenths; /* its length, in tenths of a unit */
} LatticeMove;

/* Clockwise from east: a king's moves, with a knight's between them, which brings distances within
 * 3% of the truth. */
extern const LatticeMove LATTICE_MOVES[LATTICE_DIRECTIONS];

/* The square of the lattice that a point lies in. */
typedef struct {
    int corners[4];
    Vector share; /* of the way across it and down it */
} Square;

/* What a move adds to a node's number. */
static inline int lattice_offset(int direction)
{
    return LATTICE_MOVES[direction].down * LATTICE_COLUMNS + LATTICE_MOVES[direction].across;
}

static inline Vector lattice_point(int node)
{
    const int row = node / LATTICE_COLUMNS;
    return (Vector){node % LATTICE_COLUMNS * LATTICE_SPACING, row * LATTICE_SPACING};
}

static inline Square square_at(Vector point)
{
    const Vector scaled = vector_scale(point, 1.0 / LATTICE_SPACING);
    const int column = int_clamp((int)scaled.x, 0, LATTICE_COLUMNS - 2);
    const int row = int_clamp((int)scaled.y, 0, LATTICE_ROWS - 2);
    const int node = row * LATTICE_COLUMNS + column;
    return (Square){{node, node + 1, node + LATTICE_COLUMNS, node + LATTICE_COLUMNS + 1},
                    {real_clamp(scaled.x - column, 0, 1), real_clamp(scaled.y - row, 0, 1)}};
}

/* The value at the square's point, given those at its corners. */
static inline double square_mix(const Square *square, const double values[4])
{
    return real_mix(real_mix(values[0], values[1], square->share.x),
                    real_mix(values[2], values[3], square->share.x), square->share.y);
}

int lattice_nearest(Vector point);

/* Moves `node` on to the next that is less than `reach` from `element`, starting from -1, and gives
 * its distance. Returns false after the last. */
bool lattice_next_near(const Element *element, double reach, int *node, double *distance);

#endif
