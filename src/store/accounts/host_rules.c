#include "store/accounts/host_rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "store/file.h"
#include "store/folder.h"

enum {
    TEXT_MAX = 64 * 1024,
    COUNT_MAX = 10000000,
    GUEST_MEGABYTES = 16,
};

static bool read_message(HostRules *rules, Line *line, Error *error)
{
    const Span words = line_rest(line);
    const size_t used = strlen(rules->message);
    if (used + words.length + sizeof "\n" > sizeof rules->message) {
        return error_set(error, line->number, "the message holds at most %d bytes",
                         HOST_MESSAGE_SIZE - 1);
    }
    char *const end = rules->message + used;
    text_clean(end, words.length + 1, words.start, words.length);
    memcpy(end + strlen(end), "\n", sizeof "\n");
    return true;
}

/* A limit of 0 is none, as it is for --idle. */
static bool read_limit(Line *line, const char *what, int most, int *limit, Error *error)
{
    int value = 0;
    if (!line_count(line, what, 0, most, &value, error) || !line_finish(line, error)) {
        return false;
    }
    *limit = value > 0 ? value : HOST_NO_LIMIT;
    return true;
}

static bool read_rule(HostRules *rules, Line *line, Error *error)
{
    const Span word = line_keyword(line);
    if (span_is(word, "message")) {
        return read_message(rules, line, error);
    }
    if (span_is(word, "players")) {
        return read_limit(line, "players", HOST_PLAYERS_MAX, &rules->players, error);
    }
    if (span_is(word, "guests")) {
        return read_limit(line, "guests", COUNT_MAX, &rules->guests, error);
    }
    if (span_is(word, "expire")) {
        line_drop_unit(line, "days");
        return read_limit(line, "expire", HOST_DAYS_MAX, &rules->expiry_days, error);
    }
    if (span_is(word, "disk")) {
        line_drop_unit(line, "MB");
        return read_limit(line, "disk", COUNT_MAX, &rules->guest_megabytes, error);
    }
    return error_set(error, line->number, "'%.*s' is not message, players, guests, expire or disk",
                     span_shown(word), word.start);
}

bool host_rules_parse(HostRules *rules, const char *text, Error *error)
{
    *rules = (HostRules){"", HOST_NO_LIMIT, HOST_NO_LIMIT, HOST_NO_LIMIT, GUEST_MEGABYTES};
    Lines lines = lines_open(text);
    bool is_sound = true;
    for (Line line; lines_next(&lines, &line);) {
        Error later;
        is_sound = read_rule(rules, &line, is_sound ? error : &later) && is_sound;
    }
    return is_sound;
}

HostRules host_rules_load(const char *shared, Notices *notices)
{
    char *const path = folder_join(shared, HOST_RULES_NAME);
    Buffer text = {0};
    Error error;
    const FileResult result =
        path != NULL ? file_read(path, FILE_SHARED, TEXT_MAX, &text, &error) : FILE_MISSING;
    if (result != FILE_READ && result != FILE_MISSING && notices != NULL) {
        notices_fail(notices, "read", path, &error);
    }
    HostRules rules;
    if (!host_rules_parse(&rules, buffer_text(&text), &error) && notices != NULL) {
        notices_add(notices, HOST_RULES_NAME ":%d: %s (%s)", error.line, error.cause, path);
    }
    buffer_release(&text);
    free(path);
    return rules;
}
