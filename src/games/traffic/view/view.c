#include "games/traffic/view/view.h"

#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

#define WRECK_TRAIL 22.0 /* units */

enum {
    BLAST_TICKS = SCENE_SETTLING_TICKS, /* for which a fireball grows */
    FIRE_TICKS = 2 * TICKS_PER_SECOND,  /* after which only smoke is left */
    FLICKER_TICKS = 12,
    FLAME_POINTS = 18,
    HOLDER_NAME_SIZE = 9, /* bytes */
};

/* Nothing on the ground or in the air is as strong as these. */
static const Role ROLE_ALERT = {196, 196, HUE_RED, WEIGHT_BOLD, 'X'};
static const Role ROLE_ON_ALERT = {231, 231, HUE_PLAIN, WEIGHT_BOLD, '#'};
static const Role ROLE_ALERT_ROUTE = {231, 160, HUE_RED, WEIGHT_BOLD, 'X'};
static const Role ROLE_FLAME = {202, 202, HUE_RED, WEIGHT_BOLD, '*'};
static const Role ROLE_FLASH = {226, 226, HUE_YELLOW, WEIGHT_BOLD, '@'};
static const Role ROLE_SMOKE = {242, 247, HUE_PLAIN, WEIGHT_FAINT, '%'};
static const Role ROLE_WRECK = {16, 16, HUE_PLAIN, WEIGHT_BOLD, '#'};
static const Role ROLE_GUIDE = {252, 240, HUE_PLAIN, WEIGHT_NORMAL, '+'};

static const Style STYLE_ALARM = {&ROLE_ALERT, &ROLE_ON_ALERT, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE};

/* Marks every `spacing`th dot of `leg` from its end, counting on from `dots`, and returns the
 * new count. Working backward keeps the dots still while the aircraft eats up its route. */
static int draw_leg(Canvas *canvas, Segment leg, int spacing, int dots, const Role *role)
{
    const Vector back = vector_subtract(leg.from, leg.to);
    const Vector span =
        vector_subtract(canvas_to_dots(canvas, leg.from), canvas_to_dots(canvas, leg.to));
    const double steps = real_max(fabs(span.x), fabs(span.y));
    for (int step = 0; step < steps; step++, dots++) {
        if (dots % spacing == 0) {
            /* The nudge keeps rounding errors from moving a point that is on a dot's edge. */
            const Vector at = vector_advance(leg.to, back, step / steps);
            paint_point(canvas, vector_add(at, (Vector){1e-3, 1e-3}), brush_dots(role));
        }
    }
    return dots;
}

static void draw_waypoints(Canvas *canvas, const Sky *sky, const Aircraft *aircraft, bool is_solid,
                           const Role *role)
{
    const Waypoints *const route = &aircraft->route;
    const int spacing = is_solid ? 1 : canvas_shows_dots(canvas) ? 3 : 4;
    Vector to = waypoints_end(route, aircraft->at);
    if (route->is_locked) {
        /* Its dots are counted apart, or a gate that moved would shift those of every leg. */
        const Vector gate = traffic_shown_runway(canvas, sky, aircraft->kind).gate;
        draw_leg(canvas, (Segment){to, gate}, spacing, 0, role);
    }
    int dots = 0;
    for (int i = route->count - 1; i >= route->next; i--) {
        const Vector from = waypoint_place(route->points[i]);
        dots = draw_leg(canvas, (Segment){from, to}, spacing, dots, role);
        to = from;
    }
    draw_leg(canvas, (Segment){aircraft->at, to}, spacing, dots, role);
}

/* One that another controller is drawing has that one's colour. */
static const Role *route_role(const Scene *scene, int index)
{
    const Sky *const sky = scene->state;
    const Livery *const livery = &LIVERIES[sky->aircraft[index].kind];
    const int holder = sky_holder(sky, index);
    if (sky->aircraft[index].alarm.is_raised) {
        return &ROLE_ALERT_ROUTE;
    }
    if (holder == NO_SEAT) {
        return &livery->route;
    }
    return holder == scene->seat ? &livery->body : seat_role(holder);
}

/* A route that lands is a solid line, and any other is dotted. */
static void draw_route(Canvas *canvas, const Scene *scene, int index)
{
    const Sky *const sky = scene->state;
    const Aircraft *const aircraft = &sky->aircraft[index];
    draw_waypoints(canvas, sky, aircraft, aircraft_will_land(aircraft), route_role(scene, index));
    if (aircraft->alarm.is_raised && !waypoints_lead_on(&aircraft->route)) {
        draw_leg(canvas, (Segment){aircraft->at, aircraft->alarm.at}, 2, 0, &ROLE_ALERT_ROUTE);
    }
}

