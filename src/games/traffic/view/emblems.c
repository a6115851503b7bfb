#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "gfx/paint.h"

static const Role ROLE_MOUNTAIN = {137, 95, HUE_GREEN, WEIGHT_NORMAL, 'A'};
static const Role ROLE_SUMMIT = {231, 153, HUE_PLAIN, WEIGHT_BOLD, '^'};
static const Role ROLE_THUNDERHEAD = {103, 103, HUE_BLUE, WEIGHT_NORMAL, '%'};
static const Role ROLE_SHIP = {246, 243, HUE_PLAIN, WEIGHT_NORMAL, '#'};
static const Role ROLE_WATER = {26, 75, HUE_BLUE, WEIGHT_NORMAL, '~'};

/* Blocks make a sharp nose only along the middle of half a row. */
static void draw_flier(Canvas *canvas, AircraftKind kind, Vector at, double size)
{
    const Aircraft aircraft = {.kind = kind,
                               .at = canvas_cells_from(canvas, canvas_snap(canvas, at), 0, 0.25),
                               .way = {1, 0}};
    const Role *const role = &LIVERIES[kind].route;
    const bool is_small = size * canvas_scale(canvas) < 7 && canvas_shows_dots(canvas) &&
                          !canvas_shows_curves(canvas);
    traffic_paint_silhouette(canvas, &aircraft, size,
                             is_small ? brush_dots(role) : brush_solid(role));
}

void traffic_picture_airfield(Canvas *canvas)
{
    static const Vector ROUTE[] = {{102, 44}, {110, 22}, {122, 10}, {136, 12}, {141, 28}};
    const Vector cell = canvas_cell_size(canvas);
    const Vector gate = canvas_snap(canvas, (Vector){141, 36});
    for (size_t i = 1; i < COUNT_OF(ROUTE); i++) {
        paint_capsule(canvas, (Segment){ROUTE[i - 1], ROUTE[i]}, 4,
                      brush_dots(&LIVERIES[AIRCRAFT_PROPELLER].route));
    }
    const double top = gate.y - cell.y / 2;
    paint_box(canvas, (Box){gate.x - 15, top, 30, PLANE_HEIGHT - top}, brush_solid(&ROLE_FAINT));
    for (int row = 0; gate.y + row * cell.y < PLANE_HEIGHT; row++) {
        canvas_symbol(canvas, canvas_cells_from(canvas, gate, 0, row), '\'',
                      (Style){&ROLE_TEXT, NULL, ATTRIBUTE_BOLD});
    }
    draw_flier(canvas, AIRCRAFT_JET, (Vector){50, 42}, 42);
}

static void draw_mountain(Canvas *canvas, Vector summit)
{
    static const Vector SLOPES[] = {{0, 0}, {0.7, 1}, {-0.7, 1}};
    const double height = PLANE_HEIGHT - summit.y;
    paint_shape(canvas, SLOPES, COUNT_OF(SLOPES), summit, (Vector){height, 0},
                brush_solid(&ROLE_MOUNTAIN));
    paint_shape(canvas, SLOPES, COUNT_OF(SLOPES), summit, (Vector){0.4 * height, 0},
                brush_solid(&ROLE_SUMMIT));
}

void traffic_picture_ridge(Canvas *canvas)
{
    draw_mountain(canvas, (Vector){66, 46});
    draw_mountain(canvas, (Vector){108, 4});
    draw_flier(canvas, AIRCRAFT_PROPELLER, (Vector){30, 26}, 27);
}

void traffic_picture_storm(Canvas *canvas)
{
    static const Vector BOLT[] = {{106, 42}, {128, 42}, {116, 58}, {130, 58},
                                  {96, 90},  {106, 68}, {92, 68}};
    const Brush cloud = brush_solid(&ROLE_THUNDERHEAD);
    paint_capsule(canvas, (Segment){{82, 31}, {144, 31}}, 13, cloud);
    paint_disc(canvas, (Vector){104, 20}, 20, cloud);
    paint_disc(canvas, (Vector){130, 23}, 16, cloud);
    paint_polygon(canvas, BOLT, COUNT_OF(BOLT), brush_solid(&ROLE_PRIZE));
    draw_flier(canvas, AIRCRAFT_JET, (Vector){32, 54}, 29);
}

/* From the side, as a carrier is best known. */
void traffic_picture_carrier(Canvas *canvas)
{
    static const Vector SHIP[] = {{36, 55},  {108, 55}, {108, 33}, {114, 33}, {114, 11}, {120, 11},
                                  {120, 33}, {132, 33}, {132, 55}, {160, 55}, {144, 78}, {50, 78}};
    paint_polygon(canvas, SHIP, COUNT_OF(SHIP), brush_solid(&ROLE_SHIP));
    paint_box(canvas, (Box){0, 77, PLANE_WIDTH, PLANE_HEIGHT - 77}, brush_solid(&ROLE_WATER));
    draw_flier(canvas, AIRCRAFT_JET, (Vector){32, 24}, 27);
}
