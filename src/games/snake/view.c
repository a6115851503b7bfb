#include "games/snake/snake.h"

#include <stdio.h>

#include "core/scalar.h"
#include "games/snake/figure.h"
#include "games/snake/garden.h"
#include "games/snake/maze/maze.h"
#include "games/snake/scenery.h"
#include "gfx/canvas.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"
#include "gfx/words.h"

/* In units. */
#define BODY_RADIUS 2.0
#define GAPE_RANGE 14.0 /* food this near ahead opens the mouth */

#define PAN_LEAD 1.6
#define BEND 0.5 /* tiles to each side of a corner over which the body curves */

enum {
    SLICES = 12 /* to a segment */
};

/* In units. */
#define WALL_RADIUS 2.0
#define OVERHANG 8.0
#define PORTAL_RADIUS 4.4

#define ROUND_WASP_SCALE 1.6 /* dots to a unit from which a wasp is a shape */

enum {
    WARNING_STEPS = 6 /* before a gate shuts */
};

static const Role ROLE_GATE = {253, 60, HUE_PLAIN, WEIGHT_NORMAL, 'H'};
static const Role ROLE_TRACK = {136, 179, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_WASP = {220, 214, HUE_YELLOW, WEIGHT_BOLD, 'W'};
static const Role PORTALS[GARDEN_PORTALS_MAX] = {
    {81, 26, HUE_CYAN, WEIGHT_NORMAL, 'o'},
    {219, 127, HUE_MAGENTA, WEIGHT_NORMAL, 'o'},
    {229, 94, HUE_YELLOW, WEIGHT_NORMAL, 'o'},
};

static void garden_draw_tracks(const Garden *garden, Canvas *canvas)
{
    for (const Segment *track = garden->tracks; track < garden->tracks + garden->wasp_count;
         track++) {
        paint_dotted_line(canvas, track->from, track->to, 2, brush_dots(&ROLE_TRACK));
    }
}

/* A corner of a wall: its top left for a `side` of -1, and its bottom right for 1. In colour it is
 * moved to every second row of dots, which blocks show exactly. */
static Vector wall_corner(const Canvas *canvas, Vector crossing, int side)
{
    const Vector corner = vector_advance(crossing, (Vector){WALL_RADIUS, WALL_RADIUS}, side);
    return canvas_align_solid(canvas, corner, (Vector){1, canvas_shows_paint(canvas) ? 2 : 1});
}

/* Fills the lanes from one crossing to another. */
static void draw_slab(Canvas *canvas, Vector from, Vector to, const Role *role)
{
    const Vector low = wall_corner(canvas, from, -1);
    const Vector high = wall_corner(canvas, to, 1);
    /* The picture may reach a little beyond the plane. */
    const Vector overhang = {to.x + BOARD_PITCH > PLANE_WIDTH ? OVERHANG : 0,
                             to.y + BOARD_PITCH > PLANE_HEIGHT ? OVERHANG : 0};
    const Vector size = vector_add(vector_subtract(high, low), overhang);
    paint_box(canvas, (Box){low.x, low.y, size.x, size.y}, brush_solid(role));
}

static bool has_wall_beside(const Garden *garden, int column, int row, Way way)
{
    column += (int)way_vector(way).x;
    row += (int)way_vector(way).y;
    return column >= -1 && column <= BOARD_COLUMNS && row >= -1 && row <= BOARD_ROWS &&
           garden_has_wall(garden, column, row);
}

/* A cell has only two colours, so a stone meets the rest of its wall between two cells. */
static void draw_stone(const Garden *garden, int column, int row, Canvas *canvas, const Role *role)
{
    Vector corners[2];
    for (int i = 0; i < 2; i++) {
        const Vector exact = wall_corner(canvas, board_point(column, row), 2 * i - 1);
        const Vector whole =
            canvas_align(canvas, exact, (Vector){CELL_DOTS_ACROSS, CELL_DOTS_DOWN});
        corners[i].x =
            has_wall_beside(garden, column, row, i == 0 ? WAY_WEST : WAY_EAST) ? whole.x : exact.x;
        corners[i].y = has_wall_beside(garden, column, row, i == 0 ? WAY_NORTH : WAY_SOUTH)
                           ? whole.y
                           : exact.y;
    }
    const Vector size = vector_subtract(corners[1], corners[0]);
    paint_box(canvas, (Box){corners[0].x, corners[0].y, size.x, size.y}, brush_solid(role));
}

/* It joins up with the walls to its east and south. */
static void draw_wall(const Garden *garden, const GardenScenery *scenery, int column, int row,
                      Canvas *canvas)
{
    const Vector at = board_point(column, row);
    const int east = column < BOARD_COLUMNS && garden_has_wall(garden, column + 1, row);
    const int south = row < BOARD_ROWS && garden_has_wall(garden, column, row + 1);
    const int both = east && south && garden_has_wall(garden, column + 1, row + 1);
    draw_slab(canvas, at, board_point(column + east, row + both), &scenery->wall);
    draw_slab(canvas, at, board_point(column, row + south), &scenery->wall);
    if ((column + row) % 2 != 0 && canvas_shows_paint(canvas) && canvas_scale(canvas) >= 1) {
        draw_stone(garden, column, row, canvas, &scenery->stone);
    }
}

/* A gate is a + while it is open, a × for its last steps, and then a post. */
static void draw_gate(Vector at, int open_steps, Canvas *canvas)
{
    if (open_steps == 0) {
        draw_slab(canvas, at, at, &ROLE_GATE);
    } else if (open_steps <= WARNING_STEPS) {
        canvas_symbol(canvas, at, U'×',
                      (Style){&ROLE_GATE, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    } else {
        canvas_symbol(canvas, at, '+', (Style){.ink = &ROLE_GATE});
    }
}

static void garden_draw_walls(const Garden *garden, const GardenScenery *scenery, int steps,
                              Canvas *canvas)
{
    for (int row = -1; row <= BOARD_ROWS; row++) {
        for (int column = -1; column <= BOARD_COLUMNS; column++) {
            const Tile tile = tile_at(column, row);
            if (garden_has_wall(garden, column, row)) {
                draw_wall(garden, scenery, column, row, canvas);
            } else if (tile != TILE_NONE && garden_has_gate(garden, tile)) {
                draw_gate(tile_centre(tile), garden_open_steps(garden, tile, steps), canvas);
            }
        }
    }
}

static void draw_portal(Vector at, int pair, Canvas *canvas)
{
    const Role *const role = &PORTALS[pair];
    const char name[] = {'(', (char)('A' + pair), ')', '\0'};
    if (canvas_shows_dots(canvas) && canvas_scale(canvas) >= 1) {
        paint_ring(canvas, at, PORTAL_RADIUS, brush_dots(role));
        paint_ring(canvas, at, 0.8 * PORTAL_RADIUS, brush_dots(role));
        canvas_symbol(canvas, at, (Glyph)name[1], (Style){role, NULL, ATTRIBUTE_BOLD});
    } else {
        canvas_label(canvas, at, name, (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

static void draw_wasp(Wasp wasp, Canvas *canvas)
{
    static const char *const lettered[WAY_COUNT] = {"≡≡▶", "≡▼≡", "◀≡≡", "≡▲≡"};
    const Vector forward = way_vector(wasp.way);
    const Vector shown = canvas_way(canvas, forward);
    const bool is_lettered = canvas_scale(canvas) * canvas_fineness(canvas) < ROUND_WASP_SCALE ||
                             !canvas_shows_paint(canvas);
    const Vector at = is_lettered ? canvas_snap(canvas, wasp.at) : wasp.at;
    const double span = is_lettered && shown.x == 0 ? 4.5 : 3.2;
    for (int side = -1; side <= 1 && canvas_shows_dots(canvas) && canvas_scale(canvas) >= 1;
         side += 2) {
        paint_disc(canvas, vector_place(at, forward, (Vector){-0.5, span * side}), 1.6,
                   brush_dots(&ROLE_GATE));
    }
    if (is_lettered) {
        canvas_label(canvas, wasp.at, lettered[way_of(shown)], snake_badge(canvas, &ROLE_WASP));
        return;
    }
    paint_ellipse(canvas, wasp.at, (Vector){3.6, 2.2}, forward, brush_solid(&ROLE_WASP));
    for (int stripe = -1; stripe <= 0; stripe++) {
        paint_ellipse(canvas, vector_advance(wasp.at, forward, 0.3 + 2 * stripe),
                      (Vector){0.5, 2.1}, forward, brush_solid(&ROLE_PUPIL));
    }
}

static void garden_draw_portals_and_wasps(const Garden *garden, double steps, Canvas *canvas)
{
    for (int end = 0; end < 2 * garden->portal_count; end++) {
        Vector dots = canvas_to_dots(canvas, tile_centre(garden->portals[end / 2][end % 2]));
        dots.x = CELL_DOTS_ACROSS * (real_floor(dots.x / CELL_DOTS_ACROSS) + 0.5);
        draw_portal(canvas_from_dots(canvas, dots), end / 2, canvas);
    }
    for (int i = 0; i < garden->wasp_count; i++) {
        draw_wasp(garden_wasp(garden, i, steps), canvas);
    }
}

/* How wide the mouth is open, for the nearest food in the lane ahead. */
static double gape_of(const Snake *snake, Vector at, Vector forward)
{
    double nearest = GAPE_RANGE;
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            continue;
        }
        const Vector offset = vector_subtract(tile_centre(food->tile), at);
        if (fabs(vector_cross(forward, offset)) < 1 && vector_dot(forward, offset) > 0) {
            nearest = real_min(nearest, vector_length(offset));
        }
    }
    return real_min(1, (GAPE_RANGE - nearest) / 4);
}

static SnakeHead head_of(const Snake *snake, const Look *look)
{
    SnakeHead head = {
        .at = snake_head(snake),
        .forward = way_vector(snake_facing(snake)),
        .radius = snake->tuning->head_radius,
        .is_dead = snake->mishap != MISHAP_NONE,
    };
    head.gape = gape_of(snake, head.at, head.forward);
    const bool flicks = !look->reduces_motion && snake->body[0] % 7 < 2;
    head.shows_tongue = head.gape == 0 && (flicks || snake->phase == PHASE_READY);
    return head;
}

/* The spine with its corners rounded, but for where it leaps through an edge or a portal. */
static Vector curved_point(const Snake *snake, double place)
{
    const Vector at = snake_point(snake, place);
    const Vector ahead = snake_point(snake, real_max(place - BEND, snake_head_place(snake)));
    const Vector behind = snake_point(snake, real_min(place + BEND, snake_tail_place(snake)));
    const Vector chord = vector_subtract(ahead, behind);
    const bool is_bent = chord.x != 0 && chord.y != 0 && vector_length(chord) <= BOARD_PITCH;
    return is_bent ? vector_mix(at, vector_mix(ahead, behind, 0.5), 0.5) : at;
}

/* Slices and bands keep to the ground, so that a frame changes only the two ends of the snake,
 * however long it is. Neighbouring tiles differ in parity because the board's width is odd. */
static void draw_snake(Canvas *canvas, const Snake *snake)
{
    const double tail = snake_tail_place(snake);
    for (int slice = (int)(tail * SLICES); slice >= snake_head_place(snake) * SLICES; slice--) {
        const double place = (double)slice / SLICES;
        const Tile tile = snake->body[(slice + SLICES - 1) / SLICES];
        snake_draw_slice(canvas, curved_point(snake, place), BODY_RADIUS,
                         (tail - place) * BOARD_PITCH,
                         tile % 2 != 0 ? &ROLE_SNAKE_BAND : &ROLE_SNAKE);
    }
    snake_draw_head(canvas, head_of(snake, canvas_look(canvas)));
}

static void draw_foods(Canvas *canvas, const Snake *snake)
{
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->fresh_steps > 0 && food->tile != TILE_NONE) {
            fruit_draw_plum(canvas, tile_centre(food->tile), food->radius, food_worth(food));
        } else if (food->tile != TILE_NONE) {
            fruit_draw_apple(canvas, tile_centre(food->tile), food->radius, food->flavour);
        }
    }
}

/* How far to move the view along a side of which a share is hidden, in whole lanes. It runs a
 * little ahead of the head, so that the edge is seen in time. */
static double pan(double head, double side, double hidden)
{
    const double wanted = real_clamp(side / 2 + PAN_LEAD * (head - side / 2), 0, side) * hidden;
    return BOARD_PITCH * real_round(wanted / BOARD_PITCH);
}

/* Letters and shades cannot show two lanes in one row, so a maze with too few rows is enlarged
 * until each lane runs through the middle of one. The head stays near its place on the screen, and
 * so a click to one side of it means what it did. */
static Camera camera_for(const Canvas *canvas, const Snake *snake)
{
    const double zoom = vector_most(canvas_cell_size(canvas)) / BOARD_PITCH;
    if (snake->mode != SNAKE_MAZE || canvas_shows_paint(canvas) || zoom <= 1) {
        return CAMERA_PLANE;
    }
    const double hidden = 1 - 1 / zoom;
    const Vector head = snake_head(snake);
    const Vector corner = {pan(head.x, PLANE_WIDTH, hidden), pan(head.y, PLANE_HEIGHT, hidden)};
    return (Camera){canvas_cells_from(canvas, corner, 0.25 / zoom, -0.25 / zoom), zoom};
}

/* It goes over the top edge, where it hides nothing. */
static void draw_notice(Canvas *canvas, const Snake *snake)
{
    const BoardHeading *const heading = &snake->tour.heading;
    if (snake->tour.halt == HALT_ARRIVED) {
        char text[sizeof heading->hint + 2];
        text_format(text, sizeof text, " %s ",
                    heading->hint[0] != '\0' ? heading->hint : heading->name);
        words_write(canvas, canvas_spot(canvas, 0.5, 0), text,
                    (Style){&ROLE_ACCENT, NULL, ATTRIBUTE_REVERSE});
    }
}

static const char *rank_of(const Snake *snake)
{
    static const struct {
        int score;
        const char *name;
    } ranks[] = {{200, "Titanoboa"}, {150, "Anaconda"}, {110, "Python"},     {75, "Cobra"},
                 {50, "Viper"},      {30, "Adder"},     {12, "Grass snake"}, {0, "Hatchling"}};
    size_t index = 0;
    while (snake->score < ranks[index].score) {
        index++;
    }
    return ranks[index].name;
}

static const char *advice_for(const Snake *snake)
{
    static const char *const by_mishap[] = {
        [MISHAP_NONE] = "Steer with the arrows, or swipe with the mouse.",
        [MISHAP_WALL] = "You ran into the wall.",
        [MISHAP_BITE] = "You bit yourself.",
        [MISHAP_GATE] = "The gate was shut.",
        [MISHAP_STING] = "A wasp stung you.",
    };
    if (snake->phase != PHASE_WON) {
        return by_mishap[snake->mishap];
    }
    return snake->mode == SNAKE_MAZE ? "You cleared every board." : "You filled the whole garden.";
}

static void describe_tour(const Snake *snake, Caption *caption)
{
    const MazeTour *const tour = &snake->tour;
    Figures *const figures = &caption->figures;
    char combo[32];
    text_format(combo, sizeof combo, "Combo ×%d", tour->multiplier);
    snprintf(caption->title, sizeof caption->title, "%d/%d %s", tour->board + 1, MAZE_BOARDS,
             tour->multiplier > 1 ? combo : tour->heading.name);
    figures_add(figures, IMPORTANCE_MIDDLING, "Score %d", snake->score);
    figures_add(figures, IMPORTANCE_HIGH, "Fruit %d/%d", tour->eaten, tour->heading.target);
    figures_add_lives(figures, tour->lives, MAZE_FIRST_LIVES);
}

static void write_caption(const Snake *snake, Caption *caption)
{
    if (snake->mode == SNAKE_MAZE) {
        describe_tour(snake, caption);
    } else {
        const int pace = real_round(100 * snake_speed(snake) / snake->tuning->first_speed);
        snprintf(caption->title, sizeof caption->title, "%s", rank_of(snake));
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", snake->score);
        figures_add(&caption->figures, IMPORTANCE_LOW, "Speed %d%%", pace);
    }
    caption->player = snake_head(snake);
    snprintf(caption->advice, sizeof caption->advice, "%s", advice_for(snake));
    if (phase_is_over(snake->phase)) {
        caption->verdict = snake->phase == PHASE_WON ? "Cleared" : "Game over";
    }
}

void snake_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Snake *const snake = scene->state;
    const GardenScenery *const scenery = garden_scenery(snake->tour.board);
    canvas_aim(canvas, camera_for(canvas, snake));
    garden_draw_floor(canvas, scenery);
    garden_draw_tracks(&snake->garden, canvas);
    draw_foods(canvas, snake);
    /* After the fruit, which would leave holes in them where the two share a cell. */
    garden_draw_walls(&snake->garden, scenery, snake->steps, canvas);
    draw_snake(canvas, snake);
    garden_draw_portals_and_wasps(&snake->garden, snake->steps + snake->stride, canvas);
    draw_notice(canvas, snake);
    write_caption(snake, caption);
}
