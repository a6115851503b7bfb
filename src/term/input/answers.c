#include "term/input/answers.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    SCHEME_REPORT = 997,
    SCREEN_SIZE_REPORT = 4,
    CELL_SIZE_REPORT = 6,
    STRING_SIZE = 48, /* more than any string that is read to its end */
};

static Answer only_if(bool is_sound, Answer answer)
{
    return is_sound ? answer : (Answer){0};
}

static Answer read_private(const Token *token)
{
    switch (token->final) {
    case 'c':
        return (Answer){.kind = ANSWER_IDENTITY};
    case 'u':
        return (Answer){.kind = ANSWER_KEYBOARD, .flags = token->numbers[0]};
    case 'n':
        return only_if(token->numbers[0] == SCHEME_REPORT, (Answer){.kind = ANSWER_SCHEME});
    default:
        return (Answer){0};
    }
}

static Answer read_plain(const Token *token)
{
    const int *const numbers = token->numbers;
    const bool is_cell = numbers[0] == CELL_SIZE_REPORT;
    switch (token->final) {
    case 'n':
        return only_if(numbers[0] == 0, (Answer){.kind = ANSWER_STATUS});
    case 'R':
        return only_if(token->count == 2,
                       (Answer){.kind = ANSWER_CURSOR, .column = numbers[1] - 1});
    case 't':
        return only_if(is_cell || numbers[0] == SCREEN_SIZE_REPORT,
                       (Answer){.kind = is_cell ? ANSWER_CELL_SIZE : ANSWER_SCREEN_SIZE,
                                .width = numbers[2],
                                .height = numbers[1]});
    default:
        return (Answer){0};
    }
}

static Answer read_control(const Token *token)
{
    if (token->prefix == '>' && token->final == 'c') {
        return (Answer){
            .kind = ANSWER_MODEL, .model = token->numbers[0], .version = token->numbers[1]};
    }
    if (token->prefix == '?') {
        return read_private(token);
    }
    return token->prefix == 0 ? read_plain(token) : (Answer){0};
}

/* The colour is "rgb:R/G/B" or "rgba:R/G/B/A", each part one to four hexadecimal digits. */
static Answer read_background(const char *text)
{
    static const char opening[] = "11;rgb";
    static const double weights[] = {0.299, 0.587, 0.114};
    const char *separator = strchr(text, ':');
    if (strncmp(text, opening, strlen(opening)) != 0 || separator == NULL) {
        return (Answer){0};
    }
    double brightness = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        const size_t digits = *separator ? strspn(separator + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4) {
            return (Answer){0};
        }
        const double full = (double)((1U << 4 * digits) - 1);
        brightness += weights[i] * (double)strtoul(separator + 1, NULL, 16) / full;
        separator += 1 + digits;
    }
    return (Answer){.kind = ANSWER_BACKGROUND, .is_light = brightness > 0.5};
}

/* As in ">|kitty(0.26.5)" and ">|tmux 3.3a". */
static Answer read_name(const char *text)
{
    static const char opening[] = ">|";
    Answer answer = {0};
    if (strncmp(text, opening, strlen(opening)) == 0) {
        const char *const name = text + strlen(opening);
        answer.kind = ANSWER_NAME;
        text_clean(answer.name, sizeof answer.name, name, strcspn(name, " ("));
    }
    return answer;
}

/* As in "Gi=1;OK"; anything else after the semicolon is a reason for failing. */
static Answer read_images(const char *text)
{
    const char *const verdict = strchr(text, ';');
    return (Answer){.kind = ANSWER_IMAGES, .is_ok = verdict != NULL && strcmp(verdict, ";OK") == 0};
}

static Answer read_string(const Token *token)
{
    char text[STRING_SIZE] = "";
    memcpy(text, token->text,
           token->text_length < sizeof text ? token->text_length : sizeof text - 1);
    switch (token->prefix) {
    case ']':
        return read_background(text);
    case 'P':
        return read_name(text);
    default:
        return read_images(text);
    }
}

Answer answer_read(const Token *token)
{
    if (token->kind == TOKEN_STRING) {
        return read_string(token);
    }
    return token->kind == TOKEN_CONTROL ? read_control(token) : (Answer){0};
}
