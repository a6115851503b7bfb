/* What the host sets in the shared folder's arcade.conf. The format is in swerve-hosting(7). */
#ifndef SWERVE_STORE_ACCOUNTS_HOST_RULES_H
#define SWERVE_STORE_ACCOUNTS_HOST_RULES_H

#include <limits.h>

#include "base/calendar.h"
#include "store/notices.h"

#define HOST_RULES_NAME "arcade.conf"
#define HOST_HAS_CLOSED "the host has closed the arcade"

enum {
    HOST_MESSAGE_SIZE = 600,
    HOST_NO_LIMIT = INT_MAX,
    HOST_PLAYERS_MAX = 500,
    HOST_DAYS_MAX = 100000,
    HOST_EVENTS_MAX = 8,
};

typedef enum {
    SPEECH_FREE,
    SPEECH_PHRASES, /* only the set ones */
    SPEECH_NONE,
} Speech;

/* The days, both included, on which flights in a pack count for standings of their own. */
typedef struct {
    char pack[64]; /* as after --pack */
    Day first;
    Day last;
} ClubEvent;

typedef struct {
    char message[HOST_MESSAGE_SIZE]; /* of the day: safe lines, each ending in a newline */
    int players;                     /* at once */
    int guests;                      /* who have files */
    int expiry_days;                 /* away, after which a guest is forgotten */
    int guest_megabytes;             /* of replays and unfinished rounds, for each */
    Speech speech;
    int event_count;
    ClubEvent events[HOST_EVENTS_MAX];
} HostRules;

/* Reads every good line over the defaults. Fails with the first bad one. */
bool host_rules_parse(HostRules *rules, const char *text, Error *error);

/* The rules of `shared`, which may be NULL. What is amiss is for the host alone: it becomes a
 * notice unless `notices` is NULL. */
HostRules host_rules_load(const char *shared, Notices *notices);

#endif
