/* The things that a level is made of.
 *
 * Every element is a kind, a few numbers and perhaps a route, and its kind's type says what
 * those numbers mean. So the parser, the writer, the editor and share codes treat all kinds alike,
 * while each kind keeps its fields, its rule and its drawing together in elements/. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_ELEMENT_H
#define SWERVE_GAMES_ARROW_ELEMENTS_ELEMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "core/collide.h"
#include "gfx/canvas.h"

enum {
    ELEMENT_VALUES_MAX = 7,
    ELEMENT_ROUTE_MAX = 12,
    ELEMENT_PRECISION = 10, /* every number is a whole count of tenths */
    ELEMENT_LETTERS = 6,    /* A to F are 1 to 6; 0 is no letter */
};

#define USUAL_SPAN 24.0  /* between the ends of a new line or route */
#define MOUTH_RADIUS 6.0 /* of a portal */

typedef enum {
    ELEMENT_START,
    ELEMENT_GOAL,
    ELEMENT_WALL,
    ELEMENT_DISC,
    ELEMENT_BAR,
    ELEMENT_GEM,
    ELEMENT_PATROL,
    ELEMENT_ROTOR,
    ELEMENT_GATE,
    ELEMENT_KEY,
    ELEMENT_DOOR,
    ELEMENT_ONEWAY,
    ELEMENT_FAST,
    ELEMENT_SLOW,
    ELEMENT_NODRAW,
    ELEMENT_MIRROR,
    ELEMENT_PORTAL,
    ELEMENT_KINDS,
} ElementKind;

/* A set of kinds: bit `1U << kind` for each. */
typedef uint32_t KindSet;

/* What an arrow takes in passing. */
#define PICKUP_KINDS (1U << ELEMENT_GEM | 1U << ELEMENT_KEY)

/* Every kind's first two values are an x and a y. */
typedef struct {
    ElementKind kind;
    int line; /* of the text that it was read from; 0 for a new element */
    double values[ELEMENT_VALUES_MAX];
    int route_count;
    Vector route[ELEMENT_ROUTE_MAX]; /* where it goes after its own x and y */
} Element;

/* What a value measures. A FIELD_X is always followed by its FIELD_Y. */
typedef enum {
    FIELD_X,
    FIELD_Y,
    FIELD_WIDTH,  /* rightward from x */
    FIELD_HEIGHT, /* downward from y */
    FIELD_RADIUS, /* outward from x and y */
    FIELD_ANGLE,  /* degrees clockwise from east */
    FIELD_NUMBER, /* a thickness, speed or time */
    FIELD_COUNT,  /* a whole number */
    FIELD_LETTER,
} FieldRole;

typedef struct {
    const char *name; /* NULL after the last field */
    FieldRole role;
    double least;
    double most;
    double usual;     /* in a new element, and when left out */
    bool is_optional; /* a line may end before it */
} Field;

/* The fields that several kinds share. */
/* clang-format off */
#define POINT_FIELDS \
    {"x", FIELD_X, 0, PLANE_WIDTH, 0, false}, \
    {"y", FIELD_Y, 0, PLANE_HEIGHT, 0, false}
#define LINE_FIELDS \
    POINT_FIELDS, \
    {"x2", FIELD_X, 0, PLANE_WIDTH, USUAL_SPAN, false}, \
    {"y2", FIELD_Y, 0, PLANE_HEIGHT, 0, false}
#define BOX_FIELDS(width, height) \
    POINT_FIELDS, \
    {"width", FIELD_WIDTH, 0.1, PLANE_WIDTH, width, false}, \
    {"height", FIELD_HEIGHT, 0.1, PLANE_HEIGHT, height, false}
#define CIRCLE_FIELDS(least, most, usual) \
    POINT_FIELDS, \
    {"radius", FIELD_RADIUS, least, most, usual, false}
#define ANGLE_FIELD(name) {name, FIELD_ANGLE, -360, 360, 0, false}

/* A letter is always the last field. */
#define LETTER_FIELD {"letter", FIELD_LETTER, 1, ELEMENT_LETTERS, 1, false}
#define OPTIONAL_LETTER_FIELD {"letter", FIELD_LETTER, 0, ELEMENT_LETTERS, 0, true}
/* clang-format on */

/* The indices of the values that are read outside their kind's own file. */
enum {
    START_HEADING = 2,
    PATROL_SPEED = 3,
    PATROL_PHASE = 4,
    ROTOR_ARMS = 5,
    GATE_PHASE = 6,
};

/* When touching an element is a crash. */
typedef enum {
    HAZARD_NONE,
    HAZARD_FIXED,  /* always, and it never moves */
    HAZARD_TIMED,  /* it moves or blinks */
    HAZARD_LOCKED, /* until its key is taken */
} Hazard;

