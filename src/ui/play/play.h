/* The play screen's state, and its parts. play_screen.c takes the player's input. */
#ifndef SWERVE_UI_PLAY_PLAY_H
#define SWERVE_UI_PLAY_PLAY_H

#include "arcade/broadcast.h"
#include "play/search.h"
#include "round/ghosts.h"
#include "round/round.h"
#include "ui/live/live_ghosts.h"
#include "ui/play/round_summary.h"
#include "ui/screen.h"
#include "ui/widgets/plane_layout.h"

enum {
    PLAY_MEMORY_TICKS = 4 * ROUND_REWIND_MAX,

    /* A player who is still tapping when a round ends must not dismiss the result unseen. So the
     * card waits this long, and taps count again only after a lull as long. */
    PLAY_LULL_TICKS = 24,

    /* The count that leads back in after a pause. */
    PLAY_COUNT_FROM = 3,
    PLAY_COUNT_TICKS = 24, /* for each number */
};

typedef struct TestFlight TestFlight;

typedef struct {
    Screen screen;
    Services *services;
    RoundSource source;
    TestFlight *test_flight; /* or NULL */
    PlaneLayout layout;

    Round *round;
    void *controls;
    Commands commands;
    Particles particles;
    Broadcast broadcast;
    LiveGhosts live_ghosts;
    Ghosts ghosts;
    Merit ghosts_best; /* the player's, when those were chosen */
    int earlier_tries; /* at a daily, before it was opened this time */
    bool is_cleared;   /* the level, since then */

    bool is_paused;
    int count_left; /* ticks until a paused round runs again; 0 if it is not about to */
    bool is_hurried;
    int time_owed;                  /* to the round, in hundredths of a tick */
    Tick clocks[PLAY_MEMORY_TICKS]; /* the round's clock on recent ticks, the newest first */

    Tick kept_ticks;           /* how much of this round is kept */
    UnfinishedList unfinished; /* other rounds, which can be continued in place of this one */
    int offered;               /* of those */
    bool has_prepared;         /* the player has set to work on this one, and wants no other */
    bool is_counted;           /* this one, among the tries at a daily */

    RoundSummary summary;
    int result_age; /* in ticks */
    int tap_guard;  /* ticks until a tap or a click can dismiss the result */
    bool hides_card;
    Search hint;
    bool has_peeked; /* at a hint, on this level */
    char race[160];  /* how the round went against the ghost; may be empty */
    Buffer help;
} Play;

static inline const Traits *play_traits(const Play *play)
{
    return &play->source.game->traits;
}

static inline const Mode *play_mode(const Play *play)
{
    return &play->source.game->modes[play->source.mode];
}

/* play_round.c */

/* Takes over `round`, which runs at `speed`. Unless it `is_retry`, the controls and the count of
 * attempts start afresh. */
void play_take_round(Play *play, Round *round, int speed, bool is_retry);

/* The same with the source's next round. */
void play_begin_round(Play *play, bool is_retry);

/* Lets a tick pass in a round that is running. */
void play_run_round(Play *play, int lag);

/* Hands a message to the game, as of the tick that the player was looking at. */
void play_forward(Play *play, const Message *message);

/* Passes on to any watchers what has happened in the round. */
void play_broadcast(Play *play);

/* Chooses the ghosts afresh. */
void play_show_ghosts(Play *play);

/* Whether a launch that fails, or a hint, would cost a life now. */
bool play_risks_life(const Play *play);

bool play_run_is_over(const Play *play);

/* play_keeping.c */

/* If another process has continued the round or the run, begins a new one and returns true. */
bool play_yield_if_taken(Play *play);

/* Unless it is taken, keeps a running round if it is worth that. While it is paused, other
 * processes may continue it. */
void play_keep(Play *play);

/* Keeps a run as it stands between flights, or forgets a round or a run that is over. */
void play_keep_between_tries(Play *play);

/* Does that for a try that has ended or been given up, once it is counted against the daily or
 * against a run's lives. */
void play_end_try(Play *play);

/* Stops a running round, whose score then counts, and keeps it. */
void play_leave_round(Play *play);

/* Whether the ready screen offers an unfinished round. */
bool play_offers_unfinished(const Play *play);

/* Takes up an unfinished round, paused, or says why it cannot. */
Transition play_continue(Play *play, Unfinished round);

/* play_sharing.c */

/* The list of what can be done with the level and the flight, and whether anything can. */
Screen *play_list_sharing(const Play *play);
bool play_can_share(const Play *play);

/* Does what was chosen from that list, or for NO_ITEM what ACTION_SHARE means. */
Transition play_share(Play *play, int item);

/* play_view.c and play_cards.c */

void play_draw(Screen *screen, Frame *frame);

/* The card, or the line of words, that the moment calls for. */
void play_draw_card(const Play *play, const Caption *caption, Frame *frame);

#endif
