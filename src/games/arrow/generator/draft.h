/* A level in the making. A layout draws its walls and ends, and notes the places that they leave
 * for other things; populate.c then fills some of those. A puzzle's layout draws everything itself,
 * and usually the solution too.
 *
 * Layouts are drawn one way round, and everything given to these functions is flipped as the
 * draft says. Boxes are snapped to the cells of an 80x24 terminal, so that they are crisp. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_DRAFT_H
#define SWERVE_GAMES_ARROW_GENERATOR_DRAFT_H

#include "core/random.h"
#include "games/arrow/flight/plan.h"

enum {
    CELL_WIDTH = 2, /* units */
    CELL_HEIGHT = 4,
    THIN = 4, /* the usual thickness of a wall */
    SPOTS_MAX = 80,
    PLACES_MAX = 24,
};

#define GOAL_RADIUS 6.0

/* What a level may have besides walls and gems. */
typedef enum {
    FEATURE_PLAIN,
    FEATURE_PATROL,
    FEATURE_GATE,
    FEATURE_DOOR,
    FEATURE_ROTOR,
    FEATURE_ONEWAY,
    FEATURE_ZONE,
    FEATURE_PORTAL,
    FEATURE_NOCROSS,
    FEATURE_FLOCK,
    FEATURE_SHORTCUT, /* a portal where there is a way without it */
    FEATURE_COUNT,
} Feature;

/* A set of features: bit `1U << feature` for each. */
typedef unsigned Features;

typedef struct {
    int count;
    Box boxes[PLACES_MAX];
} Places;

/* Where the further arrows of a flock are, given the first. */
typedef enum {
    FORMATION_PAIR,    /* mirrored top to bottom */
    FORMATION_OPPOSED, /* mirrored left to right, so that the two meet head on */
    FORMATION_TRIO,    /* a pair, and a third between them */
} Formation;

typedef struct {
    Level *level;
    Plan *plan; /* the solution, if the layout draws one */
    Random *random;
    Feature lead;      /* what the level is about */
    Features features; /* the lead among them */
    double hardness;   /* how hard to make it, from 0 to 1 */
    Formation formation;
    bool is_short; /* as in LevelRequest */
    bool flips_across;
    bool flips_down;

    int spot_count;
    Vector spots[SPOTS_MAX]; /* for gems and keys */
    Places rooms;            /* open ground, for patrols, rotors and zones */
    Places doorways;         /* gaps in walls, for gates and doors */
    Places orbits;           /* rounds for a patrol to walk */
    Places claimed;          /* those of all three that are filled */
} Draft;

/* Takes away every element and the solution, for a layout to try again. */
void draft_clear(Draft *draft);

bool draft_has(const Draft *draft, Feature feature);

/* A whole number from `least` to `most`, both included. */
int draft_pick(Draft *draft, int least, int most);

/* A whole number from `easy` to `hard`, by the draft's hardness and a little by chance. */
int draft_scale(Draft *draft, int easy, int hard);

/* Fills `order` with the numbers from 0 to `count` - 1, in any order. */
void draft_shuffle(Draft *draft, int *order, int count);

/* `point`, flipped. */
Vector draft_place(const Draft *draft, Vector point);

/* The middle of the cell that holds `point`: where a glyph stands, and a click lands. */
Vector draft_cell_centre(Vector point);

/* Turns what is drawn from now on half round the middle. A second call turns it back. */
void draft_turn_round(Draft *draft);

/* Adds an element just as it is given, but for rounding. */
void draft_add(Draft *draft, Element element);

/* Each adds an element of a kind that has that shape. */
void draft_box(Draft *draft, ElementKind kind, Box box);
void draft_line(Draft *draft, ElementKind kind, Segment line, double fifth_value);

void draft_gem(Draft *draft, Vector point);
void draft_key(Draft *draft, Vector point, int letter);
void draft_door(Draft *draft, Box box, int letter);
void draft_mirror(Draft *draft, Vector from, Vector to);
void draft_wall(Draft *draft, Box box);
void draft_disc(Draft *draft, Vector centre, double radius);
void draft_bar(Draft *draft, Vector from, Vector to);

/* A wall with a doorway `width` wide whose middle is `middle` along its longer side. */
void draft_pierced_wall(Draft *draft, Box box, double middle, double width);

/* The start and the goal. A flock gets more by its formation, and so they should
 * lie on opposite sides of the middle, well away from it. */
void draft_ends(Draft *draft, Vector start, Vector goal);

/* One end at a time. `letter` is 0 for a lone arrow. */
void draft_start(Draft *draft, Vector point, int letter);
void draft_goal(Draft *draft, Vector point, double radius, int letter);

/* Each continues the solution of the arrow that was started last: by a point that is rounded off,
 * by a sharp corner, or by a curve through each of `points`. */
void draft_bend(Draft *draft, Vector point);
void draft_corner(Draft *draft, Vector point);
void draft_curve(Draft *draft, const Vector *points, int count);

/* Each notes a place. A room's corners are spots too, except in a short level, whose safe way
 * keeps out of rooms. */
void draft_spot(Draft *draft, Vector point);
void draft_room(Draft *draft, Box box);
void draft_doorway(Draft *draft, Box box);
void draft_orbit(Draft *draft, Box box);

#endif
