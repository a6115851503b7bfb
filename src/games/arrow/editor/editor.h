/* A level being edited: what is selected, what the cursor holds, and whether it can still be won.
 * It needs no terminal. The mouse and the keyboard move one cursor through the same gestures. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_EDITOR_H
#define SWERVE_GAMES_ARROW_EDITOR_EDITOR_H

#include "games/arrow/editor/history.h"
#include "games/arrow/flight/flight.h"

enum {
    EDITOR_NOTHING = -1, /* as a selection or a grip */
};

typedef enum {
    TOOL_SELECT,
    TOOL_PLACE, /* a press makes an element of `kind` */
    TOOL_ROUTE, /* a press adds a point to the selected element's route */
} Tool;

/* How the level stands, from worst to best. */
typedef enum {
    HEALTH_INVALID,
    HEALTH_BROKEN, /* its stored solution does not clear it */
    HEALTH_UNSOLVED,
    HEALTH_CHECKING, /* its stored solution is so long that it is flown a part at a time */
    HEALTH_SOLVED,
} Health;

typedef struct {
    char *source;   /* the text that it was opened from */
    Level original; /* as that text has it */
    Level level;
    History history;

    Vector cursor;
    bool snaps; /* to the 2 x 4 grid of an 80-column screen, rather than to whole units */
    Tool tool;
    ElementKind kind;
    int selection;
    bool is_holding;
    int grip;         /* being held; EDITOR_NOTHING for the whole element */
    Vector grabbed;   /* where the cursor took hold */
    Element as_taken; /* the selected element at that moment */

    /* As of the last finished edit. */
    Health health;
    Error problem; /* of an invalid level */
    Status result; /* of flying the stored solution */
    Plan plan;     /* that solution */
    Flight flight;
    int stars;   /* that the solution earned when it was last judged; 0 unless it won */
    Segment gap; /* that is too narrow for a hand; with no length if there is none */

    int shown_ticks; /* after the launch, at which things are drawn */
    Flight shown;    /* the stored solution's, as far as that */

    const char *news; /* a sentence for the player, or NULL. Whoever shows it clears it */
} Editor;

/* The name and the text of a new level. */
#define EDITOR_BLANK_NAME "New level"
extern const char EDITOR_BLANK_LEVEL[];

/* Opens a level that need not be playable yet. Returns NULL if its text cannot be read. */
Editor *editor_open(const char *text, Error *error);
void editor_close(Editor *editor);

/* Appends the level's text, with the comments that it came with. */
void editor_write(const Editor *editor, Buffer *text);

/* The selected element, or NULL. */
const Element *editor_selected(const Editor *editor);

/* Ends any gesture, makes what has changed one step for undo, and looks at the level's health.
 * Starts get letters that tell them apart. */
void editor_commit(Editor *editor);

/* Whether the stored solution has yet to be flown to its end, or to the time that is shown; and
 * flying a further part of it. */
bool editor_is_behind(const Editor *editor);
void editor_catch_up(Editor *editor);

/* Whether there is a stored solution to fly, sound or not. */
bool editor_has_flight(const Editor *editor);

/* Shows the level as it is `ticks` after the launch, or at the launch for less than 0. */
void editor_show_time(Editor *editor, int ticks);

/* Ends any gesture and tool, undoing a gesture that was under way. */
void editor_cancel(Editor *editor);

void editor_undo(Editor *editor);
void editor_redo(Editor *editor);

/* Adds `element` and selects it, without committing. Returns false, with news, if the level has no
 * room. */
bool editor_add(Editor *editor, Element element);

/* These act on the selection, if there is one. */
void editor_copy(Editor *editor);
void editor_delete(Editor *editor);

/* Stores a launch that clears the level as its solution, unless the one stored is as good. */
void editor_take_launch(Editor *editor, const Commands *launch);

/* Appends the solver's launch for a valid Level, or nothing if it finds no way. It may take
 * seconds, so it has the form that a background search takes. */
void editor_search(const void *level, Commands *launch);

/* A par that gives the stored solution three stars with a little to spare; or 0 if none would. */
double editor_proposed_par(const Editor *editor);

#endif
