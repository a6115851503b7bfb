#include "games/traffic/view/view.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

/* In units. A figure reaches a little further than half of the distance at which two crash. */
#define REACH 4.6
#define HEAVY_REACH 7.0

/* In dots to a unit: the least scale for each way of drawing. */
#define WINGS_SCALE 0.7
#define OUTLINE_SCALE 1.3
#define SOLID_SCALE 2.3

enum {
    OUTLINE_CORNERS = 12,
    BITMAP_ROWS_MAX = 13,
    STEP_DOTS = 2,
};

const Livery LIVERIES[AIRCRAFT_KINDS] = {
    [AIRCRAFT_JET] = {"jet",
                      "JETS",
                      "the jets' runway",
                      {123, 19, HUE_CYAN, WEIGHT_BOLD, '#'},
                      {81, 26, HUE_CYAN, WEIGHT_NORMAL, '+'}},
    [AIRCRAFT_PROPELLER] = {"prop",
                            "PROPS",
                            "the props' runway",
                            {227, 94, HUE_YELLOW, WEIGHT_BOLD, '#'},
                            {220, 130, HUE_YELLOW, WEIGHT_NORMAL, '+'}},
    [AIRCRAFT_HELICOPTER] = {"helicopter",
                             "(H)",
                             "the helipad",
                             {219, 90, HUE_MAGENTA, WEIGHT_BOLD, '#'},
                             {213, 127, HUE_MAGENTA, WEIGHT_NORMAL, '+'}},
};

/* An outline loses its features at one dot to a unit, so there each is given dot by dot. */
typedef struct {
    Vector outline[OUTLINE_CORNERS];         /* the right half; it begins and ends on the axis */
    const char *bitmaps[2][BITMAP_ROWS_MAX]; /* square, facing east and south-east */
    char letter;
    int sweep; /* eighths of a turn from the nose to a wing, in letters; 0 for a rotor */
} Airframe;

/* clang-format off */
static const Airframe AIRFRAMES[AIRCRAFT_KINDS] = {
    [AIRCRAFT_JET] = {
        {{1.15, 0}, {0.85, 0.14}, {0.4, 0.17}, {-0.35, 0.95}, {-0.6, 0.95}, {-0.25, 0.17},
         {-0.6, 0.14}, {-0.9, 0.45}, {-1.08, 0.45}, {-0.95, 0}},
        {{"  #      ",
          "  ##     ",
          "   ##    ",
          "#  ###   ",
          "#########",
          "#  ###   ",
          "   ##    ",
          "  ##     ",
          "  #      "},
         {" #   #   ",
          "##   #   ",
          "  # ##   ",
          "   ###   ",
          "  #####  ",
          "#######  ",
          "    #### ",
          "      ## ",
          "        #"}},
        'J', 3},
    [AIRCRAFT_PROPELLER] = {
        {{0.92, 0}, {0.78, 0.16}, {0.5, 0.18}, {0.46, 1.05}, {0.16, 1.05}, {0.02, 0.17},
         {-0.68, 0.1}, {-0.74, 0.45}, {-0.98, 0.45}, {-0.98, 0}},
        {{"     ##  ",
          "     ##  ",
          "     ##  ",
          "#    ### ",
          "#########",
          "#    ### ",
          "     ##  ",
          "     ##  ",
          "     ##  "},
         {"  #      ",
          " #     ##",
          "# #   ###",
          "   # ### ",
          "    ###  ",
          "   ####  ",
          "  ###### ",
          " ###  ## ",
          " ##      "}},
        'P', 2},
    [AIRCRAFT_HELICOPTER] = {
        {{0.68, 0}, {0.58, 0.22}, {0.3, 0.33}, {-0.05, 0.3}, {-0.3, 0.1}, {-0.9, 0.08},
         {-0.9, 0.3}, {-1.1, 0.3}, {-1.1, 0}},
        {{"    ###  ",
          "   #   # ",
          "        #",
          "#   ### #",
          "####### #",
          "#   ### #",
          "        #",
          "   #   # ",
          "    ###  "},
         {"  #      ",
          " #       ",
          "# #  ##  ",
          "   #   # ",
          "    ### #",
          "  # ### #",
          "  # ### #",
          "   #   # ",
          "    ###  "}},
        'H', 0},
};

