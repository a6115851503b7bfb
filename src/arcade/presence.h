/* This game's place among the others on a shared folder: telling them what it is doing, and
 * knowing what they are.
 *
 * While others are about it looks at their files now and then. Alone it sleeps, and whoever comes
 * wakes it by its bell. With no shared folder the Presence is NULL, which every
 * function takes for a place with nobody in it. */
#ifndef SWERVE_ARCADE_PRESENCE_H
#define SWERVE_ARCADE_PRESENCE_H

#include "arcade/visitors.h"
#include "base/microseconds.h"
#include "store/notices.h"

typedef struct Presence Presence;

/* Names one announcement, so that a screen which closes late cannot undo the next one's. */
typedef int Announcement;

/* Arrives, doing nothing. One who cannot write in `shared` is told so,
 * and can still look on. Returns NULL if there is nothing to look at either. */
Presence *presence_open(const char *shared, const char *name, Notices *notices);

/* Leaves. */
void presence_close(Presence *presence);

VisitorId presence_id(const Presence *presence);
Occupation presence_occupation(const Presence *presence);

/* Its descriptor is -1 with no shared folder. */
LiveFolder presence_folder(const Presence *presence);

/* Begins a new file. Those whom it concerns at once are woken. */
Announcement presence_announce(Presence *presence, const char *name, Occupation occupation);

/* Each does nothing once there has been a later announcement. `lines` are whole ones. */
void presence_append(Presence *presence, Announcement announcement, const Buffer *lines);
void presence_withdraw(Presence *presence, Announcement announcement);

/* The others, as of the last look. They are valid until the next. */
const Visitors *presence_others(const Presence *presence);

/* Looks now. Returns whether anything has changed. */
bool presence_look(Presence *presence);

/* Opens another's file, to read it from its head. */
LiveReader presence_follow(const Presence *presence, VisitorId id);

/* For the event loop, which calls presence_update when the pipe can be read or the time has come.
 * The pipe is -1 while an earlier waking has yet to be acted on. */
int presence_wake_pipe(const Presence *presence);
Microseconds presence_deadline(const Presence *presence);

/* Looks if that is due, and passes on a change of `name`. Returns whether the others have
 * changed. */
bool presence_update(Presence *presence, const char *name, bool is_woken, Microseconds now);

/* Tells the others that there is new talk. */
void presence_ring_talk(const Presence *presence);

/* What the bell has brought since the last call. */
Rings presence_take_rings(Presence *presence);

#endif
