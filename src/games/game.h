/* The one table through which every game is played, drawn, recorded and tested.
 *
 * Input becomes commands, and only commands change a game's state, one tick at a time. The state
 * is plain data without pointers into itself, so a round can be copied, rewound and replayed.
 * Whatever is not yet a command, such as a stroke being drawn, lives in the game's controls. */
#ifndef SWERVE_GAMES_GAME_H
#define SWERVE_GAMES_GAME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/cue.h"
#include "base/error.h"
#include "base/event.h"
#include "base/hash.h"
#include "core/vector.h"
#include "games/command.h"
#include "games/levels.h"
#include "games/seating.h"
#include "gfx/canvas.h"

enum {
    EFFECTS_MAX = 16,
    OFFERS_MAX = 6,
    FIGURES_MAX = 6,
    MODES_MAX = 4,
    SCENE_SETTLING_TICKS = 18, /* for which the picture of a round may move on after its end */
};

/* Something that a tick gives the player to see and hear. It never affects the rules. */
typedef struct {
    Cue cue;
    Vector at;        /* under the camera that `show` leaves set */
    int points;       /* floats up as "+N" unless 0 */
    SeatSet audience; /* 0 for everyone */
} Effect;

typedef struct {
    size_t count;
    Effect items[EFFECTS_MAX];
} Effects;

/* Everything that decides how a round begins. */
typedef struct {
    int rules; /* from 1 to the game's `rules` */
    int mode;  /* an index into the game's `modes` */
    uint64_t seed;
    const char *level; /* its text, for a game with levels; otherwise NULL */
    bool is_together;  /* by the mode's Together */
} Setup;

typedef enum {
    PHASE_READY, /* no time passes until the first command */
    PHASE_PLAYING,
    PHASE_WON,
    PHASE_LOST,
    PHASE_VOID, /* given up or run out: the next round begins at once and nothing is recorded */
} Phase;

/* How a round stands, in numbers. */
typedef struct {
    Phase phase;
    int score;  /* in a game that is judged by score */
    int stars;  /* on a level that is won: 1 to 3 */
    int length; /* flown on a level, in tenths of a unit */
    int gems;   /* taken on a level; replays do not state it */
    int board;  /* reached, from 1, in a mode that has Boards; nor do they state this */
} Status;

/* A key that does something now. The player can click it too. */
typedef struct {
    Action action; /* ACTION_NONE ends a list */
    const char *label;
} Offer;

/* Which figures a status line keeps when it has no room for all. */
typedef enum {
    IMPORTANCE_LOW,
    IMPORTANCE_MIDDLING,
    IMPORTANCE_HIGH,
} Importance;

typedef struct {
    char text[40]; /* such as "Score 12" */
    Importance importance;
    bool can_lose_word; /* its first, if the rest makes sense alone */
} StatusFigure;

/* In the order that they are shown. A zeroed Figures is empty. */
typedef struct {
    int count;
    StatusFigure items[FIGURES_MAX];
} Figures;

#define ONE_FIGURE(text) (&(Figures){1, {{text, IMPORTANCE_HIGH, false}}})

/* How a round stands, in words. It arrives zeroed. */
typedef struct {
    char title[80];      /* the level's name, or a stage or rank; may be empty */
    Figures figures;     /* for the status line, in at most 46 cells */
    const char *verdict; /* once won or lost: "Cleared", "Crashed" or "Game over" */
    char advice[128];    /* one sentence in at most 56 cells: what to do, or what happened */
    Offer offers[OFFERS_MAX];
    Vector player; /* where no card should go, under the camera that `show` leaves set */
} Caption;

/* An event, with the pointer and any direction given on the plane, whichever way up that is. */
typedef struct {
    EventKind kind; /* a key, press, drag, release or move; AWAY or CANCEL ends any gesture */
    Action action;
    bool is_shifted;
    bool reports_release; /* of a key: EVENT_KEY_UP will follow, in a mode that `follows_keys` */
    Button button;
    Vector at;   /* the centre of the pointer's cell, held inside what is shown */
    Vector cell; /* how far a cell reaches along x and y; it changes with the terminal's size */

    /* In a mode that scrolls, the share of the plane's width that a tall window leaves out. */
    double cropping;

    int tick; /* of the round */
    int seat; /* of the player */
} Input;

