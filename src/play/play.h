/* Playing a course, round after round: pausing, retrying, lives, tries, hints, rivals, and what is
 * kept. It knows nothing of screens. One shows a Play, reads its fields, and passes it input. */
#ifndef SWERVE_PLAY_PLAY_H
#define SWERVE_PLAY_PLAY_H

#include "arcade/broadcast.h"
#include "play/attempts.h"
#include "play/rivals.h"
#include "play/summary.h"

enum {
    PLAY_MEMORY_TICKS = 4 * ROUND_REWIND_MAX,

    /* The count that leads back in after a pause. */
    PLAY_COUNT_FROM = 3,
    PLAY_COUNT_TICKS = 24, /* for each number */
};

/* What a test of a level found. It is left alone unless the level is cleared. */
typedef struct {
    bool is_cleared;
    Status status;     /* of the best clear: the most stars, then the shortest */
    Commands commands; /* that started it */
} TestFlight;

/* What begins afresh with each try. */
typedef struct {
    Round *round;
    Tick resumed_ticks; /* that a continued round has to run again before it can go on; or 0 */
    Hash resumed_hash;  /* of its state then */
    bool has_prepared;  /* the player has set to work on this one, and wants no other */
    int number;         /* among the player's tries here, once it is counted */

    bool is_paused;
    Timestamp last_ran; /* by the calendar; 0 until it has */
    int count_left;     /* ticks until a paused round runs again; 0 if it is not about to */
    bool is_hurried;
    int time_owed;                  /* to the round, in hundredths of a tick */
    Tick clocks[PLAY_MEMORY_TICKS]; /* the round's clock on recent ticks, the newest first */

    Tick kept_ticks; /* how much of the round is kept */
    bool is_kept_lost;
    int board;                 /* the furthest that has been noted, in a mode that has Boards */
    UnfinishedList unfinished; /* other rounds, which can be continued in place of this one */
    int offered;               /* of those */

    Summary summary;
    Title share_line; /* a result to paste to friends; may be empty */
    Title race;       /* how the round went against the ghost; may be empty */
} Try;

typedef struct {
    Services *services;
    Course course;
    TestFlight *test_flight; /* gets the results in place of the store; or NULL */
    Attempts attempts;
    Try try;
    int rounds_begun; /* so that a screen can tell when there is a new one */
    Buffer replay;    /* of the round, once it has ended; empty if it came to nothing */
    Effects effects;  /* since they were last taken */
    Ghosts ghosts;
    Broadcast broadcast;
    Commands commands;
} Play;

/* Starts a zeroed Play on `course`, which it takes over, and whose level must be valid. A round
 * that is continued starts paused. `test_flight` must outlive it. */
void play_open(Play *play, Services *services, Course course, TestFlight *test_flight);

/* Keeps a round that is under way, whose score then counts. */
void play_close(Play *play);

const Record *play_record(const Play *play);
const Traits *play_traits(const Play *play);
bool play_is_won(const Play *play);
bool play_run_is_over(const Play *play);

/* Whether the level and its answer are kept from the player, as launches there still cost them. */
bool play_is_secret(const Play *play);

/* Whether there can be ghosts to choose among. A level has none until it is cleared. */
bool play_may_have_ghosts(const Play *play);

/* Whether ticks have anything to do. */
bool play_is_busy(const Play *play);

/* Lets a sixtieth of a second pass. `lag` is the ticks since the frame that the player last saw. */
void play_tick(Play *play, int lag);

/* Hands input to the game, as of that frame. Once a round has ended, a press, a tap or any step of
 * planning begins the next. */
void play_give(Play *play, const Input *input, int lag);

/* Replaces `effects` with what has happened since the last call. */
void play_take_effects(Play *play, Effects *effects);

/* While it is paused, another game may continue it. A round of reflexes resumes after a count. */
void play_pause(Play *play);
void play_resume(Play *play);

/* For a player who turns to something else: ends any gesture, and pauses a round that has begun. */
void play_interrupt(Play *play);

/* Gives up the round, if it is under way, and begins another unless that ends a run. */
void play_restart(Play *play);

/* Each does what its key does, where that is allowed, and otherwise says why not. */
void play_ask_for_hint(Play *play);
void play_call_off_hint(Play *play);
void play_change_pace(Play *play);
void play_change_ghost(Play *play);
void play_change_mode(Play *play);
void play_change_watchers(Play *play);

/* Gives up the launches that are left at today's level, which lifts its secrecy. */
void play_finish_day(Play *play);

/* The unfinished round that could be taken up in place of this one, or NULL. */
const Unfinished *play_offer(const Play *play);
void play_offer_another(Play *play);

/* Claims that round, and gives its course. If it cannot, says why and begins afresh. */
bool play_take_offer(Play *play, Course *course);

/* Gives up the course, moved on to a next level that it has. The Play can then only be closed. */
Course play_take_next_level(Play *play);

#endif
