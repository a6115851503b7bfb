#include "store/player_name.h"

#include <ctype.h>
#include <locale.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/text.h"

/* From `first` to `last`. Each table of these is in order. */
typedef struct {
    uint32_t first;
    uint32_t last;
} CharacterRange;

/* Unicode's white space and default ignorable characters, and the braille cell with no dots. */
static const CharacterRange UNSEEN[] = {
    {0x20, 0x20},       {0xA0, 0xA0},       {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
    {0x115F, 0x1160},   {0x1680, 0x1680},   {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F},
    {0x2028, 0x202F},   {0x205F, 0x206F},   {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
    {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},   {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFFB}, {0x1BCA0, 0x1BCA3},
    {0x1D173, 0x1D17A}, {0xE0000, 0xE0FFF},
};

static const CharacterRange LATIN[] = {
    {'A', 'Z'},       {'a', 'z'},       {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x2AF},
    {0x1E00, 0x1EFF}, {0x2C60, 0x2C7F}, {0xA720, 0xA7FF}, {0xFF21, 0xFF3A}, {0xFF41, 0xFF5A},
};

static const CharacterRange GREEK_AND_CYRILLIC[] = {
    {0x370, 0x52F}, {0x1C80, 0x1C8F}, {0x1F00, 0x1FFF}, {0x2DE0, 0x2DFF}, {0xA640, 0xA69F},
};

static bool is_among(uint32_t character, const CharacterRange *ranges, size_t count)
{
    for (size_t i = 0; i < count && character >= ranges[i].first; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

/* Terminals disagree on the width of what these join or restyle, which would shift a column. */
static bool alters_width(uint32_t character)
{
    return character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F) ||
           (character >= 0x1F3FB && character <= 0x1F3FF);
}

static bool is_space(uint32_t character)
{
    return character == ' ' || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x3000 || character == 0xFEFF;
}

PlayerName player_name(const char *bytes, size_t length)
{
    char clean[PLAYER_NAME_SIZE];
    text_clean(clean, sizeof clean, bytes, length);

    PlayerName name = {{0}};
    size_t used = 0;
    size_t visible = 0;
    const char *const end = clean + strlen(clean);
    for (const char *at = clean; at < end;) {
        const uint32_t character = text_decode(&at, end);
        const bool is_blank = is_space(character);
        if (alters_width(character) || (is_blank && used == 0)) {
            continue;
        }
        used += text_encode(is_blank ? ' ' : character, name.text + used);
        visible = is_blank ? visible : used;
    }
    memset(name.text + visible, 0, sizeof name.text - visible);
    return name;
}

/* A guest chooses the process's own locale, so that has no say in who is who. */
static locale_t unicode_locale(void)
{
    static locale_t unicode; /* loaded once, and the same ever after */
    if (unicode == (locale_t)0) {
        unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    }
    return unicode;
}

static uint32_t fold_case(uint32_t character)
{
    if (character < 0x80) {
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    }
    const locale_t unicode = unicode_locale();
    /* Going by way of the capital unites letters with two small forms, such as sigma. */
    return unicode != (locale_t)0 ? (uint32_t)towlower_l(towupper_l(character, unicode), unicode)
                                  : (uint32_t)towlower(towupper(character));
}

static bool is_punctuation(uint32_t character)
{
    const locale_t unicode = character < 0x80 ? (locale_t)0 : unicode_locale();
    return unicode != (locale_t)0 ? iswpunct_l(character, unicode) : iswpunct(character);
}

PlayerName player_fold(const char *name)
{
    PlayerName folded = {{0}};
    size_t used = 0;
    const char *const end = name + strlen(name);
    for (const char *at = name; at < end;) {
        const uint32_t character = text_decode(&at, end);
        char bytes[TEXT_CHARACTER_MAX];
        const size_t length = text_encode(fold_case(character), bytes);
        if (!is_among(character, UNSEEN, COUNT_OF(UNSEEN)) && used + length < sizeof folded.text) {
            memcpy(folded.text + used, bytes, length);
            used += length;
        }
    }
    return folded;
}

bool player_is_same(const char *a, const char *b)
{
    return strcmp(a, b) == 0 || strcmp(player_fold(a).text, player_fold(b).text) == 0;
}

PlayerName player_letters(const char *name)
{
    const PlayerName folded = player_fold(name);
    PlayerName letters = {{0}};
    size_t used = 0;
    const char *const end = folded.text + strlen(folded.text);
    for (const char *at = folded.text; at < end;) {
        const uint32_t character = text_decode(&at, end);
        used += is_punctuation(character) ? 0 : text_encode(character, letters.text + used);
    }
    return used > 0 ? letters : folded;
}

bool player_mixes_scripts(const char *name)
{
    bool has_latin = false;
    bool has_other = false;
    const char *const end = name + strlen(name);
    for (const char *at = name; at < end;) {
        const uint32_t character = text_decode(&at, end);
        has_latin |= is_among(character, LATIN, COUNT_OF(LATIN));
        has_other |= is_among(character, GREEK_AND_CYRILLIC, COUNT_OF(GREEK_AND_CYRILLIC));
    }
    return has_latin && has_other;
}

PlayerName player_login_name(void)
{
    /* The environment comes first, as the user database can be slow and costs memory. */
    const char *login = getenv("LOGNAME");
    if (login == NULL || login[0] == '\0') {
        const struct passwd *const user = getpwuid(getuid());
        login = user != NULL ? user->pw_name : "";
    }
    const PlayerName name = player_name(login, strlen(login));
    return name.text[0] != '\0' ? name : (PlayerName){"player"};
}

PlayerName player_from_file_name(const char *file_name)
{
    char bytes[PLAYER_NAME_SIZE];
    size_t length = 0;
    for (const char *at = file_name; *at != '\0' && length < sizeof bytes; at++) {
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            bytes[length++] = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        } else {
            bytes[length++] = *at;
        }
    }
    return player_name(bytes, length);
}