/* Elements are drawn from the first of these to the last. */
typedef enum {
    DEPTH_FLOOR,
    DEPTH_SOLID,
    DEPTH_MOVING,
    DEPTH_TOKEN,
    DEPTH_ARROW,
} Depth;

/* A set of letters: bit `1U << letter` for each. */
typedef unsigned Letters;

/* The point in a flight at which an element is considered. Zero is the moment of launch. */
typedef struct {
    double seconds;
    Letters keys; /* those taken so far */
} Moment;

/* Which seconds of a timed element are to be marked. */
typedef struct {
    Moment moment; /* at which it is shown */
    double focus;  /* the time that matters to the player's line, in seconds */
    int most;      /* beads */
} Beats;

/* One tick of one arrow's travel, and what the elements on its way make of it. */
typedef struct {
    Segment sweep; /* of the arrow's centre */
    int letter;    /* the arrow's */

    const char *crash; /* what it did wrong, or NULL */
    bool is_home;
    bool is_taken;  /* the element is picked up and leaves the level */
    Letters keys;   /* gained */
    int gems;       /* gained */
    int gear;       /* above 0 on fast ground, below 0 on slow */
    bool is_adrift; /* it is where no line can be drawn */
    bool is_bounced;
    Vector mirror; /* the unit vector along what it bounced off */
    bool is_carried;
    Vector exit; /* where it is carried to */
} Encounter;

typedef struct {
    const char *keyword;
    const char *summary; /* for the editor, in at most 50 cells */
    const char *legend;  /* for a player, in at most 52 cells; NULL if its look says it all */
    Field fields[ELEMENT_VALUES_MAX];
    bool has_route;
    Hazard hazard;
    const char *crash; /* for a hazard, what touching it is called: "hit a wall" */
    Depth depth;

    /* From `sweep` to the element's edge: 0 or less if they touch, HUGE_VAL while it is absent. */
    double (*distance)(const Element *element, Segment sweep, Moment moment);

    /* The same, to anywhere that it can ever be. NULL if it never moves, opens or shuts. */
    double (*range)(const Element *element, Segment sweep);

    /* Adds the element's effect to `encounter`. NULL if it is only a hazard. */
    void (*meet)(const Element *element, Encounter *encounter);

    /* NULL for ground, and for a wall. */
    void (*draw)(const Element *element, Moment moment, Canvas *canvas);

    /* For a wall, whose colours are the scenery's. Every inside is drawn after every rim, so that
     * walls which overlap merge. */
    void (*draw_rim)(const Element *element, const Role *role, Canvas *canvas);
    void (*draw_inside)(const Element *element, const Role *role, Canvas *canvas);

    /* What lies under everything else and never changes, such as a route. May be NULL. */
    void (*draw_guide)(const Element *element, Canvas *canvas);

    /* For a barrier, which opens and shuts where it stands: says in words how it is at `moment`.
     * NULL for anything else. */
    void (*draw_state)(const Element *element, Moment moment, Canvas *canvas);

    /* For what is timed: shows how it goes on, so that a player can work out the rest.
     * NULL for anything else. */
    void (*draw_beat)(const Element *element, Beats beats, Canvas *canvas);
} ElementType;

extern const ElementType START_TYPE, GOAL_TYPE;             /* ends.c */
extern const ElementType WALL_TYPE, DISC_TYPE, BAR_TYPE;    /* walls.c */
extern const ElementType GEM_TYPE, KEY_TYPE, DOOR_TYPE;     /* pickups.c */
extern const ElementType FAST_TYPE, SLOW_TYPE, NODRAW_TYPE; /* zones.c */
extern const ElementType PATROL_TYPE, ROTOR_TYPE, GATE_TYPE, ONEWAY_TYPE, MIRROR_TYPE, PORTAL_TYPE;

/* The point whose x is value `index`. */
Vector element_point(const Element *element, int index);

/* Its first two values: the top left corner of a box, the first end of a line, or else a centre. */
Vector element_position(const Element *element);

/* The capital for a letter from 1. */
static inline unsigned char letter_capital(int letter)
{
    return (unsigned char)('A' + letter - 1);
}

static inline bool element_is_pickup(const Element *element)
{
    return (PICKUP_KINDS >> element->kind & 1) != 0;
}

/* The shapes that LINE_FIELDS, BOX_FIELDS and CIRCLE_FIELDS describe. */
Segment shape_line(const Element *element);
Box shape_box(const Element *element);
double shape_radius(const Element *element);

/* An ElementType's `distance` for each of those, where the shape is always there. */
double shape_line_distance(const Element *element, Segment sweep, Moment moment);
double shape_box_distance(const Element *element, Segment sweep, Moment moment);
double shape_circle_distance(const Element *element, Segment sweep, Moment moment);

#endif
