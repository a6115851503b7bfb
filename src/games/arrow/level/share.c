#include "games/arrow/level/share.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/level/share_bits.h"

/* A code is PREFIX, its version in decimal and a hyphen, and then symbols of five bits each: how
 * many of them hold the level, those, and a checksum. */
#define PREFIX "swerve"

/* Nothing here means anything to a shell or a chat program, or is easily read as something else. */
static const char ALPHABET[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum {
    PREFIX_LENGTH = sizeof PREFIX - 1,
    VERSION_DIGITS_MAX = 4,
    SYMBOL_BITS = 5,
    COUNT_SYMBOLS = 3,
    CHECKSUM_SYMBOLS = 6,
    SYMBOLS_MAX = COUNT_SYMBOLS + BITS_MAX / SYMBOL_BITS + CHECKSUM_SYMBOLS,
};

_Static_assert(sizeof PREFIX "1-" - 1 + SYMBOLS_MAX <= SHARE_CODE_MAX, "a full code must fit");

typedef struct {
    int count;
    uint8_t items[SYMBOLS_MAX];
} Symbols;

/* A 30-bit cyclic redundancy check. Unlike a hash, it is certain to notice any damage that lies
 * within six neighbouring symbols. */
static uint32_t checksum(const Symbols *symbols, int count)
{
    const uint32_t polynomial = 0x2030b9c7;
    const uint32_t all = (1U << CHECKSUM_SYMBOLS * SYMBOL_BITS) - 1;
    const uint32_t top = all - all / 2;
    uint32_t sum = all;
    for (int i = 0; i < count; i++) {
        sum ^= (uint32_t)symbols->items[i] << (CHECKSUM_SYMBOLS - 1) * SYMBOL_BITS;
        for (int bit = 0; bit < SYMBOL_BITS; bit++) {
            sum = (sum << 1 ^ (sum & top ? polynomial : 0)) & all;
        }
    }
    return sum;
}

static void put_number(Symbols *symbols, int count, uint32_t number)
{
    for (int place = count - 1; place >= 0; place--) {
        symbols->items[symbols->count++] = (number >> place * SYMBOL_BITS) % (1U << SYMBOL_BITS);
    }
}

static uint32_t number_at(const Symbols *symbols, int first, int count)
{
    uint32_t number = 0;
    for (int i = first; i < first + count; i++) {
        number = number << SYMBOL_BITS | symbols->items[i];
    }
    return number;
}

static void write_code(Bits *bits, Buffer *code)
{
    const int count = (bits->count + SYMBOL_BITS - 1) / SYMBOL_BITS;

    Symbols symbols = {0};
    put_number(&symbols, COUNT_SYMBOLS, (uint32_t)count);
    for (int i = 0; i < count; i++) {
        put_number(&symbols, 1, (uint32_t)bits_take(bits, SYMBOL_BITS));
    }
    put_number(&symbols, CHECKSUM_SYMBOLS, checksum(&symbols, symbols.count));

    buffer_print(code, PREFIX "%d-", SHARE_VERSION);
    for (int i = 0; i < symbols.count; i++) {
        buffer_append(code, &ALPHABET[symbols.items[i]], 1);
    }
}

bool share_encode(const char *text, Buffer *code, Error *error)
{
    Level *const level = memory_zeroed(1, sizeof *level);
    const bool is_valid = level_parse(level, text, error);
    if (is_valid) {
        Bits bits;
        *error = (Error){0};
        if (!bits_pack_level(level, &bits)) {
            error_set(error, 0, "the solution is too long for a share code, and is left out");
        }
        write_code(&bits, code);
    }
    free(level);
    return is_valid;
}

/* The length of the wrapping or quoting that `text` opens with, or 0. */
static size_t wrapping_length(const char *text)
{
    static const char *const MARKS[] = {
        "\u00a0", "\u00ad", "\u200b", "\ufeff", /* no-break space, soft hyphen, unseen spaces */
        "\u2018", "\u2019", "\u201c", "\u201d", /* curly quotes */
    };
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (strncmp(text, MARKS[i], strlen(MARKS[i])) == 0) {
            return strlen(MARKS[i]);
        }
    }
    return strspn(text, " \t\r\n`'\"<>|*\\");
}