static const Airframe HEAVY_AIRFRAME = {
    {{1.08, 0}, {0.85, 0.17}, {0.35, 0.19}, {0.1, 0.44}, {0.3, 0.46}, {0.3, 0.6}, {-0.06, 0.6},
     {-0.5, 1.05}, {-0.22, 0.19}, {-0.68, 0.15}, {-1.05, 0.5}, {-0.95, 0}},
    {{"   #         ",
      "   ##        ",
      "    ####     ",
      "#   ###      ",
      "##   ###     ",
      " ########### ",
      " ############",
      " ########### ",
      "##   ###     ",
      "#   ###      ",
      "    ####     ",
      "   ##        ",
      "   #         "},
     {"   #     #   ",
      "   #    ##   ",
      "  ##    ##   ",
      "#####   ###  ",
      "   ### ### # ",
      "    ######   ",
      "     #####   ",
      "    ######   ",
      " ##########  ",
      "###########  ",
      "   #    #### ",
      "    #     ## ",
      "             "}},
    'J', 3};
/* clang-format on */

static const Airframe *airframe_of(const Aircraft *aircraft)
{
    return aircraft->is_heavy ? &HEAVY_AIRFRAME : &AIRFRAMES[aircraft->kind];
}

const char *aircraft_name(const Aircraft *aircraft)
{
    return aircraft->is_heavy ? "heavy jet" : LIVERIES[aircraft->kind].name;
}

double traffic_figure_reach(const Aircraft *aircraft)
{
    return aircraft->is_heavy ? HEAVY_REACH : REACH;
}

bool traffic_figures_are_letters(const Canvas *canvas)
{
    return canvas_scale(canvas) < (canvas_shows_dots(canvas) ? WINGS_SCALE : SOLID_SCALE) &&
           !canvas_shows_curves(canvas);
}

Vector traffic_figure_place(const Canvas *canvas, const Aircraft *aircraft)
{
    if (traffic_figures_are_letters(canvas)) {
        return canvas_snap(canvas, aircraft->at);
    }
    /* It steps along its course, not across and then down. */
    const double step = canvas_takes_long_steps(canvas) ? 2 * STEP_DOTS : STEP_DOTS;
    const Vector nearest = canvas_align(canvas, aircraft->at, (Vector){step, step});
    const Vector dots =
        canvas_to_dots(canvas, vector_level_with(aircraft->at, aircraft->way, nearest));
    /* The middle of a dot, about which a figure is symmetrical. */
    return canvas_from_dots(canvas, (Vector){real_round(dots.x) + 0.5, real_round(dots.y) + 0.5});
}

void traffic_paint_silhouette(Canvas *canvas, const Aircraft *aircraft, double size, Brush brush)
{
    const Airframe *const airframe = airframe_of(aircraft);
    const Vector forward = vector_scale(aircraft->way, size);
    size_t count = 2;
    while (airframe->outline[count - 1].y != 0) {
        count++;
    }
    Vector corners[2 * OUTLINE_CORNERS];
    for (size_t i = 0; i < count; i++) {
        corners[i] = airframe->outline[i];
        corners[2 * count - 1 - i] = (Vector){corners[i].x, -corners[i].y};
    }
    paint_shape(canvas, corners, 2 * count, aircraft->at, forward, brush);
    if (airframe->sweep == 0) {
        paint_ring(canvas, vector_advance(aircraft->at, forward, 0.2), 0.8 * size,
                   canvas_shows_curves(canvas) ? brush : brush_dots(brush.role));
    }
}

/* `octant` is on the screen. */
static void draw_bitmap(Canvas *canvas, const Airframe *airframe, Vector at, Octant octant,
                        const Role *role)
{
    const char *const *const rows = airframe->bitmaps[octant % 2];
    const int size = (int)strlen(rows[0]);
    const int half = size / 2;
    const Vector middle = canvas_to_dots(canvas, at);
    const Vector turn = steer_direction(octant - octant % 2);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            const Vector dot = vector_place(middle, turn, (Vector){column - half, row - half});
            if (rows[row][column] != ' ') {
                canvas_dot(canvas, (int)real_floor(dot.x + 0.1), (int)real_floor(dot.y + 0.1),
                           brush_dots(role));
            }
        }
    }
}

