#include "store/accounts/host_rules.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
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

static bool read_speech(HostRules *rules, Line *line, Error *error)
{
    static const char *const WORDS[] = {"on", "phrases", "off", "yes", "no"};
    static const Speech MEANINGS[] = {SPEECH_FREE, SPEECH_PHRASES, SPEECH_NONE, SPEECH_FREE,
                                      SPEECH_NONE};
    int index = 0;
    /* Whoever writes this line wants less talk, so a slip must not give the most. */
    const bool is_read = line_choice(line, "talk", WORDS, COUNT_OF(WORDS), &index, error);
    rules->speech = is_read ? MEANINGS[index] : SPEECH_NONE;
    return is_read && line_finish(line, error);
}

/* Cuts the last word off `words`, and returns the day that it names, or 0. */
static Day take_last_date(char *words)
{
    char *space = strrchr(words, ' ');
    const Day day = space != NULL ? calendar_find_date(space + 1) : 0;
    for (; space != NULL && space >= words && *space == ' '; space--) {
        *space = '\0';
    }
    return day;
}

/* A pack's name may hold spaces, so the dates are taken from the end. */
static bool read_event(HostRules *rules, Line *line, Error *error)
{
    ClubEvent event = {0};
    char words[2 * sizeof event.pack];
    line_text(line, words, sizeof words);
    event.last = take_last_date(words);
    event.first = take_last_date(words);
    text_format(event.pack, sizeof event.pack, "%s", words);
    if (event.first == 0 || event.last == 0) {
        return error_set(
            error, line->number,
            "an event is a pack and two dates, as in 'event spring 2030-03-01 2030-03-31'");
    }
    if (event.last < event.first) {
        return error_set(error, line->number, "the event ends before it begins");
    }
    if (rules->event_count == HOST_EVENTS_MAX) {
        return error_set(error, line->number, "there can be at most %d events", HOST_EVENTS_MAX);
    }
    rules->events[rules->event_count++] = event;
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
    if (span_is(word, "talk")) {
        return read_speech(rules, line, error);
    }
    if (span_is(word, "event")) {
        return read_event(rules, line, error);
    }
    return error_set(error, line->number,
                     "'%.*s' is not message, players, guests, expire, disk, talk or event",
                     span_shown(word), word.start);
}

bool host_rules_parse(HostRules *rules, const char *text, Error *error)
{
    *rules = (HostRules){.players = HOST_NO_LIMIT,
                         .guests = HOST_NO_LIMIT,
                         .expiry_days = HOST_NO_LIMIT,
                         .guest_megabytes = GUEST_MEGABYTES};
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
