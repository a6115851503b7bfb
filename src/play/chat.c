#include "play/chat.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "store/club/mutes.h"

enum {
    FRESH_SECONDS = 5 /* after which a remark is no longer worth breaking in for */
};

const char *const PHRASES[PHRASE_COUNT] = {"Hello!",   "Well played!", "So close!",
                                           "Join me!", "Again?",       "Bye!"};

static bool is_phrase(const char *text)
{
    int index = 0;
    while (index < PHRASE_COUNT && strcmp(PHRASES[index], text) != 0) {
        index++;
    }
    return index < PHRASE_COUNT;
}

static bool is_allowed(Speech speech, const char *text)
{
    return speech == SPEECH_FREE || (speech == SPEECH_PHRASES && is_phrase(text));
}

/* A host who turns talk off is obeyed at once. */
static Identity *heed_rules(const Services *services)
{
    Identity *const identity = store_identity(services->store);
    identity->rules.speech = host_rules_load(store_shared_folder(services->store), NULL).speech;
    return identity;
}

Speech chat_allowance(Services *services)
{
    const Identity *const identity = heed_rules(services);
    if (services->presence == NULL || identity->name.text[0] == '\0') {
        return SPEECH_NONE;
    }
    const bool is_unknown = identity->is_guest && identity->key_count == 0;
    return is_unknown && identity->rules.speech == SPEECH_FREE ? SPEECH_PHRASES
                                                               : identity->rules.speech;
}

static Hash subject_of_name(const char *name)
{
    return hash_text(HASH_START, player_fold(name).text);
}

static Hash own_subject(const Services *services)
{
    const Occupation occupation = presence_occupation(services->presence);
    return occupation.doing == DOING_WATCHING || occupation.doing == DOING_ROOM ? occupation.subject
                                                                                : 0;
}

static bool post(Services *services, bool is_news, Hash subject, const char *text, Error *error)
{
    const LiveFolder folder = presence_folder(services->presence);
    Remark remark = {calendar_unique(),
                     calendar_now(),
                     is_news,
                     subject,
                     store_identity(services->store)->name,
                     ""};
    text_clean(remark.text, sizeof remark.text, text, strlen(text));
    Remarks *const all = memory_zeroed(1, sizeof *all);
    talk_read(all, folder, remark.time);
    const bool is_posted =
        (!talk_is_too_fast(all, &remark) || error_set(error, 0, "wait a few seconds")) &&
        talk_append(folder, &remark, error);
    free(all);
    if (is_posted) {
        presence_ring_talk(services->presence);
        chat_catch_up(services, false);
    }
    return is_posted;
}

bool chat_say(Services *services, const char *text)
{
    const Speech speech = chat_allowance(services);
    Error error;
    if (!is_allowed(speech, text)) {
        services_notify(services, speech == SPEECH_NONE ? "Talk is off here"
                                                        : "Only set phrases can be sent");
        return false;
    }
    if (!post(services, false, own_subject(services), text, &error)) {
        services_notify(services, "Not sent: %s", error.cause);
        return false;
    }
    return true;
}

void chat_tell_news(Services *services, const char *name, const char *format, ...)
{
    char text[2 * REMARK_SIZE];
    Error error; /* the player did not ask for it */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (services->presence != NULL) {
        post(services, true, name != NULL ? subject_of_name(name) : 0, text, &error);
    }
}

static bool is_for_player(const Services *services, const Remark *remark, bool is_idle)
{
    const char *const name = store_name(services->store);
    if (calendar_now() - remark->time > FRESH_SECONDS) {
        return false;
    }
    if (remark->subject == 0) {
        return remark->is_news || is_idle;
    }
    return remark->subject == presence_id(services->presence) ||
           remark->subject == own_subject(services) || remark->subject == subject_of_name(name);
}

static bool holds(const Remarks *remarks, Hash id)
{
    int index = remarks != NULL ? remarks->count - 1 : -1;
    while (index >= 0 && remarks->items[index].id != id) {
        index--;
    }
    return index >= 0;
}

const Remark *chat_catch_up(Services *services, bool is_idle)
{
    const Identity *const identity = heed_rules(services);
    Remarks *const remarks = memory_zeroed(1, sizeof *remarks);
    const Remark *latest = NULL;
    talk_read(remarks, presence_folder(services->presence), calendar_now());
    const int count = remarks->count;
    remarks->count = 0;
    for (const Remark *remark = remarks->items; remark < remarks->items + count; remark++) {
        if ((remark->is_news || is_allowed(identity->rules.speech, remark->text)) &&
            !mutes_hold(identity->tables, identity->player, remark->name.text)) {
            const bool is_told =
                !holds(services->remarks, remark->id) && is_for_player(services, remark, is_idle);
            latest = is_told ? &remarks->items[remarks->count] : latest;
            remarks->items[remarks->count++] = *remark;
        }
    }
    free(services->remarks);
    services->remarks = remarks;
    return latest;
}

const Remarks *chat_remarks(Services *services)
{
    if (services->remarks == NULL) {
        chat_catch_up(services, false);
    }
    return services->remarks;
}

bool chat_is_muted(Services *services, const char *name)
{
    const Scoreboard board = store_scoreboard(services->store);
    return mutes_hold(board.database, board.viewer, name);
}

void chat_toggle_mute(Services *services, const char *name)
{
    const bool mutes = !chat_is_muted(services, name);
    Error error;
    if (mutes_set(store_scoreboard(services->store).database, store_name(services->store), name,
                  mutes, &error)) {
        services_notify(services, mutes ? "You will not hear %s" : "You will hear %s again", name);
    } else {
        services_notify(services, "Cannot save that: %s", error.cause);
    }
    chat_catch_up(services, false);
}

void remark_describe(const Remark *remark, char *words, size_t size)
{
    text_format(words, size, "%s%s %s", remark->name.text, remark->is_news ? "" : ":",
                remark->text);
}