/* Takes the next character that counts, in lower case; 0 at the end. */
static char take_character(const char **cursor)
{
    for (size_t length; (length = wrapping_length(*cursor)) > 0;) {
        *cursor += length;
    }
    const char character = **cursor;
    if (character != '\0') {
        (*cursor)++;
    }
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

/* Takes everything up to the first symbol, and returns the version; or 0 if this is no code. */
static int take_version(const char **cursor)
{
    for (int i = 0; i < PREFIX_LENGTH; i++) {
        if (take_character(cursor) != PREFIX[i]) {
            return 0;
        }
    }
    int version = 0;
    char character = take_character(cursor);
    for (int i = 0; i < VERSION_DIGITS_MAX && character >= '0' && character <= '9'; i++) {
        version = 10 * version + (character - '0');
        character = take_character(cursor);
    }
    return character == '-' ? version : 0;
}

/* Whether the full stop just before `rest` is a sentence's, because nothing follows that counts. */
static bool ends_sentence(const char *rest)
{
    return take_character(&rest) == '\0';
}

bool share_is_code(const char *argument)
{
    if (take_version(&argument) == 0) {
        return false;
    }
    const char *const mark = strpbrk(argument, "./");
    return mark == NULL || (*mark == '.' && ends_sentence(mark + 1));
}

static bool take_symbols(const char *cursor, Symbols *symbols, Error *error)
{
    for (char character; (character = take_character(&cursor)) != '\0';) {
        /* Some programs hyphenate a long word. */
        if (character == '-' || (character == '.' && ends_sentence(cursor))) {
            continue;
        }
        const char *const found = strchr(ALPHABET, character);
        if (found == NULL && character > ' ' && character <= '~') {
            return error_set(error, 0, "the share code is damaged: no code holds '%c'", character);
        }
        if (found == NULL) {
            return error_set(error, 0, "the share code is damaged: it holds a strange character");
        }
        if (symbols->count == SYMBOLS_MAX) {
            return error_set(error, 0, "a share code has at most %d characters", SHARE_CODE_MAX);
        }
        put_number(symbols, 1, (uint32_t)(found - ALPHABET));
    }
    return true;
}

static bool check_symbols(const Symbols *symbols, Error *error)
{
    if (symbols->count < COUNT_SYMBOLS) {
        return error_set(error, 0, "the share code is cut short");
    }
    const int summed = COUNT_SYMBOLS + (int)number_at(symbols, 0, COUNT_SYMBOLS);
    const int excess = symbols->count - summed - CHECKSUM_SYMBOLS;
    const char *const plural = abs(excess) == 1 ? "" : "s";
    if (summed + CHECKSUM_SYMBOLS > SYMBOLS_MAX) {
        return error_set(error, 0, "the share code is damaged near its start");
    }
    if (excess < 0) {
        return error_set(error, 0, "the share code is cut short by %d character%s", -excess,
                         plural);
    }
    if (excess > 0) {
        return error_set(error, 0, "the share code has %d character%s too many", excess, plural);
    }
    if (number_at(symbols, summed, CHECKSUM_SYMBOLS) != checksum(symbols, summed)) {
        return error_set(error, 0, "the share code is damaged: its checksum does not match");
    }
    return true;
}

/* Sends the level through its text, so that the one parser decides what is valid. */
static bool read_level(const Symbols *symbols, Level *level, Error *error)
{
    Bits bits = {0};
    for (int i = COUNT_SYMBOLS; i < symbols->count - CHECKSUM_SYMBOLS; i++) {
        bits_put(&bits, SYMBOL_BITS, symbols->items[i]);
    }
    if (!bits_unpack_level(&bits, level) || bits.count - bits.cursor >= SYMBOL_BITS) {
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
    const int version = take_version(&code);
    if (version == 0) {
        return error_set(error, 0, "a share code begins with " PREFIX "%d-", SHARE_VERSION);
    }
    if (version > SHARE_VERSION) {
        return error_set(error, 0, "the share code is of version %d, which needs a newer swerve",
                         version);
    }
    Symbols symbols = {0};
    if (!take_symbols(code, &symbols, error) || !check_symbols(&symbols, error)) {
        return false;
    }

    Level *const level = memory_zeroed(1, sizeof *level);
    const bool is_valid = read_level(&symbols, level, error);
    if (is_valid) {
        level_write(level, text);
    }
    free(level);
    return is_valid;
}