/* Another round with the same setup, shown beside the player's. */
typedef struct {
    const void *state; /* at the same tick */
    const char *name;  /* of whoever played it */
    const Role *role;  /* that of its seat in a race; otherwise NULL */
} Ghost;

/* What there is to show. */
typedef struct {
    const void *state;
    const void *controls; /* NULL in a replay or a demonstration */
    const Ghost *ghosts;
    int ghost_count;
    int chapter;  /* chooses the scenery: from pack_scenery_of, or 0 outside a pack */
    int settling; /* in a round that has just ended, the SCENE_SETTLING_TICKS that are left */

    /* In a round that is played together: whom the picture follows, and who they all are. */
    int seat;
    const SeatNames *names;
} Scene;

/* What the rules of play tell a game about the level in hand. Zeroed, it is a first visit. */
typedef struct {
    int earlier_tries; /* before its controls were made */
    int tries_allowed; /* if only so many count; otherwise 0 */
    int longest_try;   /* in ticks */
    bool is_costly;    /* the next try uses up one of those, or may cost a life */
    bool tells_all;    /* nothing is to be held back until it is earned */
    int medal;         /* as in LevelFacts */
    const char *idea;  /* the same */
} Briefing;

typedef enum {
    JUDGED_BY_SCORE, /* however the round ends */
    JUDGED_BY_STARS, /* and then by the shorter length; only a round that is won counts */
} Judging;

/* How a game differs from the others in what the screens do for it. They ask nothing else. */
typedef struct {
    Judging judging;

    /* The player prepares a round while time stands still, and then watches it run. So no card
     * covers a round that is ready or lost, and any input that prepares one begins the next try.
     * Without this, it is a game of reflexes. */
    bool is_planned;

    bool is_steered;   /* directions steer, and so are heeded in the count before a round resumes */
    bool can_hurry;    /* ACTION_HURRY speeds a round up */
    bool shows_ghosts; /* it draws a Scene's ghosts */
    bool rewinds;      /* a key applies at the tick that the player saw */
} Traits;

/* The boards that a mode goes through in turn. Practice can begin at any that has been reached. */
typedef struct {
    int count;
    void (*name)(int board, char *name, size_t size); /* of one from 1 to `count` */
} Boards;

typedef struct Bot Bot;
typedef struct Together Together;

/* One way to play a game. A state is only ever given to the mode that created it. */
typedef struct {
    const char *name;         /* on the command line and in files */
    const char *tagline;      /* what sets it apart, in at most 50 cells */
    bool follows_pointer;     /* it wants moves with no button down */
    bool follows_keys;        /* and keys going up */
    bool scrolls;             /* so a tall window shows its world in that shape, and not turned */
    const Boards *boards;     /* or NULL */
    const Together *together; /* or NULL, if it is only played alone */

    /* Makes zeroed `state` ready for a round. Fails only for a bad level. */
    bool (*create)(void *state, const Setup *setup, Error *error);

    /* Readies `controls` for a new round. They are zeroed before the first on a level, and then
     * kept; `previous` is the round that has just ended there, or NULL. May be NULL. */
    void (*prepare)(void *controls, const void *state, const void *previous);

    /* Tells `controls`, once prepared, how the player stands. May be NULL. */
    void (*brief)(void *controls, const Briefing *briefing);

    /* Turns input into commands, in a round that is ready or playing. */
    void (*interpret)(void *controls, const void *state, const Input *input, Commands *commands);

    /* Answers ACTION_REVEAL by showing more of `opening`: the commands with which the perfect bot
     * would begin, or none if it found no way. NULL for a game without hints. */
    void (*hint)(void *controls, const void *state, const Commands *opening);

    /* Hands `controls`, once prepared, the commands that launched the player's best round, to be
     * taken up and improved. They may come from a file. `flown` is that round's level, which has
     * the same identity as this one. May be NULL. */
    void (*recall)(void *controls, const void *state, const char *flown, const Commands *opening);

    /* Runs one tick of a round that is ready or playing, applying `commands` first. They may come
     * from a file, so it must bear any values up to COMMAND_VALUE_MAX. It never allocates. */
    void (*step)(void *state, const Command *commands, size_t count, Effects *effects);

    Status (*status)(const void *state);

    /* Covers every field that affects later ticks. */
    Hash (*hash)(const void *state);

    /* Decides what to do on this tick, including starting a round that is ready. */
    void (*bot)(Bot *bot, const void *state, Commands *commands);

    /* Appends help that comes first, on what this round holds. May be NULL. */
    void (*legend)(const void *state, Buffer *text);

    /* Draws a scene and fills in its caption. It never allocates. */
    void (*show)(const Scene *scene, Canvas *canvas, Caption *caption);

    /* Fills the plane with an emblem that reads at 14x4 cells and larger. The first mode's stands
     * for the game. It never allocates. */
    void (*picture)(Canvas *canvas);
} Mode;

