/* Who is here: the games that are running on a shared folder, as the heads of their files tell. */
#ifndef SWERVE_ARCADE_VISITORS_H
#define SWERVE_ARCADE_VISITORS_H

#include "arcade/bell.h"
#include "base/lines.h"
#include "store/accounts/host_rules.h"
#include "store/player_name.h"

enum {
    VISITORS_MAX = HOST_PLAYERS_MAX,
    VISITOR_HEAD_MAX = 256, /* bytes */
};

typedef enum {
    DOING_NOTHING,
    DOING_ROUND,  /* whose log follows in the file */
    DOING_UNSEEN, /* a round that nobody may watch */
    DOING_WATCHING,
    DOING_ROOM,
    DOING_LOBBY,
    DOING_COUNT,
} Doing;

typedef struct {
    Doing doing;
    Hash subject;   /* the setup of the round, the visitor or room that is watched, or the room */
    char title[80]; /* of that, as in "Arrow 12", "ann" or "a sprint" */
} Occupation;

typedef struct {
    VisitorId id;
    PlayerName name; /* "guest" for one who has yet to give any */
    Occupation occupation;
    bool is_arriving; /* has no name and does nothing, as at the name prompt */
} Visitor;

/* In order of name. A zeroed Visitors is empty. */
typedef struct {
    int count;
    int total; /* with those who are arriving, who come after `count` and are shown to nobody */
    Visitor *items;
} Visitors;

/* Appends the lines that open a visitor's file. */
void visitor_write(const Visitor *visitor, Buffer *text);

/* Reads those lines, which do not hold the id. */
bool visitor_read(Visitor *visitor, Lines *lines, Error *error);

/* Whether they are in a round or a room that can be watched or joined. */
bool visitor_is_playing(const Visitor *visitor);

/* What follows the name, as in "is playing Flap". */
void visitor_describe(const Visitor *visitor, char *words, size_t size);

/* Those in the live folder `folder` but for `self`. A file that makes no sense is nobody's. */
Visitors visitors_scan(int folder, VisitorId self);

/* All those on the shared folder `shared`, which may be NULL. It creates nothing. */
Visitors visitors_of(const char *shared);

/* Rings the bell of each game there that plays as `name`, or of every game for NULL. Returns how
 * many were reached. */
int visitors_ring(const char *shared, const char *name, BellKind kind, const char *text);

/* Has every game there end for that `reason`, and waits a few seconds at most until they have. */
void visitors_dismiss(const char *shared, const char *reason);

/* The one with that id, or NULL. */
const Visitor *visitors_find(const Visitors *visitors, VisitorId id);

void visitors_release(Visitors *visitors);

#endif
