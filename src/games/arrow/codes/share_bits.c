#include "games/arrow/codes/share_bits.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

/* Widths in bits. Codes that have been shared depend on every one. */
enum {
    WIDTH_FLAG = 1,
    WIDTH_NAME_LENGTH = 6,
    WIDTH_BYTE = 8,
    WIDTH_LENGTH = 17,
    WIDTH_ELEMENT_COUNT = 7,
    WIDTH_KIND = 5,
    WIDTH_ROUTE_COUNT = 4,
    WIDTH_POINT_COUNT = 11,
    WIDTH_STEP_WIDTH = 4,
    WIDTH_SAVED_BY_WHOLES = 3, /* a count of units is this much shorter than one of tenths */
};

/* How a value of each role is held, as a count of tenths. */
static const struct {
    int width;
    bool is_signed;
} FORMS[] = {
    [FIELD_X] = {11, false},      [FIELD_Y] = {10, false},      [FIELD_WIDTH] = {11, false},
    [FIELD_HEIGHT] = {10, false}, [FIELD_RADIUS] = {11, false}, [FIELD_ANGLE] = {13, true},
    [FIELD_NUMBER] = {14, true},  [FIELD_COUNT] = {8, false},   [FIELD_LETTER] = {6, false},
};

/* The number that stands for each kind of element. */
static const ElementKind KINDS[] = {
    [0] = ELEMENT_START,   [1] = ELEMENT_GOAL,  [2] = ELEMENT_WALL,    [3] = ELEMENT_DISC,
    [4] = ELEMENT_BAR,     [5] = ELEMENT_GEM,   [6] = ELEMENT_PATROL,  [7] = ELEMENT_ROTOR,
    [8] = ELEMENT_GATE,    [9] = ELEMENT_KEY,   [10] = ELEMENT_DOOR,   [11] = ELEMENT_ONEWAY,
    [12] = ELEMENT_FAST,   [13] = ELEMENT_SLOW, [14] = ELEMENT_NODRAW, [15] = ELEMENT_MIRROR,
    [16] = ELEMENT_PORTAL,
};
_Static_assert(COUNT_OF(KINDS) == ELEMENT_KINDS, "a new kind needs the next number");

void bits_put(Bits *bits, int width, int value)
{
    if (value < 0 || value >= 1 << width || bits->count + width > BITS_MAX) {
        bits->is_bad = true;
        return;
    }
    for (int place = width - 1; place >= 0; place--) {
        bits->items[bits->count++] = (value >> place) & 1;
    }
}

int bits_take(Bits *bits, int width)
{
    int value = 0;
    for (int i = 0; i < width; i++) {
        bits->is_bad |= bits->cursor == bits->count;
        value = 2 * value + (bits->cursor < bits->count && bits->items[bits->cursor++]);
    }
    return value;
}

/* Maps 0, -1, 1, -2 ... to 0, 1, 2, 3 ..., so that a small value of either sign is short. */
static int fold(int value)
{
    return value < 0 ? -2 * value - 1 : 2 * value;
}

static int unfold(int folded)
{
    return folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2;
}

static void put_value(Bits *bits, FieldRole role, bool is_whole, double value)
{
    const int count = real_round(is_whole ? value : value * ELEMENT_PRECISION);
    const int width = FORMS[role].width - (is_whole ? WIDTH_SAVED_BY_WHOLES : 0);
    bits_put(bits, width, FORMS[role].is_signed ? fold(count) : count);
}

static double take_value(Bits *bits, FieldRole role, bool is_whole)
{
    const int held = bits_take(bits, FORMS[role].width - (is_whole ? WIDTH_SAVED_BY_WHOLES : 0));
    const double count = FORMS[role].is_signed ? unfold(held) : held;
    return is_whole ? count : count / ELEMENT_PRECISION;
}

static bool is_all_whole(const Element *element)
{
    bool is_whole = true;
    for (int i = 0; i < element_field_count(element->kind); i++) {
        is_whole &= element->values[i] == real_floor(element->values[i]);
    }
    for (int i = 0; i < element->route_count; i++) {
        const Vector point = element->route[i];
        is_whole &= point.x == real_floor(point.x) && point.y == real_floor(point.y);
    }
    return is_whole;
}

