/* A level being edited: what is selected, what the cursor holds, and whether it can still be won.
 * It needs no terminal. The mouse and the keyboard move one cursor through the same gestures. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_EDITOR_H
#define SWERVE_GAMES_ARROW_EDITOR_EDITOR_H

#include "games/arrow/flight/flight.h"
#include "games/level_editor.h"

/* Undo and redo for a level, without limit: history.c. */

typedef struct Change Change;

/* Zero it, and set `settled` to the level. */
typedef struct {
    Level settled; /* as of the last commit, undo or redo */
    Change *changes;
    size_t count;
    size_t done; /* the changes from here on have been undone */
} History;

/* Makes whatever has happened to `level` one step. Returns false if nothing has. */
bool history_commit(History *history, const Level *level);

/* Sets `level` a step back, or else forward. Returns false if there is no such step. */
bool history_step(History *history, Level *level, bool goes_back);

void history_release(History *history);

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

struct Editor {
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
};

/* editor_table.c */

extern const LevelEditor ARROW_EDITOR;

/* editor.c: the level, its history and its health. */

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

/* A par that gives the stored solution three stars with a little to spare; or 0 if none would. */
double editor_proposed_par(const Editor *editor);

/* gestures.c: placing, picking, moving and reshaping with the editor's cursor. */

/* Makes the next press place an element of `kind`. */
void gesture_choose(Editor *editor, ElementKind kind);

/* Makes the next presses draw the selected element's route afresh, if it has one. */
void gesture_begin_route(Editor *editor);

/* Moves the cursor, and whatever it holds. */
void gesture_move(Editor *editor, Vector to);

/* The same by `steps` of the grid. */
void gesture_step(Editor *editor, Vector steps);

/* Uses the tool at the cursor, whose aim is only as good as the size of a `cell`. */
void gesture_press(Editor *editor, Vector cell);

void gesture_release(Editor *editor);

/* A key has no release, so it presses and releases by turns. */
void gesture_tap(Editor *editor, Vector cell);

/* Selects the next element, or for a `way` of -1 the one before, and puts the cursor on it. */
void gesture_select_next(Editor *editor, int way);

/* Takes hold of the selected element's next grip. */
void gesture_grab_next_grip(Editor *editor);

/* grips.c: the points by which an element is reshaped. They follow from the roles of its fields, so
 * a new kind of element needs nothing here. */

/* Grips are numbered from 0. The first is the one to pull when drawing a new element. */
int grip_count(const Element *element);

Vector grip_position(const Element *element, int grip);

/* Pulls a grip toward `to`, a point of the plane, as far as the element's limits allow. */
void grip_move(Element *element, int grip, Vector to);

/* properties.c: the values that a form shows: the selected element's or, with no selection, the
 * level's own. */

/* As in the LevelEditor table. */
Properties properties_get(const Editor *editor);
void property_nudge(Editor *editor, int index, int steps);
bool property_type(Editor *editor, int index, const char *text, Error *error);

/* gaps.c: finds a gap between walls that an arrow fits through, but that is too narrow for a hand.
 */

#define GAP_FAIR 8.0 /* units: two rows of an 80x24 terminal */

/* The narrowest such gap, from side to side; or a segment with no length. The plane's edge is a
 * wall. Given a `flight`, only the gaps that its trails pass through count. */
Segment gap_find_narrowest(const Level *level, const Flight *flight);

/* rewrite.c: writes an edited level back into the text that it came from. */

/* Appends `source` with only those lines changed that must be for it to read as `level`, which is
 * an edit of the `original` that was read from it. Every comment stays, even a removed line's. */
void rewrite_level(const char *source, const Level *original, const Level *level, Buffer *text);

/* editor_view.c: draws a level as it is being edited. */

/* The level at the time that is shown, with its stored solution, any narrow gap, the selection's
 * grips and the cursor. */
void editor_draw(const Editor *editor, Canvas *canvas);

#endif
