#include "base/code.h"

#include <string.h>

#include "base/memory.h"

/* Nothing here means anything to a shell or a chat program, or is easily read as something else. */
static const char ALPHABET[] = "0123456789abcdefghjkmnpqrstvwxyz";

enum {
    VERSION_DIGITS_MAX = 4,
    COUNT_SYMBOLS = 3,
    CHECKSUM_SYMBOLS = CODE_FRAME_SYMBOLS - COUNT_SYMBOLS,
    /* More in a row than a file's name would have by chance, and fewer than any level takes. */
    TELLING_SYMBOLS = 24,
    STRANGE = 0x7F,
};

/* A 30-bit cyclic redundancy check. Unlike a hash, it is certain to notice any damage that lies
 * within six neighbouring symbols. */
static uint32_t checksum(const Symbols *symbols, int count)
{
    const uint32_t polynomial = 0x2030b9c7;
    const uint32_t all = (1U << CHECKSUM_SYMBOLS * CODE_SYMBOL_BITS) - 1;
    const uint32_t top = all - all / 2;
    uint32_t sum = all;
    for (int i = 0; i < count; i++) {
        sum ^= (uint32_t)symbols->items[i] << (CHECKSUM_SYMBOLS - 1) * CODE_SYMBOL_BITS;
        for (int bit = 0; bit < CODE_SYMBOL_BITS; bit++) {
            sum = (sum << 1 ^ ((sum & top) != 0 ? polynomial : 0)) & all;
        }
    }
    return sum;
}

static void put_number(Symbols *symbols, int count, uint32_t number)
{
    for (int place = count - 1; place >= 0; place--) {
        symbols->items[symbols->count++] =
            (number >> place * CODE_SYMBOL_BITS) % (1U << CODE_SYMBOL_BITS);
    }
}

static uint32_t number_at(const Symbols *symbols, int first, int count)
{
    uint32_t number = 0;
    for (int i = first; i < first + count; i++) {
        number = number << CODE_SYMBOL_BITS | symbols->items[i];
    }
    return number;
}

void code_write(const CodeKind *kind, const Symbols *data, Buffer *code)
{
    Symbols symbols = {0};
    put_number(&symbols, COUNT_SYMBOLS, (uint32_t)data->count);
    for (int i = 0; i < data->count; i++) {
        put_number(&symbols, 1, data->items[i]);
    }
    put_number(&symbols, CHECKSUM_SYMBOLS, checksum(&symbols, symbols.count));

    buffer_print(code, "%s%d-", kind->prefix, kind->version);
    for (int i = 0; i < symbols.count; i++) {
        buffer_append(code, &ALPHABET[symbols.items[i]], 1);
    }
}

/* Whether a chat program, mail or a shell may have put `character` in or round a code. */
static bool is_wrapping(uint32_t character)
{
    static const struct {
        uint32_t first;
        uint32_t last;
    } RANGES[] = {
        {0x00A0, 0x00A0}, /* no-break space */
        {0x00AD, 0x00AD}, /* soft hyphen */
        {0x034F, 0x034F}, /* grapheme joiner */
        {0x2000, 0x200F}, /* spaces of all widths, joiners and marks of direction */
        {0x2018, 0x201F}, /* curly quotes */
        {0x2028, 0x202F}, /* line separators, more marks of direction, and a narrow space */
        {0x205F, 0x2069}, /* word joiner, and other characters that are never seen */
        {0x3000, 0x3000}, /* ideographic space */
        {0xFE00, 0xFE0F}, /* variation selectors */
        {0xFEFF, 0xFEFF}, /* byte-order mark */
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (character >= RANGES[i].first && character <= RANGES[i].last) {
            return true;
        }
    }
    return character < 0x80 && strchr(" \t\r\n`'\"<>|*\\", (int)character) != NULL;
}

/* Takes the next character that counts, in lower case; 0 at the end. Any hyphen gives '-', and
 * anything else outside ASCII gives STRANGE. */
static char take_character(const char **cursor)
{
    while (**cursor != '\0') {
        const uint32_t character =
            text_decode(cursor, *cursor + strnlen(*cursor, TEXT_CHARACTER_MAX));
        if (text_is_hyphen(character)) {
            return '-';
        }
        if (character >= 'A' && character <= 'Z') {
            return (char)(character - 'A' + 'a');
        }
        if (!is_wrapping(character)) {
            return (char)(character < 0x80 ? character : STRANGE);
        }
    }
    return '\0';
}

