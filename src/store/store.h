/* The way to everything that outlasts a run: who the player is, their settings, their progress, and
 * the score tables.
 *
 * Nothing is read until it is asked for, and nothing is created until there is something to save.
 * A failure never stops play: it becomes a notice, and what could not be saved waits and is tried
 * again. No call waits for another process for longer than a player would notice. */
#ifndef SWERVE_STORE_STORE_H
#define SWERVE_STORE_STORE_H

#include "base/microseconds.h"
#include "store/accounts/identity.h"
#include "store/import/old_files.h"
#include "store/levels/shelf.h"
#include "store/results/profile.h"
#include "store/results/scoreboard.h"
#include "store/settings/settings.h"

typedef struct Store Store;

typedef struct {
    const char *name;          /* NULL for the login name; or, for a guest, none yet */
    const char *scores_folder; /* shared with other users; NULL for the player's own */
    bool is_guest;             /* whose progress and settings are kept with the tables */
    bool is_host;              /* who looks after this user's guests, and can wait for a lock */
    ImportProgress *import_progress; /* may be NULL */
} StoreOptions;

Store *store_open(const StoreOptions *options);

/* Makes a last try to save what is waiting, and ends the visit. Only notices can be taken after. */
void store_leave(Store *store);

/* Does that if it has not been done, and closes the databases. Renewing their copies can be slow.
 */
void store_finish(Store *store);

/* Does both if need be, and releases the store, which may be NULL. */
void store_close(Store *store);

/* Tries again to save whatever is waiting. */
void store_catch_up(Store *store);

/* For the event loop: catches up whenever that is due, ever more seldom while it fails. Returns the
 * time at which to call it again at the latest. */
Microseconds store_update(Store *store, Microseconds now);

/* Begins a visit, as identity_arrive does. */
bool store_arrive(Store *store, const char *auth_file, Error *error);

/* The player's name, safe to show. It is empty for a guest who has not given one, and for anyone
 * who has lost theirs. */
const char *store_name(Store *store);

/* Who the player is among others, checked afresh. After changing who that is, load the settings
 * again. */
Identity *store_identity(Store *store);

/* The host's rules, as they were last read. */
const HostRules *store_rules(const Store *store);

/* The folder of the host's rules and of live play; NULL for one who plays alone. */
const char *store_shared_folder(const Store *store);

/* Where the player's own levels are. It is valid until their name changes. */
Shelf store_shelf(Store *store);

/* Lines that the player should be told. */
Notices *store_notices(Store *store);

/* The defaults under the settings file; a guest's own settings go over the host's. */
Settings store_load_settings(Store *store);

/* Saves only what differs between the two, so that what a flag set is never written. */
void store_save_settings(Store *store, const Settings *before, const Settings *after);

/* Each is valid until the player's name changes. */
Profile store_profile(Store *store);
Scoreboard store_scoreboard(Store *store);

/* Keeps a save under the player's name. If it `is_running`, nobody else is offered its round. */
void store_save(Store *store, Save save, bool is_running);

/* Has a save of a running round take effect if this process is killed. It is cheap, and never
 * waits for the disk. */
void store_checkpoint(Store *store, Save save);

/* As profile_unfinished, with the rounds of games that have been killed meanwhile. */
UnfinishedList store_unfinished(Store *store, const Game *game);

/* Replaces `level` with a day's, and returns whether it has been made before. */
bool store_daily_level(Store *store, const Game *game, Day day, Buffer *level);

/* Keeps a day's level that has just been made, if that can be done at once. */
void store_keep_daily_level(Store *store, const Game *game, Day day, const char *level);

#endif
