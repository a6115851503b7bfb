/* What a screen is: private state behind a few hooks, kept on a stack with the top one in charge.
 * Each screen's own struct begins with a Screen. */
#ifndef SWERVE_UI_SCREEN_H
#define SWERVE_UI_SCREEN_H

#include <stdbool.h>

#include "base/event.h"
#include "play/services.h"
#include "ui/frame.h"

typedef struct Screen Screen;

/* An event as a screen gets it. A click on an action's hotspot arrives as that action's key. */
typedef struct {
    Event event;
    int item; /* of the hotspot that a press landed on, or NO_ITEM */
    int lag;  /* ticks since the frame that the player was looking at */
} Message;

typedef enum {
    TRANSITION_STAY,
    TRANSITION_PUSH,
    TRANSITION_REPLACE,
    TRANSITION_POP,     /* popping the last screen quits */
    TRANSITION_ANSWER,  /* pops, and the screen below gets `item` as if that had been clicked */
    TRANSITION_UNCOVER, /* a live screen needs the player back */
} TransitionKind;

typedef struct {
    TransitionKind kind;
    Screen *screen; /* to push or replace with; the stack takes it over. NULL means stay */
    int item;
} Transition;

#define STAY ((Transition){.kind = TRANSITION_STAY})
#define POP ((Transition){.kind = TRANSITION_POP})
#define UNCOVER ((Transition){.kind = TRANSITION_UNCOVER})
#define ANSWER(number) ((Transition){.kind = TRANSITION_ANSWER, .item = (number)})
#define PUSH(next) ((Transition){.kind = TRANSITION_PUSH, .screen = (next)})
#define REPLACE(next) ((Transition){.kind = TRANSITION_REPLACE, .screen = (next)})

/* What the top screen needs from the event loop just now. */
typedef struct {
    bool is_moving;       /* ticks; otherwise the program sleeps until the next event */
    bool is_playing;      /* music */
    bool is_paused;       /* silence */
    bool is_watched;      /* a round is being shown, so a player who presses nothing is not idle */
    bool follows_pointer; /* pointer moves with no button down */
    bool follows_keys;    /* keys going up */
    bool frees_pointer;   /* no reports of the mouse, so that the terminal selects text with it */
    bool takes_text;      /* every key, even those for help, glyphs, theme and link figures */
    bool shows_talk;      /* so none has to be whispered */
    bool hears_talk;      /* the lobby's is whispered too, as the player is doing nothing */
    int round_clock;      /* shown with the link figures */
} Activity;

typedef struct {
    Transition (*handle)(Screen *screen, const Message *message);

    /* Draws the whole screen. It may note where things fell, but changes nothing else. */
    void (*draw)(Screen *screen, Frame *frame);

    /* The rest may be NULL. */

    /* Lets a sixtieth of a second pass. `lag` is as in Message. */
    Transition (*tick)(Screen *screen, int lag);

    Activity (*activity)(const Screen *screen);

    /* The text for `?`: paragraphs as prose.h takes them, each ending in a newline. */
    const char *(*help)(const Screen *screen);

    /* Told of a key that is being held, or may be, and so does not reach `handle`. */
    void (*note_held_key)(Screen *screen, const Message *message);

    /* Told when another screen is pushed on top of this one, and when that is gone again. */
    void (*set_covered)(Screen *screen, bool is_covered);

    /* Releases what the screen holds; the stack then frees the screen itself. It is also called
     * when the program is ended by a signal or a hang-up. */
    void (*release)(Screen *screen);

    bool has_rounds; /* to pause and restart */
    bool is_live;    /* it ticks even while covered, and a transition of its own uncovers it */
    bool is_overlay; /* the screen below is drawn first, and shows round this one */
} ScreenType;

struct Screen {
    const ScreenType *type;
};

/* The action of a key or of a clicked hotspot; ACTION_NONE for any other message. */
Action message_action(const Message *message);

/* Whether an action takes what has the focus; and whether it leaves a screen that Esc may close. */
bool action_chooses(Action action);
bool action_dismisses(Action action);

/* Whether it is a press anywhere, or a key that chooses. */
bool message_says_go(const Message *message);

/* Whether it is of a kind that a game takes as input. */
bool message_is_for_game(const Message *message);

/* Releases and frees a screen, or NULL, that is on no stack. */
void screen_destroy(Screen *screen);

#endif