/* Takes everything up to the first symbol, and returns the version; or 0 if this is no code. */
static int take_version(const CodeKind *kind, const char **cursor)
{
    for (int i = 0; kind->prefix[i] != '\0'; i++) {
        if (take_character(cursor) != kind->prefix[i]) {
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

/* Moves to the first symbol of the next code, and returns its version; or 0 if there is none. */
static int find_next(const CodeKind *kind, const char **cursor)
{
    for (const char *start = *cursor; *start != '\0'; take_character(&start)) {
        *cursor = start;
        const int version = take_version(kind, cursor);
        if (version > 0) {
            return version;
        }
    }
    return 0;
}

/* Takes symbols until there are `count`. Otherwise it returns false, and gives the character that
 * stopped it: 0 where the text or the sentence ends. */
static bool take_symbols(const char **cursor, int count, Symbols *symbols, char *obstacle)
{
    while (symbols->count < count) {
        const char character = take_character(cursor);
        const char *const found = character != '\0' ? strchr(ALPHABET, character) : NULL;
        if (found != NULL) {
            put_number(symbols, 1, (uint32_t)(found - ALPHABET));
        } else if (character != '-') { /* some programs hyphenate a long word */
            *obstacle = (char)(strchr(".,)", character) != NULL ? '\0' : character);
            return false;
        }
    }
    return true;
}

/* `missing` is 0 if it is not known. */
static bool refuse(const CodeKind *kind, char obstacle, int missing, Error *error)
{
    if (obstacle > ' ' && obstacle <= '~') {
        return error_set(error, 0, "the %s is damaged: no code holds '%c'", kind->noun, obstacle);
    }
    if (obstacle != '\0') {
        return error_set(error, 0, "the %s is damaged: it holds a strange character", kind->noun);
    }
    return missing == 0 ? error_set(error, 0, "the %s is cut short", kind->noun)
                        : error_set(error, 0, "the %s is cut short by %d character%s", kind->noun,
                                    missing, text_plural(missing));
}

/* A code states its own length, so whatever follows it is never looked at. */
static bool read_data(const CodeKind *kind, const char *cursor, Symbols *data, Error *error)
{
    Symbols symbols = {0};
    char obstacle = '\0';
    if (!take_symbols(&cursor, COUNT_SYMBOLS, &symbols, &obstacle)) {
        return refuse(kind, obstacle, 0, error);
    }
    data->count = (int)number_at(&symbols, 0, COUNT_SYMBOLS);
    if (data->count > kind->data_max) {
        return error_set(error, 0, "the %s is damaged near its start", kind->noun);
    }
    const int total = data->count + CODE_FRAME_SYMBOLS;
    if (!take_symbols(&cursor, total, &symbols, &obstacle)) {
        return refuse(kind, obstacle, total - symbols.count, error);
    }
    const int summed = total - CHECKSUM_SYMBOLS;
    if (number_at(&symbols, summed, CHECKSUM_SYMBOLS) != checksum(&symbols, summed)) {
        return error_set(error, 0, "the %s is damaged: its checksum does not match", kind->noun);
    }
    memcpy(data->items, symbols.items + COUNT_SYMBOLS, (size_t)data->count);
    return true;
}

int code_read(const CodeKind *kind, const char *text, Symbols *data, Error *error)
{
    error_set(error, 0, "a %s begins with %s%d-", kind->noun, kind->prefix, kind->version);
    Error later; /* only the first code's fault is told */
    for (int version; (version = find_next(kind, &text)) > 0; error = &later) {
        if (version > kind->version) {
            error_set(error, 0, "the %s is of version %d, which needs a newer swerve", kind->noun,
                      version);
        } else if (read_data(kind, text, data, error)) {
            return version;
        }
    }
    return 0;
}

/* Whether `text` opens as a code does, and goes on with no folder or extension. */
static bool opens_as_code(const CodeKind *kind, const char *text)
{
    if (take_version(kind, &text) == 0) {
        return false;
    }
    const char *mark = strpbrk(text, "./");
    return mark == NULL || (*mark++ == '.' && take_character(&mark) == '\0');
}

bool code_is_in(const CodeKind *kind, const char *text)
{
    if (opens_as_code(kind, text)) {
        return true;
    }
    while (find_next(kind, &text) > 0) {
        const char *cursor = text;
        char obstacle = '\0';
        if (take_symbols(&cursor, TELLING_SYMBOLS, &(Symbols){0}, &obstacle)) {
            return true;
        }
    }
    return false;
}
