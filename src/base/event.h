/* What the player did, free of any terminal's way of saying it. */
#ifndef SWERVE_BASE_EVENT_H
#define SWERVE_BASE_EVENT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    EVENT_KEY,
    EVENT_PRESS,   /* of a mouse button; it may follow another press, as releases get lost */
    EVENT_DRAG,    /* the pointer moved with a button down */
    EVENT_RELEASE, /* only ever after a press */
    EVENT_MOVE,    /* the pointer moved with no button down; many terminals never say */
    EVENT_WHEEL,   /* `key` is KEYCODE_UP or KEYCODE_DOWN */
    EVENT_PASTE,   /* `key` is one character of pasted text, which never acts as a key */
    EVENT_AWAY,    /* the player cannot see or reach the game: focus lost, suspended, or stalled */
    EVENT_RESIZE,
    EVENT_CANCEL, /* Esc with a button down: the drag is called off, and no release follows */
    EVENT_KEY_UP, /* only after a key that `reports_release`; EVENT_AWAY stands for it too */
} EventKind;

/* A key is a Unicode character (Ctrl-A is 1, and so on) or one of these. */
typedef uint32_t Keycode;
enum {
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1B,
    KEYCODE_BACKSPACE = 0x7F,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_DELETE,
    KEYCODE_ERASE_WORD, /* Backspace with Alt or Ctrl */
};

#define KEYCODE_CONTROL(letter) ((Keycode)(letter)&0x1FU)

/* What a key means under the player's bindings. The default keys are given. */
typedef enum {
    ACTION_NONE,
    ACTION_UP,      /* Up, k, w */
    ACTION_DOWN,    /* Down, j, s */
    ACTION_LEFT,    /* Left, h, a */
    ACTION_RIGHT,   /* Right, l, d */
    ACTION_TAP,     /* Space: start, flap, hop, pin */
    ACTION_CONFIRM, /* Enter */
    ACTION_UNDO,    /* Backspace */
    ACTION_CYCLE,   /* Tab */
    ACTION_CLOSE,   /* Esc: only pauses, or closes an overlay */
    ACTION_HURRY,   /* f: fast-forward */
    ACTION_REVEAL,  /* c: a clue, or the collision circles */
    ACTION_GHOST,   /* b: the best flight beside this one */
    ACTION_MODE,    /* m */
    ACTION_NEXT,    /* n */
    ACTION_WATCH,   /* v: a replay */
    ACTION_SHARE,   /* y: copy to the clipboard */
    ACTION_PAUSE,   /* p */
    ACTION_RESTART, /* r */
    ACTION_BACK,    /* q */
    ACTION_HELP,    /* ? */
    ACTION_GLYPHS,  /* g */
    ACTION_THEME,   /* t */
    ACTION_LINK,    /* i: frame rate, round trip and bytes a second */
    ACTION_COUNT,
} Action;

typedef enum {
    BUTTON_LEFT,
    BUTTON_MIDDLE,
    BUTTON_RIGHT,
} Button;

/* Whether a key was pressed, or is only being held. */
typedef enum {
    KEYSTROKE_PRESS,
    KEYSTROKE_DOUBTFUL,  /* it may be either; what cannot wait takes it for a press */
    KEYSTROKE_CONFIRMED, /* no new key: the doubtful one, just before, has proved a press */
    KEYSTROKE_REPEAT,
} Keystroke;

typedef struct {
    EventKind kind;
    Keycode key;
    Action action;   /* of a key; the decoder leaves it ACTION_NONE and the bindings fill it in */
    bool is_shifted; /* Shift with an arrow or Tab; the bindings set it for a capital too */
    Keystroke keystroke;
    bool reports_release; /* the terminal will say when this key goes up */
    Button button;
    int column; /* of the pointer, from 0; a drag may lie outside the screen */
    int row;
} Event;

#endif