/* The nearest place above an aircraft that is clear of its figure; or below, at the top. */
static Vector note_place(const Canvas *canvas, const Aircraft *aircraft)
{
    const double dots = traffic_figure_reach(aircraft) * canvas_scale(canvas);
    const int rows = 1 + real_round(dots / CELL_DOTS_DOWN - 0.2);
    const bool has_room = canvas_to_dots(canvas, aircraft->at).y >= rows * CELL_DOTS_DOWN;
    return canvas_cells_from(canvas, traffic_figure_place(canvas, aircraft), 0,
                             has_room ? -rows : rows);
}

static void draw_notes(Canvas *canvas, const Sky *sky, const Aircraft *aircraft)
{
    const Vector place = note_place(canvas, aircraft);
    if (aircraft->hindrance != HINDRANCE_NONE && waypoints_lead_on(&aircraft->route)) {
        canvas_symbol(canvas, aircraft->hindered_at, U'×', STYLE_ALARM);
    }
    if (aircraft->dry_tick > 0) {
        char text[24];
        text_format(text, sizeof text, "%sfuel %d", aircraft->alarm.is_raised ? "! " : "",
                    traffic_seconds_until(sky, aircraft->dry_tick));
        canvas_label(canvas, place, text,
                     aircraft_will_land(aircraft) ? (Style){.ink = &ROLE_GUIDE} : STYLE_ALARM);
    } else if (aircraft->alarm.is_raised) {
        canvas_symbol(canvas, place, '!', STYLE_ALARM);
    } else if (sky->tick < aircraft->thrown_until && !aircraft->route.is_locked) {
        canvas_label(canvas, place, "no route", (Style){&ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD});
    }
    if (aircraft->alarm.is_raised) {
        canvas_symbol(canvas, aircraft->alarm.at, U'×', STYLE_ALARM);
    }
}

static void paint_burst(Canvas *canvas, Circle burst, int frame, const Role *role)
{
    Vector corners[FLAME_POINTS];
    for (int i = 0; i < FLAME_POINTS; i++) {
        const double share = i % 2 == 0 ? 1 + 0.15 * ((i / 2 + frame) % 3) : 0.75;
        corners[i] =
            vector_advance(burst.centre, angle_direction(i * ANGLE_FULL_TURN / FLAME_POINTS),
                           share * burst.radius);
    }
    paint_polygon(canvas, corners, FLAME_POINTS, brush_solid(role));
}

/* From its first tick the fireball reaches both aircraft, so that they are seen to have met. */
static void draw_fire(Canvas *canvas, const Aircraft *wreck, int age)
{
    const double grown = real_min((double)age / BLAST_TICKS, 1);
    const Circle fire = {wreck->alarm.at, 8 + 5 * grown};
    const int frame = canvas_shows_motion(canvas) ? age / FLICKER_TICKS : 0;
    if (age >= FIRE_TICKS) {
        paint_burst(canvas, (Circle){fire.centre, 9}, 0, &ROLE_SMOKE);
        return;
    }
    paint_dotted_line(canvas, vector_advance(wreck->at, wreck->way, -WRECK_TRAIL), wreck->at, 2,
                      brush_dots(&ROLE_ALERT_ROUTE));
    paint_burst(canvas, fire, frame, &ROLE_FLAME);
    paint_burst(canvas, (Circle){fire.centre, 0.68 * fire.radius}, frame + 1, &ROLE_FLASH);
}

static void draw_inbound(Canvas *canvas, const Aircraft *aircraft)
{
    const Role *const role = &LIVERIES[aircraft->kind].route;
    paint_dotted_line(canvas, aircraft->at, vector_advance(aircraft->at, aircraft->way, 12), 3,
                      brush_dots(role));
    canvas_symbol(canvas, aircraft->at, glyph_arrow(canvas_octant(canvas, aircraft->shown)),
                  (Style){role, NULL, ATTRIBUTE_BOLD});
}