static void put_element(Bits *bits, const Element *element)
{
    const ElementType *const type = element_type(element->kind);
    const bool is_whole = is_all_whole(element);
    int number = 0;
    while (KINDS[number] != element->kind) {
        number++;
    }
    bits_put(bits, WIDTH_KIND, number);
    bits_put(bits, WIDTH_FLAG, is_whole);
    for (int i = 0; i < element_field_count(element->kind); i++) {
        put_value(bits, type->fields[i].role, is_whole, element->values[i]);
    }
    if (type->has_route) {
        bits_put(bits, WIDTH_ROUTE_COUNT, element->route_count);
    }
    for (int i = 0; i < element->route_count; i++) {
        put_value(bits, FIELD_X, is_whole, element->route[i].x);
        put_value(bits, FIELD_Y, is_whole, element->route[i].y);
    }
}

static bool take_element(Bits *bits, Element *element)
{
    const int number = bits_take(bits, WIDTH_KIND);
    if (number >= ELEMENT_KINDS) {
        return false;
    }
    element->kind = KINDS[number];
    const ElementType *const type = element_type(element->kind);
    const bool is_whole = bits_take(bits, WIDTH_FLAG);
    for (int i = 0; i < element_field_count(element->kind); i++) {
        element->values[i] = take_value(bits, type->fields[i].role, is_whole);
        if (type->fields[i].role == FIELD_LETTER && element->values[i] > ELEMENT_LETTERS) {
            return false;
        }
    }
    element->route_count = type->has_route ? bits_take(bits, WIDTH_ROUTE_COUNT) : 0;
    if (element->route_count > ELEMENT_ROUTE_MAX) {
        return false;
    }
    for (int i = 0; i < element->route_count; i++) {
        element->route[i].x = take_value(bits, FIELD_X, is_whole);
        element->route[i].y = take_value(bits, FIELD_Y, is_whole);
    }
    return true;
}

/* The size of the unit that a solution is held in, by a two-bit code. */
static const int SOLUTION_UNITS[] = {1, 10, 50, 100};
enum {
    WIDTH_UNIT = 2
};

static int coarsest_unit(const Solution *solution)
{
    int code = (1 << WIDTH_UNIT) - 1;
    for (int i = 0; i < solution->count; i++) {
        const SolutionPoint point = solution->points[i];
        while (point.x % SOLUTION_UNITS[code] != 0 || point.y % SOLUTION_UNITS[code] != 0) {
            code--;
        }
    }
    return code;
}

/* What the first point of a solution is measured from: the whole unit nearest to its start. */
static SolutionPoint origin_of(const Level *level, int arrow)
{
    const Vector start = level_start(level, arrow);
    return (SolutionPoint){(int16_t)(real_round(start.x) * SOLUTION_PRECISION),
                           (int16_t)(real_round(start.y) * SOLUTION_PRECISION)};
}

/* Each point is held as its step from the last, in as few bits as hold the longest step. */
static void put_solution(Bits *bits, const Solution *solution, SolutionPoint origin)
{
    const int code = coarsest_unit(solution);
    int steps[2 * SOLUTION_POINTS_MAX];
    int count = 0;
    for (int i = 0; i < solution->count; i++) {
        const SolutionPoint last = i > 0 ? solution->points[i - 1] : origin;
        steps[count++] = fold((solution->points[i].x - last.x) / SOLUTION_UNITS[code]);
        steps[count++] = fold((solution->points[i].y - last.y) / SOLUTION_UNITS[code]);
    }
    int width = 0;
    for (int i = 0; i < count; i++) {
        while (steps[i] >= 1 << width) {
            width++;
        }
    }
    bits_put(bits, WIDTH_POINT_COUNT, solution->count);
    bits_put(bits, WIDTH_UNIT, code);
    bits_put(bits, WIDTH_STEP_WIDTH, width);
    for (int i = 0; i < count; i++) {
        bits_put(bits, width, steps[i]);
    }
}

