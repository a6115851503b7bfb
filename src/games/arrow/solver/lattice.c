#include "games/arrow/solver/lattice.h"

const LatticeMove LATTICE_MOVES[LATTICE_DIRECTIONS] = {
    {1, 0, 20},  {2, 1, 45},  {1, 1, 28},  {1, 2, 45},   {0, 1, 20},   {-1, 2, 45},
    {-1, 1, 28}, {-2, 1, 45}, {-1, 0, 20}, {-2, -1, 45}, {-1, -1, 28}, {-1, -2, 45},
    {0, -1, 20}, {1, -2, 45}, {1, -1, 28}, {2, -1, 45},
};

int lattice_nearest(Vector point)
{
    const int column = int_clamp(real_round(point.x / LATTICE_SPACING), 0, LATTICE_COLUMNS - 1);
    const int row = int_clamp(real_round(point.y / LATTICE_SPACING), 0, LATTICE_ROWS - 1);
    return row * LATTICE_COLUMNS + column;
}

bool lattice_next_near(const Element *element, double reach, int *node, double *distance)
{
    for (++*node; *node < LATTICE_NODES; ++*node) {
        *distance = element_distance(element, lattice_point(*node), (Moment){0});
        if (*distance < reach) {
            return true;
        }
        /* No node in this row can be in reach before the excess has been crossed. */
        const int row_left = LATTICE_COLUMNS - 1 - *node % LATTICE_COLUMNS;
        *node += (int)real_min((*distance - reach) / LATTICE_SPACING, row_left);
    }
    return false;
}
