#include "games/snake/garden_view.h"

#include "core/scalar.h"
#include "games/snake/figure.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* In units. */
#define WALL_RADIUS 2.0
#define PORTAL_RADIUS 4.4

#define ROUND_WASP_SCALE 1.6 /* dots to a unit from which a wasp is a shape */

enum {
    WARNING_STEPS = 6 /* before a gate shuts */
};

static const Role ROLE_LAWN = {22, 194, HUE_PLAIN, WEIGHT_SUBTLE, ' '};
static const Role ROLE_TUFT = {28, 151, HUE_PLAIN, WEIGHT_FAINT, '.'};
static const Role ROLE_WALL = {94, 180, HUE_YELLOW, WEIGHT_FAINT, '#'};
static const Role ROLE_GATE = {253, 60, HUE_PLAIN, WEIGHT_NORMAL, 'H'};
static const Role ROLE_TRACK = {136, 179, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_WASP = {220, 214, HUE_YELLOW, WEIGHT_BOLD, 'W'};
static const Role PORTALS[GARDEN_PORTALS_MAX] = {
    {81, 26, HUE_CYAN, WEIGHT_NORMAL, 'o'},
    {219, 127, HUE_MAGENTA, WEIGHT_NORMAL, 'o'},
    {229, 94, HUE_YELLOW, WEIGHT_NORMAL, 'o'},
};

/* Every other tile has a tuft, which shows where the lanes run. */
void garden_draw_lawn(const Garden *garden, Canvas *canvas)
{
    /* Walls of letters would be lost on green. */
    if (canvas_shows_scenery(canvas) && canvas_shows_solids(canvas)) {
        canvas_flood(canvas, &ROLE_LAWN);
    }
    if (canvas_shows_scenery(canvas)) {
        for (int tile = 0; tile < BOARD_TILES && canvas_scale(canvas) >= 1; tile += 2) {
            paint_point(canvas, tile_centre((Tile)tile), brush_dots(&ROLE_TUFT));
        }
    }
    for (const Segment *track = garden->tracks; track < garden->tracks + garden->wasp_count;
         track++) {
        paint_dotted_line(canvas, track->from, track->to, 2, brush_dots(&ROLE_TRACK));
    }
}

/* Fills the lanes from one crossing to another. In colour, its top and bottom are moved to every
 * second dot, which blocks show exactly. */
static void draw_slab(Canvas *canvas, Vector from, Vector to, const Role *role)
{
    const double step = (canvas_shows_paint(canvas) ? 2 : 1) / canvas_scale(canvas);
    const double top = step * real_round((from.y - WALL_RADIUS) / step);
    const double bottom = step * real_round((to.y + WALL_RADIUS) / step);
    const Box box = {from.x - WALL_RADIUS, top, to.x - from.x + 2 * WALL_RADIUS,
                     real_max(bottom - top, step)};
    paint_box(canvas, box, brush_solid(role));
}

/* It joins up with the walls to its east and south. */
static void draw_wall(const Garden *garden, int column, int row, Canvas *canvas)
{
    const Vector at = board_point(column, row);
    const int east = column < BOARD_COLUMNS && garden_has_wall(garden, column + 1, row);
    const int south = row < BOARD_ROWS && garden_has_wall(garden, column, row + 1);
    const int both = east && south && garden_has_wall(garden, column + 1, row + 1);
    draw_slab(canvas, at, board_point(column + east, row + both), &ROLE_WALL);
    draw_slab(canvas, at, board_point(column, row + south), &ROLE_WALL);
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

void garden_draw_walls(const Garden *garden, int steps, Canvas *canvas)
{
    for (int row = -1; row <= BOARD_ROWS; row++) {
        for (int column = -1; column <= BOARD_COLUMNS; column++) {
            const Tile tile = tile_at(column, row);
            if (garden_has_wall(garden, column, row)) {
                draw_wall(garden, column, row, canvas);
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
    const bool is_lettered = canvas_scale(canvas) < ROUND_WASP_SCALE || !canvas_shows_paint(canvas);
    const Vector at = is_lettered ? canvas_snap(canvas, wasp.at) : wasp.at;
    const double span = is_lettered && forward.x == 0 ? 4.5 : 3.2;
    for (int side = -1; side <= 1 && canvas_shows_dots(canvas) && canvas_scale(canvas) >= 1;
         side += 2) {
        paint_disc(canvas, vector_place(at, forward, (Vector){-0.5, span * side}), 1.6,
                   brush_dots(&ROLE_GATE));
    }
    if (is_lettered) {
        canvas_label(canvas, wasp.at, lettered[wasp.way], snake_badge(canvas, &ROLE_WASP));
        return;
    }
    paint_ellipse(canvas, wasp.at, (Vector){3.6, 2.2}, forward, brush_solid(&ROLE_WASP));
    for (int stripe = -1; stripe <= 0; stripe++) {
        paint_ellipse(canvas, vector_advance(wasp.at, forward, 0.3 + 2 * stripe),
                      (Vector){0.5, 2.1}, forward, brush_solid(&ROLE_PUPIL));
    }
}

void garden_draw_portals_and_wasps(const Garden *garden, double steps, Canvas *canvas)
{
    for (int end = 0; end < 2 * garden->portal_count; end++) {
        const Vector at = tile_centre(garden->portals[end / 2][end % 2]);
        draw_portal((Vector){canvas_snap(canvas, at).x, at.y}, end / 2, canvas);
    }
    for (int i = 0; i < garden->wasp_count; i++) {
        draw_wasp(garden_wasp(garden, i, steps), canvas);
    }
}
