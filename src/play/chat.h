/* The player's part in an arcade's talk: what they may say, what they hear, and whom they mute.
 * A remark is meant for whatever the player is watching, or the room that they are in. */
#ifndef SWERVE_PLAY_CHAT_H
#define SWERVE_PLAY_CHAT_H

#include "play/services.h"

enum {
    PHRASE_COUNT = 6
};

/* What anyone may say, with one key. */
extern const char *const PHRASES[PHRASE_COUNT];

/* What the host allows this player. A guest without a key has at most the phrases. */
Speech chat_allowance(Services *services);

/* Says something, or else tells the player why not. Returns which. */
bool chat_say(Services *services, const char *text);

/* Tells of the player, in words that follow their name: to everyone, or for `name` to that one. */
void chat_tell_news(Services *services, const char *name, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* What has been said, but for what the player or the host would rather not have. */
const Remarks *chat_remarks(Services *services);

/* Reads that afresh. Returns the latest new remark by another that is meant for this player, or
 * NULL. Talk in the lobby is meant for them only if they are `idle`. */
const Remark *chat_catch_up(Services *services, bool is_idle);

bool chat_is_muted(Services *services, const char *name);

/* Mutes a name, or hears it again, and says so. */
void chat_toggle_mute(Services *services, const char *name);

/* As in "ann: Hello!" or "ann opened a sprint". */
void remark_describe(const Remark *remark, char *words, size_t size);

#endif
