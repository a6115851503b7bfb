/* What play and the screens share: the player's files and settings, the others who are here, and a
 * way to reach beyond the picture. */
#ifndef SWERVE_PLAY_SERVICES_H
#define SWERVE_PLAY_SERVICES_H

#include "arcade/presence.h"
#include "arcade/talk.h"
#include "base/copying.h"
#include "base/cue.h"
#include "hosting/invitation.h"
#include "store/store.h"

typedef enum {
    GHOST_RIVAL,
    GHOST_OWN_BEST,
    GHOST_NONE,
} GhostChoice;

typedef struct {
    Store *store;
    Presence *presence;           /* NULL with no shared folder */
    const Invitation *invitation; /* to the arcade that this player hosts, or NULL */
    const Game *puzzle; /* the game that packs, codes, runs, sprints and the editor belong to */
    Settings settings;  /* in force: the file's, under the flags, under changes made in play */
    GhostChoice ghost;
    bool is_kiosk;
    bool rewinds; /* lag compensation is on */
    bool has_recorded;
    const char *record_path; /* gets each finished round's replay, unless NULL */
    Remarks *remarks;        /* chat.h's; NULL until it has read any */

    /* Screens fill these in, and the stack or the event loop empties them. */
    CueSet cues;
    Buffer clipboard;
    char notice[400];

    /* The event loop fills these in. */
    Copying copying;     /* of the last text */
    bool is_at_keyboard; /* a key has come since the last click */
    int ticks_owed;      /* that will follow the present one at once */

    Buffer warnings; /* lines for standard error, once the screen is restored */
    bool has_failed; /* something that the command line asked for could not be done */
} Services;

/* Releases what play and the screens have left in it. */
void services_release(Services *services);

/* Shows a line over the bottom of the screen until the player's next key or click. */
void services_notify(Services *services, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for a failure, which is also reported when the program ends. */
void services_warn(Services *services, const char *format, ...) PRINTF_LIKE(2, 3);

/* The notice to show, which may be empty. The store's wait their turn behind the screens' own. */
const char *services_notice(Services *services);

/* Puts a setting in force, and saves that one alone, so that what a flag set stays unsaved. */
void services_choose(Services *services, Setting setting, int value);

/* Has the screen of `game` open on the choice called `word` from now on. */
void services_remember(Services *services, const Game *game, const char *word);

/* Offers `text` to the player's clipboard. */
void services_copy(Services *services, const char *text);

/* Notes what became of `text`. A notice that shows that text will begin by saying so. */
void services_note_copying(Services *services, const char *text, Copying copying);

/* What became of the last text, in a sentence. */
const char *services_copying_words(const Services *services);

/* Writes a replay to the file that --record named, if any. */
void services_record(Services *services, const char *replay);

/* Saves a valid level in "My levels", unless it is there already, and tells the player which. */
bool services_keep_level(Services *services, const Game *game, const char *level, Error *error);

#endif
