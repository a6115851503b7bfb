#include "term/output/shortest.h"

#include <string.h>

#define OPENING "\033["
#define CLOSING "m"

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

/* What a capability has between OPENING and CLOSING, with a separator after it; or nothing. */
static Sequence parameters_of(const char *name, int number)
{
    const Sequence whole = terminfo_sequence(name, number, 0);
    Sequence inner = {0};
    if (whole.length > strlen(OPENING) && memcmp(whole.bytes, OPENING, strlen(OPENING)) == 0 &&
        whole.bytes[whole.length - 1] == *CLOSING) {
        inner.length = (uint8_t)(whole.length - strlen(OPENING));
        memcpy(inner.bytes, whole.bytes + strlen(OPENING), inner.length);
        inner.bytes[inner.length - 1] = ';';
    }
    return inner;
}

void renditions_load(Renditions *renditions)
{
    static const char *const attributes[RENDITION_ATTRIBUTES] = {"bold", "dim", "rev", "smul"};
    for (int bit = 0; bit < RENDITION_ATTRIBUTES; bit++) {
        renditions->attributes[bit] = parameters_of(attributes[bit], 0);
    }
    renditions->colourless = terminfo_colourless();
    /* terminfo can reset only both colours at once. */
    renditions->inks[0] = (Sequence){3, "39;"};
    renditions->papers[0] = (Sequence){3, "49;"};
    for (int i = 1; i < RENDITION_COLOURS; i++) {
        renditions->inks[i] = parameters_of("setaf", i - 1);
        renditions->papers[i] = parameters_of("setab", i - 1);
    }
}

static int add(const Sequence *sequence, Buffer *output)
{
    if (output != NULL) {
        buffer_append(output, sequence->bytes, sequence->length);
    }
    return sequence->length;
}

/* Adds only the parameters that differ. It cannot take an attribute away. */
static int amend(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    int length = 0;
    for (Attributes added = to.attributes & ~from.attributes, bit = 0; added >> bit != 0; bit++) {
        length += added >> bit & 1 ? add(&renditions->attributes[bit], output) : 0;
    }
    length += to.ink != from.ink ? add(&renditions->inks[1 + to.ink], output) : 0;
    length += to.paper != from.paper ? add(&renditions->papers[1 + to.paper], output) : 0;
    return length;
}

/* What the terminal can show of a rendition. As in ncurses, swapped colours stand for reverse. */
static Rendition showable(const Renditions *renditions, Rendition wanted)
{
    const Attributes lost = wanted.attributes & renditions->colourless;
    if (lost == 0 || (wanted.ink == COLOUR_DEFAULT && wanted.paper == COLOUR_DEFAULT)) {
        return wanted;
    }
    const Attributes kept = wanted.attributes ^ lost;
    return lost & ATTRIBUTE_REVERSE ? (Rendition){wanted.paper, wanted.ink, kept}
                                    : (Rendition){wanted.ink, wanted.paper, kept};
}

int renditions_write(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    static const Sequence reset = {1, ";"}; /* an empty parameter is 0 */
    from = showable(renditions, from);
    to = showable(renditions, to);
    const int by_amending = amend(renditions, from, to, NULL);
    const int by_resetting = reset.length + amend(renditions, RENDITION_PLAIN, to, NULL);
    const bool resets = (from.attributes & ~to.attributes) != 0 || by_resetting < by_amending;
    if (!resets && by_amending == 0) {
        return 0;
    }
    if (output != NULL) {
        buffer_append(output, OPENING, strlen(OPENING));
        buffer_append(output, reset.bytes, resets ? reset.length : 0);
        amend(renditions, resets ? RENDITION_PLAIN : from, to, output);
        output->bytes[output->length - 1] = *CLOSING; /* in place of the last separator */
    }
    return (int)strlen(OPENING) + (resets ? by_resetting : by_amending);
}
