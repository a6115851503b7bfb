#include "games/arrow/codes/share.h"

#include <stdlib.h>
#include <string.h>

#include "base/code.h"
#include "base/memory.h"
#include "games/arrow/codes/share_bits.h"
#include "games/arrow/flight/plan.h"

enum {
    DATA_MAX = BITS_MAX / CODE_SYMBOL_BITS
};

static const CodeKind SHARE_CODE = {"swerve", "share code", SHARE_VERSION, DATA_MAX};

_Static_assert(sizeof "swerve1-" - 1 + CODE_FRAME_SYMBOLS + DATA_MAX <= SHARE_CODE_MAX,
               "a full code must fit");

/* Returns false, changing nothing, if they do not fit. */
static bool append_symbols(Bits *bits, Symbols *data)
{
    const int count = data->count + (bits->count + CODE_SYMBOL_BITS - 1) / CODE_SYMBOL_BITS;
    while (count <= DATA_MAX && data->count < count) {
        data->items[data->count++] = (uint8_t)bits_take(bits, CODE_SYMBOL_BITS);
    }
    return count <= DATA_MAX;
}

bool share_encode(const char *text, Buffer *code, Error *error)
{
    Level level;
    if (!level_parse(&level, text, error)) {
        return false;
    }
    Bits bits;
    *error = (Error){0};
    if (!bits_pack_level(&level, &bits)) {
        error_set(error, 0, "the solution is too long for a share code, and is left out");
    }
    Symbols data = {0};
    append_symbols(&bits, &data);
    code_write(&SHARE_CODE, &data, code);
    return true;
}

bool share_is_code(const char *argument)
{
    return code_is_in(&SHARE_CODE, argument);
}

/* Sends the level through its text, so that the one parser decides what is valid. */
static bool read_level(const Symbols *symbols, int first, Level *level, Error *error)
{
    Bits bits = {0};
    for (int i = first; i < symbols->count; i++) {
        bits_put(&bits, CODE_SYMBOL_BITS, symbols->items[i]);
    }
    if (!bits_unpack_level(&bits, level) || bits.count - bits.cursor >= CODE_SYMBOL_BITS) {
        return error_set(error, 0, "the share code holds no level that this swerve can read");
    }

    Buffer text = {0};
    Error fault;
    level_write(level, &text);
    const bool is_valid = level_parse(level, buffer_text(&text), &fault);
    buffer_release(&text);
    return is_valid || error_set(error, 0, "the share code's level is invalid: %s", fault.cause);
}

bool share_decode(const char *code, Buffer *text, Error *error)
{
    Symbols symbols;
    Level level = {0};
    if (code_read(&SHARE_CODE, code, &symbols, error) == 0 ||
        !read_level(&symbols, 0, &level, error)) {
        return false;
    }
    level_write(&level, text);
    return true;
}

/* A flight travels as its level's solution. */
typedef struct {
    Level level;
    Plan plan;
} FlownLevel;

bool share_pack_flight(const char *text, const Commands *launch, Symbols *data)
{
    FlownLevel *const flown = memory_zeroed(1, sizeof *flown);
    Bits bits;
    level_parse_valid(&flown->level, text);
    plan_from_commands(&flown->plan, &flown->level, launch);
    const bool fits = plan_to_solution(&flown->plan, &flown->level) &&
                      bits_pack_level(&flown->level, &bits) && append_symbols(&bits, data);
    free(flown);
    return fits;
}

bool share_unpack_flight(const Symbols *data, int first, Buffer *text, Commands *launch,
                         Error *error)
{
    FlownLevel *const flown = memory_zeroed(1, sizeof *flown);
    const bool is_valid = read_level(data, first, &flown->level, error);
    if (is_valid) {
        plan_from_solution(&flown->plan, &flown->level);
        plan_launch(&flown->plan, &flown->level, launch);
        memset(flown->level.solutions, 0, sizeof flown->level.solutions);
        level_write(&flown->level, text);
    }
    free(flown);
    return is_valid;
}
