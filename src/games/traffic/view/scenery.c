#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

/* In units. */
#define RUNWAY_WIDTH 8.0
#define PAD_RADIUS 6.0

static const Role ROLE_TARMAC = BACKDROP(237, 252);
static const Role ROLE_MARKING = {244, 244, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role ROLE_THRESHOLD = BACKDROP(245, 231);
static const Role ROLE_HULL = BACKDROP(240, 248);
static const Role ROLE_ROCK = {240, 137, HUE_PLAIN, WEIGHT_FAINT, 'A'};
static const Role ROLE_SUNNY_SIDE = {144, 180, HUE_PLAIN, WEIGHT_FAINT, '^'};
static const Role ROLE_SNOW = BACKDROP(253, 231);
static const Role ROLE_CLOUD = {60, 146, HUE_PLAIN, WEIGHT_FAINT, '%'};
static const Role ROLE_RAIN = {147, 61, HUE_PLAIN, WEIGHT_FAINT, '/'};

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

static void draw_strip(Canvas *canvas, const Runway *runway)
{
    const double half = RUNWAY_WIDTH / 2;
    const Vector corners[] = {
        runway_point(runway, 0, -half), runway_point(runway, runway->length, -half),
        runway_point(runway, runway->length, half), runway_point(runway, 0, half)};
    draw_shape(canvas, corners, COUNT_OF(corners), &ROLE_TARMAC);
    if (canvas_shows_paint(canvas)) {
        const Vector bar[] = {corners[0], runway_point(runway, 2, -half),
                              runway_point(runway, 2, half), corners[3]};
        paint_polygon(canvas, bar, COUNT_OF(bar), brush_solid(&ROLE_THRESHOLD));
    }
    const Glyph dash = U"─╲│╱"[shown_octant(canvas, runway) % 4];
    for (int along = 5; along < runway->length - 2; along += 4) {
        canvas_symbol(canvas, runway_point(runway, along, 0), dash, (Style){.ink = &ROLE_MARKING});
    }
}

void traffic_draw_runways(Canvas *canvas, const Sky *sky)
{
    const Runway *const jets = &sky->runways[AIRCRAFT_JET];
    const Vector pad = sky->runways[AIRCRAFT_HELICOPTER].gate;
    if (sky->map->is_afloat) {
        draw_ship(canvas, runway_point(jets, jets->length / 2, 0), jets->way,
                  (Vector){jets->length, 2 * RUNWAY_WIDTH});
        draw_ship(canvas, (Vector){pad.x + 4, pad.y}, (Vector){1, 0}, (Vector){24, 14});
    }
    if (canvas_shows_paint(canvas)) {
        paint_disc(canvas, canvas_snap(canvas, pad), PAD_RADIUS, brush_solid(&ROLE_TARMAC));
    } else if (!sky->map->is_afloat) {
        paint_ring(canvas, pad, PAD_RADIUS, brush_dots(&ROLE_MARKING));
    }
    /* A ship's outline is enough, where it cannot have a colour. */
    for (int kind = 0; kind < AIRCRAFT_HELICOPTER; kind++) {
        Runway strip = sky->runways[kind];
        strip.length /= sky->map->is_afloat ? 2 : 1; /* each end of a deck is one runway */
        if (!sky->map->is_afloat || canvas_shows_paint(canvas)) {
            draw_strip(canvas, &strip);
        }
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

void traffic_draw_signs(Canvas *canvas, const Sky *sky, const Aircraft *picked)
{
    for (AircraftKind kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        const Runway *const runway = &sky->runways[kind];
        const bool is_wanted = picked != NULL && picked->kind == kind;
        const Role *const role = is_wanted ? &LIVERIES[kind].body : &LIVERIES[kind].route;
        const double share = sky->map->is_afloat ? 0.24 : 0.62;
        const Vector at = runway_point(runway, share * runway->length, 0);
        if (runway->length > 0) {
            draw_approach(canvas, runway, (Style){.ink = role});
        }
        canvas_label(canvas, at, LIVERIES[kind].sign,
                     (Style){role, NULL, is_wanted ? ATTRIBUTE_BOLD | ATTRIBUTE_UNDERLINE : 0});
    }
}