static bool take_solution(Bits *bits, Solution *solution, SolutionPoint origin)
{
    const int count = bits_take(bits, WIDTH_POINT_COUNT);
    const int unit = SOLUTION_UNITS[bits_take(bits, WIDTH_UNIT)];
    const int width = bits_take(bits, WIDTH_STEP_WIDTH);
    if (count > SOLUTION_POINTS_MAX) {
        return false;
    }
    int x = origin.x;
    int y = origin.y;
    for (int i = 0; i < count; i++) {
        x += unit * unfold(bits_take(bits, width));
        y += unit * unfold(bits_take(bits, width));
        if (abs(x) > INT16_MAX || abs(y) > INT16_MAX) {
            return false;
        }
        solution->points[solution->count++] = (SolutionPoint){(int16_t)x, (int16_t)y};
    }
    return true;
}

static void put_level(Bits *bits, const Level *level, bool has_solution)
{
    const int name_length = (int)strlen(level->name);
    bits_put(bits, WIDTH_NAME_LENGTH, name_length);
    for (int i = 0; i < name_length; i++) {
        bits_put(bits, WIDTH_BYTE, (unsigned char)level->name[i]);
    }
    bits_put(bits, WIDTH_LENGTH, real_round(level->ink * ELEMENT_PRECISION));
    bits_put(bits, WIDTH_LENGTH, real_round(level->par * ELEMENT_PRECISION));
    bits_put(bits, WIDTH_FLAG, level->echoes);
    bits_put(bits, WIDTH_FLAG, level->forbids_crossing);
    bits_put(bits, WIDTH_ELEMENT_COUNT, level->element_count);
    for (int i = 0; i < level->element_count; i++) {
        put_element(bits, &level->elements[i]);
    }
    bits_put(bits, WIDTH_FLAG, has_solution);
    for (int arrow = 0; has_solution && arrow < level_count(level, ELEMENT_START); arrow++) {
        put_solution(bits, &level->solutions[arrow], origin_of(level, arrow));
    }
}

bool bits_pack_level(const Level *level, Bits *bits)
{
    bool has_solution = false;
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        has_solution |= level->solutions[arrow].count > 0;
    }

    *bits = (Bits){0};
    put_level(bits, level, has_solution);
    if (!bits->is_bad) {
        return true;
    }
    *bits = (Bits){0};
    put_level(bits, level, false);
    return false;
}

/* A line break in a name would let it add lines to the level's text. */
static bool take_name(Bits *bits, char name[LEVEL_NAME_SIZE])
{
    _Static_assert(LEVEL_NAME_SIZE >= 1 << WIDTH_NAME_LENGTH, "any name that is read must fit");
    const int length = bits_take(bits, WIDTH_NAME_LENGTH);
    for (int i = 0; i < length; i++) {
        const int byte = bits_take(bits, WIDTH_BYTE);
        if (byte < ' ') {
            return false;
        }
        name[i] = (char)byte;
    }
    return true;
}

static bool take_solutions(Bits *bits, Level *level)
{
    const int arrows = int_min(level_count(level, ELEMENT_START), LEVEL_ARROWS_MAX);
    for (int arrow = 0; arrow < arrows; arrow++) {
        if (!take_solution(bits, &level->solutions[arrow], origin_of(level, arrow))) {
            return false;
        }
    }
    return true;
}

bool bits_unpack_level(Bits *bits, Level *level)
{
    if (!take_name(bits, level->name)) {
        return false;
    }
    level->ink = (double)bits_take(bits, WIDTH_LENGTH) / ELEMENT_PRECISION;
    level->par = (double)bits_take(bits, WIDTH_LENGTH) / ELEMENT_PRECISION;
    level->echoes = bits_take(bits, WIDTH_FLAG);
    level->forbids_crossing = bits_take(bits, WIDTH_FLAG);
    for (int left = bits_take(bits, WIDTH_ELEMENT_COUNT); left > 0; left--) {
        Element element = {0};
        if (!take_element(bits, &element) || level_add(level, &element) == NULL) {
            return false;
        }
    }
    if (bits_take(bits, WIDTH_FLAG) && !take_solutions(bits, level)) {
        return false;
    }
    return !bits->is_bad;
}
