/* The one interface to everything that outlasts a run: settings, progress, scores and replays.
 *
 * Nothing is read until it is asked for, and nothing is created until there is something to save.
 * A failure never stops play: it becomes a notice, and what could not be saved is remembered and
 * tried again with the next round and at the end. Nothing waits for another process. */
#ifndef SWERVE_STORE_STORE_H
#define SWERVE_STORE_STORE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "games/game.h"
#include "store/accounts/identity.h"
#include "store/notices.h"
#include "store/results/progress.h"
#include "store/scores/ranking.h"
#include "store/settings/settings.h"

typedef struct Store Store;

typedef struct {
    const char *name;          /* NULL for the login name; or, for a guest, none yet */
    const char *scores_folder; /* shared with other users; NULL for the player's own */
    bool is_guest; /* files are kept apart by name, and none is kept until there is a name */
} StoreOptions;

/* Where a round stands among the others. */
typedef struct {
    int ranks[PERIOD_COUNT]; /* from 1; 0 if that table does not list it */
    bool is_personal_best;   /* the first result that counts is one too */
    Merit previous_best;
    Hash entry; /* names the round in the score tables; 0 if it was not entered */
} Placing;

Store *store_open(const StoreOptions *options);

/* Tries again to save whatever could not be saved. */
void store_catch_up(Store *store);

/* Catches up, and releases the store, which may be NULL. */
void store_close(Store *store);

/* Begins a visit, as identity_arrive does. */
bool store_arrive(Store *store, const char *proof, Error *error);

/* The player's name, safe to show. It is empty for a guest who has not given one, and for anyone
 * who has lost theirs. */
const char *store_name(Store *store);

/* The same, checked afresh: for a name that is about to be saved or announced. */
const char *store_confirmed_name(Store *store);

/* Whether others keep their scores in the same tables. */
bool store_is_shared(const Store *store);

/* Who the player is among others, checked afresh. After changing who that is, load the settings
 * again. */
Identity *store_identity(Store *store);

/* Changes a guest's name, and takes their files and scores along. */
bool store_rename(Store *store, const char *name, Error *error);

/* Takes the oldest line that the player should be told, or returns NULL. It is safe to show, and
 * valid until the next call. */
const char *store_take_notice(Store *store);

/* The defaults under the settings file; a guest's own file goes over the host's. */
Settings store_load_settings(Store *store);

/* Saves only what differs between the two, so that what a flag set is never written. */
void store_save_settings(Store *store, const Settings *before, const Settings *after);

/* Keeps a finished round, won or lost: as the latest replay, in the player's progress, and in the
 * score tables. */
Placing store_record(Store *store, const Outcome *outcome);

/* Takes a round out of the score tables, if it is still there: `entry` is from its Placing, in
 * this run or an earlier one. Call it just before recording the round that takes its place. */
void store_withdraw(Store *store, Hash entry);

/* The player's best in `contest`; all zero if there is none. On a level, every speed counts. */
Merit store_best(Store *store, const Contest *contest);

/* The contest on a level of a pack, but for its speed; and the player's best in that. */
Contest store_level_contest(const Pack *pack, int level);
Merit store_level_best(Store *store, const Pack *pack, int level);

/* The stars won on all the levels of a pack. */
int store_pack_stars(Store *store, const Pack *pack);

/* Whether a level can be chosen: the first is open, and a clear opens the next two. */
bool store_level_is_open(Store *store, const Pack *pack, int level);

/* Brings a best that is kept under the hash of a level's very text, as the first release kept
 * them, under the identity in `contest`. */
void store_migrate_best(Store *store, const Contest *contest, const char *level);

/* The highest endless level cleared, or 0. */
int store_endless_reached(Store *store, const char *game);

/* How the player stands with one day's round. */
typedef struct {
    Merit best;
    int tries;
    bool is_hinted;
} DailyState;

DailyState store_daily(Store *store, const Game *game, int mode, Day day);

/* The days in a row, up to today or yesterday, with a result in a daily of any mode. */
int store_streak(Store *store, const Game *game);

/* Adds one to the tries, or to the hints taken. */
void store_count_daily(Store *store, const Contest *contest, DailyFact fact);

/* The score tables, read afresh. They are valid until the next store_scores or store_record. */
const Scores *store_scores(Store *store);

/* The tables as the player sees them, read afresh and valid as long. Its judge runs replays. */
Viewpoint store_viewpoint(Store *store);

/* What that judge has said of an entry so far, at no cost. */
Verdict store_known_verdict(const Store *store, const Score *score);

/* Takes all of a player's entries out of the tables, and returns how many there were. */
int store_remove_scores(Store *store, const char *player);

/* Each replaces `text` with a replay, which has yet to be verified, or fails with the cause. */
bool store_latest_replay(Store *store, Buffer *text, Error *error);
bool store_best_replay(Store *store, const Contest *contest, Buffer *text, Error *error);
bool store_score_replay(Store *store, const Score *score, Buffer *text, Error *error);

/* The folder of the player's unfinished rounds, or NULL if none can be kept. It is valid until the
 * name changes. */
const char *store_unfinished_folder(Store *store);

/* The shared folder, or else the one that holds this user's own files; NULL with neither. */
const char *store_common_folder(const Store *store);

/* Where to add lines that the player should be told. */
Notices *store_notices(Store *store);

/* The folders for the player's own levels and for the editor's recovery copies; NULL for a guest
 * or with no home. They may not exist yet: see folder_create. Release them with free(). */
char *store_levels_folder(const Store *store);
char *store_recovery_folder(const Store *store);

#endif
