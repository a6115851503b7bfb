/* Puzzles with a grid of slanted mirrors on no-draw ground. Each lane into the grid comes out
 * somewhere else, and the player has to find those that take the gems and lead on. */
#include "games/arrow/generator/layouts/layouts.h"

#include "core/scalar.h"

enum {
    SQUARES_MAX = 12,
    LANE_POINTS_MAX = 2 * SQUARES_MAX + 2, /* a mirror has two sides */
};
#define RUN_UP 14.0
#define FOLLOW_THROUGH 8.0
#define SWEEP 4.0 /* the line crosses a lane's end from this far aside, to be sure of the arrow */

typedef struct {
    Box ice;
    int columns;
    int rows;
    Vector first; /* the middle of the first square */
    Vector pitch;
    double reach;            /* of a mirror, along each axis */
    int slopes[SQUARES_MAX]; /* row by row: 1 falls to the right, -1 rises, and 0 is no mirror */
} MirrorGrid;

/* Where a lane meets the edge of the ice. */
typedef struct {
    Vector at;
    Vector outward;
} Port;

typedef struct {
    Port in;
    Port out;
    int bounces;
    int count;
    Vector squares[LANE_POINTS_MAX];
} Lane;

static Vector square_centre(const MirrorGrid *grid, int column, int row)
{
    return (Vector){grid->first.x + column * grid->pitch.x, grid->first.y + row * grid->pitch.y};
}

static Port port_beyond(const MirrorGrid *grid, Vector square, Vector outward)
{
    return (Port){box_nearest(grid->ice, vector_advance(square, outward, PLANE_WIDTH)), outward};
}

/* Follows a lane from a square at the edge, which it enters going `east` and `south`. */
static Lane follow_lane(const MirrorGrid *grid, int column, int row, int east, int south)
{
    Lane lane = {.in =
                     port_beyond(grid, square_centre(grid, column, row), (Vector){-east, -south})};
    for (; column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
         column += east, row += south) {
        const int slope = grid->slopes[row * grid->columns + column];
        lane.squares[lane.count++] = square_centre(grid, column, row);
        if (slope != 0) {
            const int turned = slope * east;
            east = slope * south;
            south = turned;
            lane.bounces++;
        }
    }
    lane.out = port_beyond(grid, lane.squares[lane.count - 1], (Vector){east, south});
    return lane;
}

static void shuffle_mirrors(Draft *draft, MirrorGrid *grid)
{
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const int slope = random_chance(draft->random, 0.5) ? 1 : -1;
        grid->slopes[i] = random_chance(draft->random, 0.75) ? slope : 0;
    }
}

static void draw_grid(Draft *draft, const MirrorGrid *grid)
{
    draft_box(draft, ELEMENT_NODRAW, grid->ice);
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        const Vector centre = square_centre(grid, i % grid->columns, i / grid->columns);
        const Vector half = {grid->reach, grid->reach * grid->slopes[i]};
        if (grid->slopes[i] != 0) {
            draft_mirror(draft, vector_subtract(centre, half), vector_add(centre, half));
        }
    }
}

static Vector before_port(Port port)
{
    return vector_advance(port.at, port.outward, RUN_UP);
}

/* Draws the solution down a lane and out toward `next`, and puts a gem deep in the lane. */
static void take_lane(Draft *draft, const Lane *lane, Vector next)
{
    const Vector side = vector_perpendicular(lane->out.outward);
    const double sweep = vector_dot(side, vector_subtract(next, lane->out.at)) > 0 ? SWEEP : -SWEEP;
    const int leg = lane->count / 2;
    draft_gem(draft, vector_mix(lane->squares[leg - 1], lane->squares[leg], 0.5));
    draft_bend(draft, before_port(lane->in));
    draft_bend(draft, vector_advance(lane->in.at, lane->in.outward, RUN_UP / 2));
    draft_corner(draft, vector_advance(lane->in.at, lane->in.outward, -FOLLOW_THROUGH));
    draft_corner(draft, vector_advance(vector_advance(lane->out.at, side, -sweep),
                                       lane->out.outward, -SWEEP));
    draft_bend(draft, vector_advance(vector_advance(lane->out.at, side, -sweep / 2),
                                     lane->out.outward, RUN_UP / 2));
    draft_bend(draft, vector_advance(before_port(lane->out), side, 1.5 * sweep));
}

