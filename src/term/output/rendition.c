#include "term/output/rendition.h"

#include <stdbool.h>
#include <string.h>

enum {
    ESCAPE = 0x1B,
    SHIFT_IN = 0x0F,
    PARAMETER_MOST = 255,
};

enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_LAST_ATTRIBUTE = 9,
    SGR_CANCEL = 20, /* plus an attribute */
    SGR_INK = 30,    /* plus a colour */
    SGR_PAPER = 40,
    SGR_BRIGHT_INK = 90,
    SGR_BRIGHT_PAPER = 100,
    SGR_FROM_PALETTE = 8, /* as a colour; then 5, and the place */
    SGR_DEFAULT = 9,
};

#define INK_ATTRIBUTES (1U << SGR_BOLD | 1U << SGR_DIM)

/* A sequence being put together. It is by hand, as printf would take most of a frame's time. */
typedef struct {
    char text[64];
    size_t length;
} Sequence;

static int take_parameter(const char **cursor)
{
    int value = 0;
    for (; **cursor >= '0' && **cursor <= '9'; ++*cursor) {
        value = (10 * value + (**cursor - '0')) % (PARAMETER_MOST + 1);
    }
    *cursor += **cursor != 'm';
    return value;
}

static int take_colour(const char **cursor, int parameter)
{
    if (parameter % 10 == SGR_FROM_PALETTE) {
        take_parameter(cursor);
        return RENDITION_PALETTE + take_parameter(cursor);
    }
    return parameter % 10 == SGR_DEFAULT ? 0 : parameter;
}

/* Applies the parameters from `cursor` up to the closing `m`. */
static void apply(Rendition *rendition, const char *cursor)
{
    do {
        const int parameter = take_parameter(&cursor);
        const int family = parameter - parameter % 10;
        if (parameter == SGR_RESET) {
            *rendition = (Rendition){0};
        } else if (parameter <= SGR_LAST_ATTRIBUTE) {
            rendition->attributes |= 1U << parameter;
        } else if (family == SGR_CANCEL) {
            const unsigned attribute = 1U << (parameter - SGR_CANCEL);
            rendition->attributes &= attribute & INK_ATTRIBUTES ? ~INK_ATTRIBUTES : ~attribute;
        } else if (family == SGR_INK || family == SGR_BRIGHT_INK) {
            rendition->ink = take_colour(&cursor, parameter);
        } else if (family == SGR_PAPER || family == SGR_BRIGHT_PAPER) {
            rendition->paper = take_colour(&cursor, parameter);
        }
    } while (*cursor != 'm');
}

static void add_parameter(Sequence *sequence, int value)
{
    for (int place = 100; place > 0; place /= 10) {
        if (value >= place || place == 1) {
            sequence->text[sequence->length++] = (char)('0' + value / place % 10);
        }
    }
    sequence->text[sequence->length++] = ';';
}

static void add_colour(Sequence *sequence, int family, int colour)
{
    if (colour >= RENDITION_PALETTE) {
        add_parameter(sequence, family + SGR_FROM_PALETTE);
        add_parameter(sequence, 5);
        add_parameter(sequence, colour - RENDITION_PALETTE);
    } else {
        add_parameter(sequence, colour == 0 ? family + SGR_DEFAULT : colour);
    }
}

static void change_to(RenditionFilter *filter, Rendition wanted, Buffer *output)
{
    Rendition from = filter->sent;
    if (from.ink == wanted.ink && from.paper == wanted.paper &&
        from.attributes == wanted.attributes) {
        return;
    }
    Sequence sequence = {"\033[", 2};
    const bool is_plain = wanted.ink == 0 && wanted.paper == 0 && wanted.attributes == 0;
    if (is_plain || (from.attributes & ~wanted.attributes) != 0) {
        add_parameter(&sequence, SGR_RESET);
        from = (Rendition){0};
    }
    for (int attribute = SGR_BOLD; attribute <= SGR_LAST_ATTRIBUTE; attribute++) {
        if (wanted.attributes & ~from.attributes & 1U << attribute) {
            add_parameter(&sequence, attribute);
        }
    }
    if (wanted.ink != from.ink) {
        add_colour(&sequence, SGR_INK, wanted.ink);
    }
    if (wanted.paper != from.paper) {
        add_colour(&sequence, SGR_PAPER, wanted.paper);
    }
    sequence.text[sequence.length - 1] = 'm';
    buffer_append(output, sequence.text, sequence.length);
    filter->sent = wanted;
}

/* What will do for spaces and erasures: any ink, unless an attribute makes it show. */
static Rendition for_blanks(const RenditionFilter *filter)
{
    if (((filter->asked.attributes | filter->sent.attributes) & ~INK_ATTRIBUTES) != 0) {
        return filter->asked;
    }
    return (Rendition){filter->sent.ink, filter->asked.paper, filter->sent.attributes};
}

/* Each pass_ function deals with the start of `text`, and returns how many bytes that was. */
static size_t pass_sequence(RenditionFilter *filter, const char *text, Buffer *output)
{
    const bool is_control = text[1] == '[';
    size_t length = is_control ? 2 : 1;
    while (text[length] >= ' ' && text[length] < (is_control ? '@' : '0')) {
        length++;
    }
    const char final = text[length];
    length += final != '\0';
    if (is_control && final == 'm') {
        apply(&filter->asked, text + 2);
    } else if (text[1] != '(' || final != 'B') { /* the character set never changes */
        if (!is_control || strchr("ABCDGHd", final) == NULL) {
            change_to(filter, for_blanks(filter), output);
        }
        buffer_append(output, text, length);
    }
    return length;
}

static size_t pass_characters(RenditionFilter *filter, const char *text, Buffer *output)
{
    size_t length = strspn(text, " ");
    change_to(filter, length > 0 ? for_blanks(filter) : filter->asked, output);
    if (length == 0) {
        while ((unsigned char)text[length] >= ' ') {
            length++;
        }
    }
    buffer_append(output, text, length);
    return length;
}

void rendition_reset(RenditionFilter *filter, Buffer *output)
{
    buffer_print(output, "\033(B\017\033[m");
    filter->sent = (Rendition){0};
}

void rendition_filter(RenditionFilter *filter, const char *text, Buffer *output)
{
    while (*text != '\0') {
        if (*text == ESCAPE) {
            text += pass_sequence(filter, text, output);
        } else if ((unsigned char)*text >= ' ') {
            text += pass_characters(filter, text, output);
        } else {
            buffer_append(output, text, *text != SHIFT_IN);
            text++;
        }
    }
}
