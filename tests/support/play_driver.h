/* A Play, driven tick by tick with no screen, for a player called Ada. */
#ifndef SWERVE_SUPPORT_PLAY_DRIVER_H
#define SWERVE_SUPPORT_PLAY_DRIVER_H

#include "play/play.h"
#include "support/scratch.h"

/* Two ways round the wall of level 1, by pins; a line that falls short; and one that crashes. */
#define WIDE_WAY "HHHKK KKkLLL\r"
#define NARROW_WAY "HHKK KKkLL\r"
/* Where a launch costs something, a line that is known to fail needs a second Enter. */
#define SHORT_LINE "k\r\r"
#define CRASHING_LINE "KKKK\r\r"

/* It points into itself, so it cannot be copied. */
typedef struct {
    Services services;
    Play play; /* zeroed while none is open */
} PlayDriver;

/* Services on a new Store, in the home that has been entered. */
Services services_open(StoreOptions options);
void services_close(Services *services);

/* Starts a copy of the game there, with no Play. */
void playing_start(PlayDriver *driver);
void playing_start_as(PlayDriver *driver, StoreOptions options);
void playing_finish(PlayDriver *driver);

/* Closes any Play, as quitting does. */
void playing_leave(PlayDriver *driver);

/* Does that, and takes over `course`. */
void playing_open(PlayDriver *driver, Course course);

/* The same with level 1 in place of the one that `course` would generate. */
void playing_open_on_first_level(PlayDriver *driver, Course course);

/* The same with a par that no flight can meet, so that a clear wins two stars. */
void playing_open_without_third_star(PlayDriver *driver, Course course);

/* Takes up the round that is on offer; or with no Play, the latest, as the menu does. It must be
 * there to take. A round that was under way is then paused. */
void playing_continue(PlayDriver *driver);

/* Hands the game keys, under the default bindings. */
void playing_type(PlayDriver *driver, const char *keys);

/* Lets up to `ticks` pass, while they have anything to do. */
void playing_pass(PlayDriver *driver, int ticks);

/* Types `keys`, and lets ticks pass until they have nothing to do. */
void playing_fly(PlayDriver *driver, const char *keys);

/* Resumes, and lets the count run out. */
void playing_resume(PlayDriver *driver);

/* Lets the perfect bot play a game of reflexes until it has `points`. */
void playing_score(PlayDriver *driver, int points);

/* Taps wildly until the round is over. */
void playing_lose(PlayDriver *driver);

Tick playing_clock(const PlayDriver *driver);

/* The rounds that could be continued. */
UnfinishedList playing_kept(const PlayDriver *driver);

/* Fails unless the notice holds `words`. */
void playing_expect_notice(PlayDriver *driver, const char *words);

#endif
