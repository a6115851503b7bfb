#include "term/output/moves.h"

#include <string.h>

/* The shorter of the capability `many` for that distance, and `one` sent so many times. */
static Sequence shorter(const char *many, const char *one, int distance)
{
    const Sequence whole = terminfo_sequence(many, distance, 0);
    if (distance >= whole.length) {
        return whole;
    }
    const Sequence step = terminfo_sequence(one, 0, 0);
    if (step.length == 0 || step.length * distance >= whole.length) {
        return whole;
    }
    Sequence steps = {0};
    for (int i = 0; i < distance; i++, steps.length += step.length) {
        memcpy(steps.bytes + steps.length, step.bytes, step.length);
    }
    return steps;
}

void moves_load(Moves *moves, int columns, int rows)
{
    moves->to_column[0] = terminfo_sequence("cr", 0, 0);
    for (int i = 1; i < columns; i++) {
        moves->left[i] = shorter("cub", "cub1", i);
        moves->right[i] = shorter("cuf", "cuf1", i);
        moves->to_column[i] = terminfo_sequence("hpa", i, 0);
    }
    for (int i = 1; i < rows; i++) {
        moves->up[i] = shorter("cuu", "cuu1", i);
        moves->down[i] = shorter("cud", "cud1", i);
    }
}

/* Of a coordinate, which is sent counting from 1. */
static int digits(int coordinate)
{
    return 1 + (coordinate >= 9) + (coordinate >= 99);
}

int moves_write(const Moves *moves, Position from, Position to, Buffer *output)
{
    const int absolute = (int)strlen("\033[;H") + digits(to.row) + digits(to.column);
    if (from.row != ROW_UNKNOWN) {
        const int down = to.row - from.row;
        const int right = to.column - from.column;
        const Sequence *const vertical = down < 0 ? &moves->up[-down] : &moves->down[down];
        const Sequence *const direct = &moves->to_column[to.column];
        const Sequence *across = right < 0 ? &moves->left[-right] : &moves->right[right];
        across = direct->length > 0 && direct->length <= across->length ? direct : across;

        const int relative = vertical->length + across->length;
        const bool exists =
            (down == 0 || vertical->length > 0) && (right == 0 || across->length > 0);
        if (exists && relative < absolute) {
            if (output != NULL) {
                buffer_append(output, vertical->bytes, vertical->length);
                buffer_append(output, across->bytes, across->length);
            }
            return relative;
        }
    }
    if (output != NULL) {
        const Sequence address = terminfo_sequence("cup", to.row, to.column);
        buffer_append(output, address.bytes, address.length);
    }
    return absolute;
}