/* What lies under an aircraft. `settled` is the ticks since the round ended. */
static void draw_underlay(Canvas *canvas, const Sky *sky, const Aircraft *aircraft, int settled)
{
    const Vector at = traffic_figure_place(canvas, aircraft);
    const double reach = traffic_figure_reach(aircraft);
    if (aircraft->stage == AIRCRAFT_INBOUND) {
        draw_inbound(canvas, aircraft);
    } else if (aircraft->stage == AIRCRAFT_WRECKED) {
        draw_fire(canvas, aircraft, sky->tick - aircraft->since + settled);
    } else if (aircraft->stage != AIRCRAFT_ABSENT) {
        /* Lines and signs would blur its shape. */
        paint_disc(canvas, at, 0.8 * reach, brush_clearing());
    }
    if (aircraft->stage == AIRCRAFT_ROLLING) {
        traffic_draw_figure(canvas, aircraft, &ROLE_GOOD);
    } else if (aircraft->stage == AIRCRAFT_FLYING && aircraft->alarm.is_raised &&
               canvas_shows_paint(canvas)) {
        paint_disc(canvas, at, reach + 2, brush_solid(&ROLE_ALERT));
    }
}

static const Role *body_role(const Canvas *canvas, const Aircraft *aircraft)
{
    if (aircraft->stage == AIRCRAFT_WRECKED) {
        return canvas_shows_paint(canvas) ? &ROLE_WRECK : &ROLE_DANGER;
    }
    if (aircraft->alarm.is_raised) {
        return canvas_shows_paint(canvas) ? &ROLE_ON_ALERT : &ROLE_ALERT;
    }
    return &LIVERIES[aircraft->kind].body;
}

/* Brackets mark the player's own pick, and a name that of another controller. */
static void draw_pick(Canvas *canvas, const Scene *scene, int seat)
{
    const Sky *const sky = scene->state;
    const Aircraft *const aircraft = &sky->aircraft[sky->picked[seat]];
    const double dots = traffic_figure_reach(aircraft) * canvas_scale(canvas);
    const int columns = 1 + real_round(dots / CELL_DOTS_ACROSS);
    const Vector at = traffic_figure_place(canvas, aircraft);
    const Style style = {seat == scene->seat ? &ROLE_TEXT : seat_role(seat), &ROLE_PANEL,
                         ATTRIBUTE_BOLD};
    if (seat == scene->seat) {
        canvas_symbol(canvas, canvas_cells_from(canvas, at, -columns, 0), '[', style);
        canvas_symbol(canvas, canvas_cells_from(canvas, at, columns, 0), ']', style);
        return;
    }
    char name[HOLDER_NAME_SIZE];
    text_format(name, sizeof name, "%s", seating_name(&sky->seating, scene->names, seat));
    const double aside = columns + text_width(name) / 2.0;
    const bool has_room = canvas_to_dots(canvas, at).x > 2 * aside * CELL_DOTS_ACROSS;
    canvas_label(canvas, canvas_cells_from(canvas, at, has_room ? -aside : aside, 0), name, style);
}

static void draw_aircraft(Canvas *canvas, const Sky *sky, int settled)
{
    const Aircraft *const end = sky->aircraft + AIRCRAFT_MAX;
    for (const Aircraft *one = sky->aircraft; one < end; one++) {
        draw_underlay(canvas, sky, one, settled);
    }
    for (const Aircraft *one = sky->aircraft; one < end; one++) {
        if (one->stage == AIRCRAFT_FLYING || one->stage == AIRCRAFT_WRECKED) {
            traffic_draw_figure(canvas, one, body_role(canvas, one));
        }
    }
    for (const Aircraft *one = sky->aircraft; one < end; one++) {
        if (one->stage == AIRCRAFT_FLYING) {
            draw_notes(canvas, sky, one);
        }
    }
}

void traffic_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Sky *const sky = scene->state;
    const int picked = sky->picked[scene->seat];
    TrafficAdvice advice = {.aircraft = NO_AIRCRAFT};
    if (scene->controls != NULL && advice_is_wanted(sky)) {
        advice = advice_choose(sky, scene->controls);
    }
    traffic_draw_ground(canvas, sky->mode);
    traffic_draw_runways(canvas, sky);
    traffic_draw_hazards(canvas, sky);
    if (advice.aircraft != NO_AIRCRAFT) {
        draw_waypoints(canvas, sky, &advice.routed, false, &ROLE_GUIDE);
    }
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky_is_flying(sky, i)) {
            draw_route(canvas, scene, i);
        }
    }
    traffic_draw_signs(canvas, sky, picked != NO_AIRCRAFT ? &sky->aircraft[picked] : NULL);
    draw_aircraft(canvas, sky,
                  sky->phase == PHASE_LOST ? SCENE_SETTLING_TICKS - scene->settling : 0);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (sky->picked[seat] != NO_AIRCRAFT) {
            draw_pick(canvas, scene, seat);
        }
    }
    traffic_draw_notice(canvas, scene, &advice);
    traffic_write_caption(scene, caption);
}
