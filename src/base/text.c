#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

uint32_t text_decode(const char **cursor, const char *end)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const char *next = *cursor;
    const uint32_t lead = (unsigned char)*next++;
    *cursor = next;
    if (lead < 0x80) {
        return lead;
    }

    const int following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (following == 0 || lead > 0xF4 || end - next < following) {
        return TEXT_MALFORMED;
    }
    uint32_t character = lead & (0x3FU >> following);
    for (int i = 0; i < following; i++) {
        const uint32_t byte = (unsigned char)*next++;
        if ((byte & 0xC0) != 0x80) {
            return TEXT_MALFORMED;
        }
        character = character << 6 | (byte & 0x3F);
    }
    const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[following] || character > 0x10FFFF || is_surrogate) {
        return TEXT_MALFORMED;
    }
    *cursor = next;
    return character;
}

size_t text_encode(uint32_t character, char bytes[TEXT_CHARACTER_MAX])
{
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    const int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = following; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(leads[following] | character);
    return (size_t)following + 1;
}

bool text_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x061C ||
           character == 0x200E || character == 0x200F ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

bool text_is_hyphen(uint32_t character)
{
    return character == '-' || (character >= 0x2010 && character <= 0x2015) /* dashes */ ||
           character == 0x2212 /* minus sign */ || character == 0xFF0D /* full-width */;
}

void text_clean(char *target, size_t size, const char *source, size_t length)
{
    const char *const end = source + length;
    size_t used = 0;
    while (source < end) {
        uint32_t character = text_decode(&source, end);
        if (character == '\t' || character == 0xA0) {
            character = ' ';
        } else if (text_is_control(character) || character == TEXT_MALFORMED) {
            character = '?';
        }
        char bytes[TEXT_CHARACTER_MAX];
        const size_t count = text_encode(character, bytes);
        if (used + count >= size) {
            break;
        }
        memcpy(target + used, bytes, count);
        used += count;
    }
    target[used] = '\0';
}

void text_format(char *target, size_t size, const char *format, ...)
{
    char whole[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    text_clean(target, size, whole, strlen(whole));
}

int text_character_width(uint32_t character)
{
    if (text_is_control(character)) {
        return -1;
    }
    return character < 0x80 ? 1 : wcwidth((wchar_t)character);
}

int text_width(const char *text)
{
    const char *const end = text + strlen(text);
    int total = 0;
    while (text < end) {
        const int width = text_character_width(text_decode(&text, end));
        total += width < 0 ? 1 : width;
    }
    return total;
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

bool text_matches(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}