/* How several play a mode in one round. Seats are taken and left by COMMAND_SEAT, and the first
 * such command starts it. */
struct Together {
    Mode mode;        /* with no name, tagline or picture; any legend is given no state */
    const char *noun; /* as in "a flap race" */
    const char *aim;  /* in at most 56 cells */
    int seats;
    int company;           /* the bots that play with a person who is alone */
    bool is_team;          /* they have one score, and do not play against each other */
    bool takes_latecomers; /* after the first tick */
    size_t state_size;
    const Seating *(*seating)(const void *state);
};

struct Game {
    const char *name;    /* on the command line and in files */
    const char *title;   /* on screens */
    const char *tagline; /* at most 50 cells */
    const char *help;    /* paragraphs, each ending in a newline; a tab parts a key from its use */
    Mode modes[MODES_MAX]; /* at least one; the rest have no name */
    const Levels *levels;  /* NULL for a game whose rounds come from a seed alone */
    int rules;             /* the newest version of its rules */
    Traits traits;

    /* For each mode, the scores that win its medals, from bronze up. In a game with levels they are
     * stars on its map. tests/bench/medals sets them from the bots' results. */
    int medals[MODES_MAX][MEDAL_COUNT];

    /* In bytes, and enough for any of its modes. */
    size_t state_size;
    size_t controls_size;
    size_t bot_size;
};

/* Each adds to the end of the list, unless it is full. */
void effects_add(Effects *effects, Cue cue, Vector at, int points);
void effects_add_for(Effects *effects, SeatSet audience, Cue cue, Vector at, int points);
void effects_add_all(Effects *effects, const Effects *more);
void figures_add(Figures *figures, Importance importance, const char *format, ...)
    PRINTF_LIKE(3, 4);
void figures_add_lives(Figures *figures, int lives, int most);
void figures_add_time(Figures *figures, int ticks_left);
void caption_offer(Caption *caption, Action action, const char *label);

/* Gives an audience to the effects from `first` on. */
void effects_address(Effects *effects, size_t first, SeatSet audience);

/* Drops those that are not for `seat`. */
void effects_keep_for(Effects *effects, int seat);

/* Whether a round in this phase has ended, one way or another. */
bool phase_is_over(Phase phase);

/* A round that begins at a later board says so in its seed, so that a replay or a live log needs
 * nothing more. The first makes such a seed out of any other. The second gives the board from 1, or
 * 0 for all but one in 2^40 of the other seeds. */
uint64_t seed_at_board(uint64_t seed, int board);
int seed_board(uint64_t seed);

bool action_is_direction(Action action);

/* The unit vector of a direction key; zero for any other action. */
Vector action_direction(Action action);

/* The pack that opens as the game's map, or NULL if it goes straight to a round. */
const Pack *game_map(const Game *game);

/* The built-in pack called `name`, in any letter case, or NULL. */
const Pack *game_find_pack(const Game *game, const char *name);

/* Whether `level` is a valid level of `game`. */
bool game_check_level(const Game *game, const char *level, Error *error);

/* The same for the contents of a file. If they are a share code, its level takes their place. */
bool game_read_level(const Game *game, Buffer *text, Error *error);

/* The facts of a level of `game` that is known to be valid. */
LevelFacts game_level_facts(const Game *game, const char *level);

/* The functions that run a round with that setup, and the bytes of its state. */
const Mode *game_mode(const Game *game, const Setup *setup);
size_t game_state_size(const Game *game, const Setup *setup);

/* The number of `game`'s modes. */
int game_mode_count(const Game *game);

/* The index of the first mode that has a Together, or -1. */
int game_mode_together(const Game *game);

/* A mode's name as screens show it, with a capital. */
typedef struct {
    char text[16];
} ModeTitle;
ModeTitle mode_title(const Mode *mode);

/* The index of the mode called `name`, in any letter case, or -1. */
int game_find_mode(const Game *game, const char *name);

#endif
