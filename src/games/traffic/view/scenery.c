#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

/* In units. */
#define RUNWAY_HALF_WIDTH 4.5
#define PAD_HALF_LENGTH 6.5

enum {
    DECK_STEP_TICKS = TICKS_PER_SECOND / 2
};

static const Role ROLE_TARMAC = BACKDROP(236, 251);
static const Role ROLE_MARKING = {246, 243, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role ROLE_STENCIL = {243, 245, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role ROLE_HULL = BACKDROP(240, 247);
static const Role ROLE_ROCK = {239, 137, HUE_PLAIN, WEIGHT_FAINT, 'A'};
static const Role ROLE_SUNNY_SIDE = {244, 180, HUE_PLAIN, WEIGHT_FAINT, '^'};
static const Role ROLE_SNOW = BACKDROP(251, 231);
static const Role ROLE_CLOUD = {60, 146, HUE_PLAIN, WEIGHT_FAINT, '%'};
static const Role ROLE_RAIN = {147, 61, HUE_PLAIN, WEIGHT_FAINT, '/'};

Runway traffic_shown_runway(const Canvas *canvas, const Sky *sky, AircraftKind kind)
{
    const int step = canvas_shows_curves(canvas) ? 1 : DECK_STEP_TICKS;
    return sky_runway(sky, kind, (sky->tick + step / 2) / step * step);
}

static Vector runway_point(const Runway *runway, double along, double across)
{
    return vector_place(runway->gate, runway->way, (Vector){along, across});
}

static Octant shown_octant(const Canvas *canvas, const Runway *runway)
{
    return canvas_octant(canvas, steer_nearest_octant(angle_of(runway->way)));
}

/* A solid where colours can tell it from the ground, and otherwise an outline. */
static void draw_shape(Canvas *canvas, const Vector *corners, size_t count, const Role *role)
{
    if (canvas_shows_paint(canvas)) {
        paint_polygon(canvas, corners, count, brush_solid(role));
        return;
    }
    for (size_t i = 0; i < count; i++) {
        paint_line(canvas, corners[i], corners[(i + 1) % count], brush_dots(&ROLE_MARKING));
    }
}

static void draw_ship(Canvas *canvas, Vector middle, Vector way, Vector size)
{
    static const Vector HULL[] = {{0.72, 0},     {0.54, 0.33}, {0.25, 0.5},
                                  {-0.45, 0.5},  {-0.55, 0.3}, {-0.55, -0.3},
                                  {-0.45, -0.5}, {0.25, -0.5}, {0.54, -0.33}};
    Vector corners[COUNT_OF(HULL)];
    for (size_t i = 0; i < COUNT_OF(HULL); i++) {
        corners[i] = vector_place(middle, way, (Vector){HULL[i].x * size.x, HULL[i].y * size.y});
    }
    draw_shape(canvas, corners, COUNT_OF(corners), &ROLE_HULL);
}

/* A cell has only two colours, so a route would make holes in any edge that ran through one. This
 * paves whole cells: those whose middles are within `half` of `middle`, along `way` and across. */
static void pave(Canvas *canvas, Vector middle, Vector way, Vector half)
{
    const Vector size = {CELL_DOTS_ACROSS, CELL_DOTS_DOWN};
    const double reach = vector_length(half) * canvas_scale(canvas) + size.y;
    const Box dots = box_about(canvas_to_dots(canvas, middle), reach, reach);
    for (int row = (int)(dots.y / size.y); row * size.y < dots.y + dots.height; row++) {
        for (int column = (int)(dots.x / size.x); column * size.x < dots.x + dots.width; column++) {
            const Vector corner = vector_multiply((Vector){column, row}, size);
            const Vector offset = vector_subtract(
                canvas_from_dots(canvas, vector_advance(corner, size, 0.5)), middle);
            if (fabs(vector_dot(offset, way)) <= half.x &&
                fabs(vector_cross(offset, way)) <= half.y) {
                const Region cell = region_box(corner, vector_add(corner, size));
                canvas_fill(canvas, &cell, brush_solid(&ROLE_TARMAC));
            }
        }
    }
}

static void draw_tarmac(Canvas *canvas, Vector middle, Vector way, Vector half)
{
    middle = canvas_snap(canvas, middle);
    if (canvas_shows_paint(canvas) && !canvas_shows_curves(canvas)) {
        pave(canvas, middle, way, half);
        return;
    }
    const Vector corners[] = {vector_place(middle, way, half),
                              vector_place(middle, way, (Vector){half.x, -half.y}),
                              vector_place(middle, way, (Vector){-half.x, -half.y}),
                              vector_place(middle, way, (Vector){-half.x, half.y})};
    draw_shape(canvas, corners, COUNT_OF(corners), &ROLE_TARMAC);
}

static void draw_strip(Canvas *canvas, const Runway *runway)
{
    const double half = runway->length / 2;
    draw_tarmac(canvas, runway_point(runway, half, 0), runway->way,
                (Vector){half - 0.5, RUNWAY_HALF_WIDTH});
    const Glyph dash = U"─╲│╱"[shown_octant(canvas, runway) % 4];
    for (int along = 5; along < runway->length - 2; along += 4) {
        canvas_symbol(canvas, runway_point(runway, along, 0), dash, (Style){.ink = &ROLE_MARKING});
    }
}

/* The shape of whoever lands there is painted on a runway's far end, for those who have no colours
 * to go by. Letters need none, as they match the sign. */
static void draw_stencil(Canvas *canvas, const Sky *sky, AircraftKind kind)
{
    const Runway *const runway = &sky->runways[kind];
    const Aircraft stencil = {.kind = kind,
                              .at =
                                  canvas_snap(canvas, runway_point(runway, runway->length - 7, 0)),
                              .way = runway->way,
                              .shown = steer_nearest_octant(angle_of(runway->way))};
    if (!canvas_look(canvas)->has_palette && !traffic_figures_are_letters(canvas)) {
        traffic_draw_figure(canvas, &stencil, &ROLE_STENCIL);
    }
}

void traffic_draw_runways(Canvas *canvas, const Sky *sky)
{
    const Runway jets = traffic_shown_runway(canvas, sky, AIRCRAFT_JET);
    const Vector pad = sky->runways[AIRCRAFT_HELICOPTER].gate;
    if (sky->map->is_afloat) {
        draw_ship(canvas, runway_point(&jets, jets.length / 2, 0), jets.way,
                  (Vector){jets.length + 6, 20});
        draw_ship(canvas, (Vector){pad.x + 4, pad.y}, (Vector){1, 0}, (Vector){28, 18});
    }
    /* With no colour, a ship's outline is enough. A deck is both runways, one from each end. */
    if (!sky->map->is_afloat || canvas_shows_paint(canvas)) {
        draw_tarmac(canvas, pad, (Vector){1, 0}, (Vector){PAD_HALF_LENGTH, RUNWAY_HALF_WIDTH});
        draw_strip(canvas, &jets);
    }
    if (!sky->map->is_afloat) {
        draw_strip(canvas, &sky->runways[AIRCRAFT_PROPELLER]);
        draw_stencil(canvas, sky, AIRCRAFT_JET);
        draw_stencil(canvas, sky, AIRCRAFT_PROPELLER);
    }
}

/* Seen from above and lit from the north-west, with snow that runs down its gullies. */
static void draw_peak(Canvas *canvas, Circle peak)
{
    static const double SNOW_LINE[] = {0.5, 0.16, 0.38, 0.2, 0.55, 0.18, 0.42, 0.14, 0.48, 0.2};
    paint_disc(canvas, peak.centre, peak.radius, brush_solid(&ROLE_ROCK));
    if (!canvas_shows_paint(canvas)) {
        canvas_symbol(canvas, peak.centre, U'▲', (Style){.ink = &ROLE_TEXT});
        return;
    }
    Vector face[COUNT_OF(SNOW_LINE)];
    Vector snow[COUNT_OF(SNOW_LINE)];
    for (size_t i = 0; i < COUNT_OF(SNOW_LINE); i++) {
        const Vector lit = angle_direction((100 + 22 * (double)i) * ANGLE_DEGREE);
        const Vector way = angle_direction(peak.centre.x + 36 * (double)i * ANGLE_DEGREE);
        face[i] = vector_advance(peak.centre, lit, i > 0 ? peak.radius : 0);
        snow[i] = vector_advance(peak.centre, way, (0.1 + SNOW_LINE[i]) * peak.radius);
    }
    paint_polygon(canvas, face, COUNT_OF(face), brush_solid(&ROLE_SUNNY_SIDE));
    paint_polygon(canvas, snow, COUNT_OF(snow), brush_solid(&ROLE_SNOW));
}

/* It moves by whole cells, so that it is seldom drawn again. */
static void draw_storm(Canvas *canvas, Circle storm)
{
    const Vector centre = canvas_snap(canvas, storm.centre);
    paint_disc(canvas, centre, 0.8 * storm.radius, brush_solid(&ROLE_CLOUD));
    for (int puff = 0; puff < 7; puff++) {
        const Vector way = angle_direction(puff * ANGLE_FULL_TURN / 7);
        paint_disc(canvas, vector_advance(centre, way, 0.62 * storm.radius), 0.42 * storm.radius,
                   brush_solid(&ROLE_CLOUD));
    }
    for (int row = -1; row <= 1 && canvas_shows_paint(canvas); row++) {
        const double y = centre.y + 0.36 * row * storm.radius;
        for (int streak = -1; streak <= 1; streak++) {
            canvas_symbol(canvas, (Vector){centre.x + 4 * streak - 2 * row, y}, '/',
                          (Style){.ink = &ROLE_RAIN});
        }
    }
}

void traffic_draw_hazards(Canvas *canvas, const Sky *sky)
{
    for (int i = 0; i < sky->map->peak_count; i++) {
        draw_peak(canvas, sky->map->peaks[i]);
    }
    for (int i = 0; i < sky->map->storm_count; i++) {
        draw_storm(canvas, sky_storm(sky, i, 0));
    }
}

static void draw_approach(Canvas *canvas, const Runway *runway, Style style)
{
    const Octant octant = shown_octant(canvas, runway);
    const Glyph arrow = octant % 2 == 0 ? U"▸▾◂▴"[octant / 2] : glyph_arrow(octant);
    /* In ASCII a row of them would pass for a jet. */
    for (int light = 0; light < (canvas_shows_solids(canvas) ? 3 : 1); light++) {
        canvas_symbol(canvas, runway_point(runway, -1 - 4 * light, 0), arrow, style);
    }
}

static void draw_closure(Canvas *canvas, const Sky *sky, const Runway *runway, Vector at)
{
    const Style style = {&ROLE_DANGER, NULL, ATTRIBUTE_BOLD};
    char text[24];
    text_format(text, sizeof text, "CLOSED %d",
                traffic_seconds_until(sky, sky_closure(sky, sky_wave(sky)).until));
    for (int across = -1; across <= 1; across++) {
        canvas_symbol(canvas, runway_point(runway, 1, 4 * across), U'✕', style);
    }
    canvas_label(canvas, at, text, style);
}

void traffic_draw_signs(Canvas *canvas, const Sky *sky, const Aircraft *picked)
{
    for (AircraftKind kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        const Runway runway = traffic_shown_runway(canvas, sky, kind);
        const bool is_wanted = picked != NULL && picked->kind == kind;
        const Role *const role = is_wanted ? &LIVERIES[kind].body : &LIVERIES[kind].route;
        const double share = sky->map->is_afloat ? 0.24 : 0.38;
        const Vector at = runway_point(&runway, share * runway.length, 0);
        if (sky_is_closed(sky, kind, 0)) {
            draw_closure(canvas, sky, &runway, at);
            continue;
        }
        if (runway.length > 0) {
            draw_approach(canvas, &runway, (Style){.ink = role});
        }
        canvas_label(canvas, at, LIVERIES[kind].sign,
                     (Style){role, NULL, ATTRIBUTE_BOLD | (is_wanted ? ATTRIBUTE_REVERSE : 0)});
    }
}
