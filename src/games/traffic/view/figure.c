#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

#define SILHOUETTE_SCALE 1.7 /* dots to a unit, from which a shape shows round the arrow */
#define SILHOUETTE_SIZE 4.0  /* units */

const Livery LIVERIES[AIRCRAFT_KINDS] = {
    [AIRCRAFT_JET] = {"jet",
                      "«JET»",
                      U'«',
                      U'»',
                      {87, 26, HUE_CYAN, WEIGHT_BOLD, '#'},
                      {38, 32, HUE_CYAN, WEIGHT_NORMAL, '+'},
                      BACKDROP(24, 159)},
    [AIRCRAFT_PROPELLER] = {"prop",
                            "=PROP=",
                            '=',
                            '=',
                            {220, 130, HUE_YELLOW, WEIGHT_BOLD, '#'},
                            {178, 166, HUE_YELLOW, WEIGHT_NORMAL, '+'},
                            BACKDROP(58, 222)},
    [AIRCRAFT_HELICOPTER] = {"helicopter",
                             "(H)",
                             '(',
                             ')',
                             {213, 91, HUE_MAGENTA, WEIGHT_BOLD, '#'},
                             {170, 128, HUE_MAGENTA, WEIGHT_NORMAL, '+'},
                             BACKDROP(53, 219)},
};

/* `point`, moved so that a row of `width` cells centred there is in the picture. */
static Vector held_in_picture(const Canvas *canvas, Vector point, int width)
{
    const Vector size = canvas_size(canvas);
    const Vector dots = canvas_to_dots(canvas, point);
    const double margin = width * CELL_DOTS_ACROSS / 2.0;
    return canvas_from_dots(canvas, (Vector){real_clamp(dots.x, margin, size.x - margin),
                                             real_clamp(dots.y, 0.5, size.y - 0.5)});
}

static bool shows_silhouettes(const Canvas *canvas)
{
    return canvas_shows_dots(canvas) && canvas_scale(canvas) >= SILHOUETTE_SCALE;
}

int traffic_figure_rows(const Canvas *canvas)
{
    const double rows = SILHOUETTE_SIZE * canvas_scale(canvas) / CELL_DOTS_DOWN;
    return shows_silhouettes(canvas) ? 1 + real_round(rows) : 1;
}

void traffic_paint_silhouette(Canvas *canvas, AircraftKind kind, Vector at, Vector way, double size,
                              Brush brush)
{
    /* The right half of each, from nose to tail. */
    static const Vector HALVES[AIRCRAFT_KINDS][8] = {
        [AIRCRAFT_JET] = {{1.15, 0.04},
                          {0.4, 0.2},
                          {-0.45, 1},
                          {-0.7, 1},
                          {-0.35, 0.2},
                          {-0.7, 0.16},
                          {-1.05, 0.45},
                          {-1, 0}},
        [AIRCRAFT_PROPELLER] = {{0.85, 0.12},
                                {0.45, 0.16},
                                {0.45, 1.05},
                                {0.08, 1.05},
                                {0.02, 0.16},
                                {-0.7, 0.1},
                                {-0.7, 0.45},
                                {-0.95, 0.45}},
        [AIRCRAFT_HELICOPTER] = {{0.5, 0.12},
                                 {0.3, 0.3},
                                 {-0.2, 0.3},
                                 {-0.45, 0.16},
                                 {-1.1, 0.14},
                                 {-1.1, 0.25},
                                 {-1.3, 0.25},
                                 {-1.3, 0}},
    };
    Vector corners[2 * COUNT_OF(HALVES[0])];
    for (size_t i = 0; i < COUNT_OF(HALVES[0]); i++) {
        const Vector half = vector_scale(HALVES[kind][i], size);
        corners[i] = vector_place(at, way, half);
        corners[COUNT_OF(corners) - 1 - i] = vector_place(at, way, (Vector){half.x, -half.y});
    }
    paint_polygon(canvas, corners, COUNT_OF(corners), brush);
    if (kind == AIRCRAFT_HELICOPTER) {
        paint_ring(canvas, at, 0.8 * size, brush_dots(brush.role));
    }
}

void traffic_draw_body(Canvas *canvas, const Aircraft *aircraft, Glyph middle, Style style)
{
    const Livery *const livery = &LIVERIES[aircraft->kind];
    const Vector at = held_in_picture(canvas, aircraft->at, 3);
    canvas_symbol(canvas, canvas_cells_from(canvas, at, -1, 0), livery->left, style);
    canvas_symbol(canvas, canvas_cells_from(canvas, at, 1, 0), livery->right, style);
    canvas_symbol(canvas, at, middle, style);
}

void traffic_draw_figure(Canvas *canvas, const Aircraft *aircraft, const Role *role, bool is_filled)
{
    const Role *const paper =
        !is_filled && canvas_shows_paint(canvas) ? &LIVERIES[aircraft->kind].glow : NULL;
    const Style style = {role, paper, ATTRIBUTE_BOLD | (is_filled ? ATTRIBUTE_REVERSE : 0)};
    const Vector way = steer_direction(aircraft->shown);
    const Octant octant = canvas_octant(canvas, aircraft->shown);
    if (shows_silhouettes(canvas)) {
        /* It moves and turns only when its arrow would, which keeps it crisp and saves bytes. */
        traffic_paint_silhouette(canvas, aircraft->kind, canvas_snap(canvas, aircraft->at), way,
                                 SILHOUETTE_SIZE,
                                 canvas_shows_paint(canvas) ? brush_solid(role) : brush_dots(role));
    }
    if (!canvas_shows_solids(canvas) && aircraft->shown % 2 == 1) {
        /* The letters that stand in for slanted arrows have no head, so it gets a nose. */
        const Vector slant = steer_direction(octant);
        const Vector nose =
            canvas_cells_from(canvas, aircraft->at, slant.x > 0 ? 1 : -1, slant.y > 0 ? 1 : -1);
        canvas_symbol(canvas, nose, slant.y > 0 ? '\'' : '.', (Style){role, NULL, ATTRIBUTE_BOLD});
    }
    if (!shows_silhouettes(canvas) || is_filled) {
        traffic_draw_body(canvas, aircraft, glyph_arrow(octant), style);
    }
}
