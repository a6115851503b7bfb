/* The table through which a game offers its level editor. The game holds the level and decides what
 * each input does to it. The screens hold the keys, the lists and the file. */
#ifndef SWERVE_GAMES_LEVEL_EDITOR_H
#define SWERVE_GAMES_LEVEL_EDITOR_H

#include "games/game.h"

enum {
    PROPERTIES_MAX = 8,
    PROPERTY_SIZE = 64, /* bytes in a value, with the terminator */
    EDITOR_KINDS_MAX = 24,
};

/* A level being edited, which need not be playable yet. */
typedef struct Editor Editor;

/* The editor passes over those that are only the screens' business, such as EDIT_SAVE. */
typedef enum {
    EDIT_ADD,
    EDIT_VALUES, /* makes the properties those of the selection */
    EDIT_RESHAPE,
    EDIT_ROUTE,
    EDIT_COPY,
    EDIT_DELETE,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_SNAP,
    EDIT_LEVEL, /* makes the properties those of the level */
    EDIT_LATER,
    EDIT_EARLIER,
    EDIT_TEST,
    EDIT_SOLVE,
    EDIT_SHARE,
    EDIT_SAVE,
    EDIT_MENU, /* lists those above */
    EDIT_DONE,

    /* These have no key. */
    EDIT_NOTHING,
    EDIT_COMMIT,   /* ends any gesture, and keeps what it did */
    EDIT_CATCH_UP, /* flies a further part of the stored solution */
    EDIT_SET_PAR,  /* to the one that is proposed */
    EDIT_PLACE,    /* plus the index of a kind: the next press places one */
} EditCommand;

typedef enum {
    ADVICE_TIP,
    ADVICE_WARNING,
    ADVICE_FAULT, /* why the level cannot be played */
} AdviceKind;

/* How the level and the editing stand. */
typedef struct {
    const char *name; /* the level's; valid until the editor changes */
    Hash identity;    /* as of the last finished edit */
    Figures figures;
    char advice[96]; /* may be empty */
    AdviceKind advice_kind;
    const EditCommand *offers; /* the most useful first, up to EDIT_NOTHING */
    bool is_in_gesture;
    bool is_behind;      /* it wants EDIT_CATCH_UP */
    bool is_broken;      /* the stored solution does not clear the level */
    int length;          /* that the stored solution flies, in tenths of a unit */
    double proposed_par; /* 0 if no par would suit, or if it has that par already */
} EditorStatus;

/* Something that can be added to a level. */
typedef struct {
    const char *name; /* NULL after the last */
    const char *summary;
} EditorKind;

typedef struct {
    const char *name;
    char value[PROPERTY_SIZE];
    bool can_nudge;
    bool can_type;
    bool is_worth_editing; /* typing begins from the value, rather than from nothing */
} Property;

/* The values of the selection or, with none, of the level. */
typedef struct {
    const char *title;
    Vector cursor; /* on the plane: what a form should not cover */
    int count;
    Property items[PROPERTIES_MAX];
} Properties;

struct LevelEditor {
    const char *blank; /* the text of a new level */

    /* Returns NULL if `level` cannot be read. For NULL it opens a new level, which is called `name`
     * if a level can have that name. */
    Editor *(*open)(const char *level, const char *name, Error *error);
    void (*close)(Editor *editor);

    /* Appends the level's text, with the comments that it came with. */
    void (*write)(const Editor *editor, Buffer *text);

    /* Moves the cursor, and takes or drops things. Returns false for a key that does neither. */
    bool (*interpret)(Editor *editor, const Input *input);

    void (*obey)(Editor *editor, EditCommand command);

    /* Returns a sentence on what the last edits did, only once; otherwise NULL. */
    const char *(*take_news)(Editor *editor);

    EditorStatus (*status)(const Editor *editor);
    void (*draw)(const Editor *editor, Canvas *canvas);

    /* From 0, and fewer than EDITOR_KINDS_MAX. */
    EditorKind (*kind)(int index);

    /* `nudge` changes a property by `steps` of what suits it, within its limits. `type` sets it
     * from what the player typed, or fails and changes nothing. */
    Properties (*properties)(const Editor *editor);
    void (*nudge)(Editor *editor, int index, int steps);
    bool (*type)(Editor *editor, int index, const char *text, Error *error);

    /* Appends the launch that the solver finds for an Editor's valid level, or nothing. It may take
     * seconds, so it has the form that a background search takes. */
    void (*solve)(const void *editor, Commands *launch);

    /* Stores a launch that clears the level as its solution, unless the one stored is as good. */
    void (*take_launch)(Editor *editor, const Commands *launch);
};

#endif