/* A wide field with one lane across. Another has a gem but comes back, and so has to be first. */
void layout_rink(Draft *draft)
{
    MirrorGrid grid = {{36, 0, 92, PLANE_HEIGHT}, 3, 3, {53, 14}, {28, 28}, 10, {0}};
    const bool has_return = draft->hardness > 0.1;
    const int least = draft_scale(draft, 2, 4);
    int rows[3];
    Lane back;
    Lane across;
    do {
        shuffle_mirrors(draft, &grid);
        draft_shuffle(draft, rows, 3);
        back = follow_lane(&grid, 0, rows[0], 1, 0);
        across = follow_lane(&grid, 0, rows[1], 1, 0);
    } while (across.out.outward.x <= 0 || across.bounces < least ||
             (has_return &&
              (back.out.outward.x >= 0 || back.count < 4 || back.count + across.count > 14)));

    const Vector goal = {150, across.out.at.y > MIDDLE.y ? 12 : 76};
    draw_grid(draft, &grid);
    draft_start(draft, (Vector){7, 42}, 0);
    draft_goal(draft, goal, GOAL_RADIUS, 0);
    if (has_return) {
        take_lane(draft, &back, across.in.at);
    }
    take_lane(draft, &across, goal);
    draft_bend(draft, goal);
}

/* The bank round the prism is walled into four quarters. This is the outer corner of one. */
static Vector quarter_of(Vector point)
{
    return (Vector){point.x < MIDDLE.x ? 13 : 147, point.y < MIDDLE.y ? 10 : 78};
}

static bool is_same(Vector a, Vector b)
{
    return vector_distance(a, b) == 0;
}

/* Any of the three lanes that begin in a quarter. */
static Lane pick_lane(Draft *draft, const MirrorGrid *grid, Vector quarter)
{
    const int east = quarter.x < MIDDLE.x ? 1 : -1;
    const int south = quarter.y < MIDDLE.y ? 1 : -1;
    const int port = draft_pick(draft, 0, 2);
    const int column = (east > 0 ? 0 : grid->columns - 1) + (port == 2 ? east : 0);
    return follow_lane(grid, column, south > 0 ? 0 : 1, port == 0 ? east : 0,
                       port == 0 ? 0 : south);
}

/* Whether the lanes lead from the first quarter through new ones, and each has a bounce. */
static bool pick_lanes(Draft *draft, const MirrorGrid *grid, Lane *lanes, int count)
{
    Vector quarter = quarter_of((Vector){0, 0});
    int squares = 0;
    for (int i = 0; i < count; i++) {
        lanes[i] = pick_lane(draft, grid, quarter);
        quarter = quarter_of(lanes[i].out.at);
        squares += lanes[i].count;
        for (int earlier = 0; earlier <= i; earlier++) {
            if (is_same(quarter, quarter_of(lanes[earlier].in.at)) || lanes[i].bounces == 0 ||
                lanes[i].count < 2) {
                return false;
            }
        }
    }
    return squares >= 2 * count + 3;
}

/* Mirrors in the middle, and the only way from one quarter of the bank to another. */
void layout_prism(Draft *draft)
{
    MirrorGrid grid = {{32, 20, 96, 48}, 4, 2, {45, 34}, {24, 20}, 8, {0}};
    const int count = draft_scale(draft, 2, 3);
    Lane lanes[3] = {0};
    do {
        shuffle_mirrors(draft, &grid);
    } while (!pick_lanes(draft, &grid, lanes, count));

    draw_grid(draft, &grid);
    for (int half = 0; half < 2; half++) {
        draft_wall(draft, (Box){78, 0, THIN, 20});
        draft_line(draft, ELEMENT_BAR, (Segment){{0, MIDDLE.y}, {31, MIDDLE.y}}, 2);
        draft_turn_round(draft);
    }
    const Vector goal = quarter_of(lanes[count - 1].out.at);
    draft_start(draft, quarter_of(lanes[0].in.at), 0);
    draft_goal(draft, goal, GOAL_RADIUS, 0);
    for (int i = 0; i < count; i++) {
        const Port out = lanes[i].out;
        const Port next = i + 1 < count ? lanes[i + 1].in : (Port){goal, out.outward};
        take_lane(draft, &lanes[i], next.at);
        if (!is_same(out.outward, next.outward)) {
            draft_bend(draft, quarter_of(out.at));
        }
    }
    draft_bend(draft, goal);
}