/* Puts `glyph` so many cells from `at` toward an octant of the screen. */
static void put_toward(Canvas *canvas, Vector at, Octant octant, int cells, Glyph glyph,
                       Style style)
{
    const Vector way = steer_direction(octant % 8);
    canvas_symbol(
        canvas, canvas_cells_from(canvas, at, cells * real_round(way.x), cells * real_round(way.y)),
        glyph, style);
}

/* A cell is twice as tall as it is wide, so a level stroke takes twice as many. */
static int draw_stroke(Canvas *canvas, Vector at, Octant octant, int rows, Style style)
{
    const int cells = octant % 4 == 0 ? 2 * rows : rows;
    for (int cell = 1; cell <= cells; cell++) {
        put_toward(canvas, at, octant, cell, (Glyph) "-\\|/"[octant % 4], style);
    }
    return cells;
}

static void draw_letters(Canvas *canvas, const Aircraft *aircraft, const Role *role)
{
    const Airframe *const airframe = airframe_of(aircraft);
    const Octant octant = canvas_octant(canvas, aircraft->shown);
    const Style style = {role, NULL, ATTRIBUTE_BOLD};
    const Vector at = aircraft->at;
    const int rows =
        real_round(traffic_figure_reach(aircraft) * canvas_scale(canvas) / CELL_DOTS_DOWN);
    if (canvas_scale(canvas) < WINGS_SCALE) {
        const bool is_westward = octant >= 3 && octant <= 5;
        put_toward(canvas, at, is_westward ? 4 : 0, 1, glyph_arrow(octant), style);
        put_toward(canvas, at, is_westward ? 0 : 4, aircraft->is_heavy, 'J', style);
    } else {
        if (airframe->sweep > 0) {
            draw_stroke(canvas, at, octant + airframe->sweep, rows, style);
            draw_stroke(canvas, at, octant + 8 - airframe->sweep, rows, style);
        }
        draw_stroke(canvas, at, octant + 4, rows, style);
        /* The letters that stand in for slanted arrows have no head. */
        const Glyph nose =
            canvas_shows_solids(canvas) || octant % 2 == 0 ? glyph_arrow(octant) : 'o';
        put_toward(canvas, at, octant, draw_stroke(canvas, at, octant, rows, style), nose, style);
        if (airframe->sweep == 0) {
            put_toward(canvas, at, 4, 1, '(', style);
            put_toward(canvas, at, 0, 1, ')', style);
        }
    }
    const bool needs_route =
        role == &LIVERIES[aircraft->kind].body && !aircraft_will_land(aircraft);
    canvas_symbol(canvas, at, (Glyph)airframe->letter,
                  (Style){role, NULL, ATTRIBUTE_BOLD | (needs_route ? ATTRIBUTE_REVERSE : 0)});
}

void traffic_draw_figure(Canvas *canvas, const Aircraft *aircraft, const Role *role)
{
    Aircraft shown = *aircraft;
    shown.at = traffic_figure_place(canvas, aircraft);
    const double reach = traffic_figure_reach(aircraft);
    if (traffic_figures_are_letters(canvas)) {
        draw_letters(canvas, &shown, role);
    } else if (canvas_shows_curves(canvas) || canvas_scale(canvas) >= SOLID_SCALE) {
        traffic_paint_silhouette(canvas, &shown, reach, brush_solid(role));
    } else if (canvas_scale(canvas) >= OUTLINE_SCALE) {
        shown.way = steer_direction(aircraft->shown);
        traffic_paint_silhouette(canvas, &shown, reach, brush_dots(role));
    } else {
        draw_bitmap(canvas, airframe_of(aircraft), shown.at, canvas_octant(canvas, aircraft->shown),
                    role);
    }
}
