#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/traffic/controls.h"
#include "games/traffic/flying.h"
#include "gfx/paint.h"
#include "gfx/words.h"

#define WRECK_TRAIL 22.0 /* units */

enum {
    LESSON_WAVES = 1
};

static const Style STYLE_ALARM = {&ROLE_DANGER, NULL, ATTRIBUTE_BOLD};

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
    Vector to =
        route->is_locked ? sky->runways[aircraft->kind].gate : waypoints_end(route, aircraft->at);
    int dots = 0;
    for (int i = route->count - 1; i >= route->next; i--) {
        const Vector from = waypoint_place(route->points[i]);
        dots = draw_leg(canvas, (Segment){from, to}, spacing, dots, role);
        to = from;
    }
    draw_leg(canvas, (Segment){aircraft->at, to}, spacing, dots, role);
}

/* A route that lands is a solid line, and any other is dotted. */
static void draw_route(Canvas *canvas, const Sky *sky, const Aircraft *aircraft, const Role *role)
{
    draw_waypoints(canvas, sky, aircraft, aircraft_will_land(aircraft), role);
    if (aircraft->hindrance != HINDRANCE_NONE && waypoints_lead_on(&aircraft->route)) {
        canvas_symbol(canvas, aircraft->hindered_at, U'×',
                      (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
}

static void draw_routes(Canvas *canvas, const Sky *sky)
{
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        const Aircraft *const aircraft = &sky->aircraft[i];
        if (aircraft->stage == AIRCRAFT_FLYING && i != sky->picked) {
            draw_route(canvas, sky, aircraft,
                       aircraft->alarm.is_raised ? &ROLE_DANGER : &LIVERIES[aircraft->kind].route);
        }
    }
    if (sky->picked != NO_AIRCRAFT) {
        draw_route(canvas, sky, &sky->aircraft[sky->picked], &ROLE_TEXT);
    }
}

/* Over the aircraft, or under it at the top of the picture. */
static void draw_note(Canvas *canvas, const Aircraft *aircraft, const char *text, Style style)
{
    const int rows = traffic_figure_rows(canvas);
    const bool has_room = canvas_to_dots(canvas, aircraft->at).y >= rows * CELL_DOTS_DOWN;
    canvas_label(canvas, canvas_cells_from(canvas, aircraft->at, 0, has_room ? -rows : rows), text,
                 style);
}

static void draw_alarm(Canvas *canvas, const Aircraft *aircraft)
{
    if (!waypoints_lead_on(&aircraft->route)) {
        draw_leg(canvas, (Segment){aircraft->at, aircraft->alarm.at}, 2, 0, &ROLE_DANGER);
    }
    canvas_symbol(canvas, aircraft->alarm.at, U'×', STYLE_ALARM);
    draw_note(canvas, aircraft, "!", STYLE_ALARM);
}

/* Where it came from, and where it hit. */
static void draw_wreckage(Canvas *canvas, const Aircraft *aircraft)
{
    const Vector behind = vector_advance(aircraft->at, aircraft->way, -WRECK_TRAIL);
    paint_dotted_line(canvas, behind, aircraft->at, 2, brush_dots(&ROLE_DANGER));
    paint_ring(canvas, aircraft->alarm.at, 9, brush_dots(&ROLE_DANGER));
}

static void draw_marks(Canvas *canvas, const Sky *sky, const Aircraft *aircraft)
{
    const Livery *const livery = &LIVERIES[aircraft->kind];
    if (aircraft->stage == AIRCRAFT_INBOUND) {
        const Style style = {.ink = &livery->route};
        traffic_draw_body(canvas, aircraft, U'•', style);
        paint_dotted_line(canvas, aircraft->at, vector_advance(aircraft->at, aircraft->way, 12), 3,
                          brush_dots(&ROLE_MUTED));
    } else if (aircraft->stage == AIRCRAFT_ROLLING) {
        traffic_draw_figure(canvas, aircraft, &ROLE_GOOD, false);
        draw_note(canvas, aircraft, "✓", (Style){&ROLE_GOOD, NULL, ATTRIBUTE_BOLD});
    } else if (aircraft->stage == AIRCRAFT_WRECKED) {
        draw_wreckage(canvas, aircraft);
        if (sky->phase == PHASE_LOST) {
            traffic_draw_figure(canvas, aircraft, &ROLE_DANGER, true);
        } else {
            traffic_draw_body(canvas, aircraft, U'✕', STYLE_ALARM);
        }
    } else if (aircraft->stage == AIRCRAFT_FLYING && aircraft->alarm.is_raised) {
        draw_alarm(canvas, aircraft);
    } else if (aircraft->stage == AIRCRAFT_FLYING && sky->tick < aircraft->thrown_until) {
        words_write(canvas,
                    canvas_cells_from(canvas, aircraft->at, 0, -traffic_figure_rows(canvas)),
                    "lost", (Style){&livery->body, NULL, ATTRIBUTE_BOLD});
    }
}

static void draw_pick(Canvas *canvas, const Aircraft *aircraft)
{
    const int columns = 2 * traffic_figure_rows(canvas);
    const Style style = {&ROLE_TEXT, NULL, ATTRIBUTE_BOLD};
    canvas_symbol(canvas, canvas_cells_from(canvas, aircraft->at, -columns, 0), '[', style);
    canvas_symbol(canvas, canvas_cells_from(canvas, aircraft->at, columns, 0), ']', style);
}

/* The aircraft that the lesson is about: the oldest of the first three, which are one of each kind,
 * that has no way to land. */
static const Aircraft *find_example(const Sky *sky)
{
    const Aircraft *example = NULL;
    for (const Aircraft *one = sky->aircraft; one < sky->aircraft + AIRCRAFT_MAX; one++) {
        if (one->stage == AIRCRAFT_FLYING && one->number <= AIRCRAFT_KINDS &&
            !one->route.is_locked && (example == NULL || one->number < example->number)) {
            example = one;
        }
    }
    return example;
}

/* Shows a way for the example: straight, or else by the middle, but never into a peak. */
static void draw_guide(Canvas *canvas, const Sky *sky, const Aircraft *example)
{
    for (int corners = 0; corners <= 1; corners++) {
        Aircraft guided = {.kind = example->kind, .at = canvas_snap(canvas, example->at)};
        flight_plan_trace(&(FlightPlan){corners, {box_centre(PLANE_BOX)}, true}, sky, &guided);
        Trajectory ahead;
        trajectory_forecast(&ahead, sky, &guided, TRAJECTORY_STEPS_MAX);
        if (ahead.end != TRAJECTORY_HITS_PEAK) {
            draw_waypoints(canvas, sky, &guided, false, &ROLE_MUTED);
            return;
        }
    }
}

static bool has_alarm(const Sky *sky)
{
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky_is_flying(sky, i) && sky->aircraft[i].alarm.is_raised) {
            return true;
        }
    }
    return false;
}

static void draw_lesson(Canvas *canvas, const Sky *sky, bool uses_keys)
{
    const Aircraft *const example = find_example(sky);
    char text[64];
    if (has_alarm(sky)) {
        text_format(text, sizeof text, " Danger! %s ",
                    uses_keys ? "Tab, then an arrow key" : "Drag one marked ! away");
    } else if (example == NULL) {
        return;
    } else {
        const bool is_picked = sky->picked == example - sky->aircraft;
        const char *const verb = !uses_keys ? "Drag" : is_picked ? "Enter sends" : "Tab, Enter:";
        text_format(text, sizeof text, " %s the %s to %s ", verb, LIVERIES[example->kind].name,
                    LIVERIES[example->kind].sign);
    }
    words_write(canvas, canvas_spot(canvas, 0.5, 1), text,
                (Style){&ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD});
}

static const char *const IDEAS[TRAFFIC_MAPS] = {
    [TRAFFIC_AIRFIELD] = "Drag each one to its runway, or Tab and Enter.",
    [TRAFFIC_RIDGE] = "Only jets clear the peaks: lead the rest round.",
    [TRAFFIC_STORM] = "An aircraft that enters a storm loses its route.",
    [TRAFFIC_CARRIER] = "The ship turns, and takes both its runways round.",
};

/* Names an aircraft with no route first, as that is the likelier mistake. */
static void explain_crash(const Sky *sky, Caption *caption)
{
    const Aircraft *one = &sky->aircraft[sky->last_wreck];
    const char *victim = "peak";
    if (one->alarm.other != NO_AIRCRAFT) {
        const Aircraft *const other = &sky->aircraft[one->alarm.other];
        const bool swaps = !waypoints_lead_on(&other->route);
        victim = LIVERIES[(swaps ? one : other)->kind].name;
        one = swaps ? other : one;
    }
    text_format(caption->advice, sizeof caption->advice, "A %s %s hit a %s.",
                LIVERIES[one->kind].name,
                waypoints_lead_on(&one->route) ? "on its route" : "with no route", victim);
}

static void write_caption(const Sky *sky, Caption *caption)
{
    text_format(caption->title, sizeof caption->title,
                sky_is_in_lull(sky) ? "Lull after wave %d" : "Wave %d", sky_wave(sky));
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Landed %d", sky_status(sky).score);
    figures_add_lives(&caption->figures, sky->lives, sky->tuning->lives);
    if (sky->phase == PHASE_LOST) {
        caption->verdict = "Crashed";
        caption->player = sky->aircraft[sky->last_wreck].alarm.at;
        explain_crash(sky, caption);
        return;
    }
    text_format(caption->advice, sizeof caption->advice, "%s", IDEAS[sky->mode]);
    int order[AIRCRAFT_MAX];
    if (alarms_rank(sky, order) > 0) {
        caption->player = sky->aircraft[order[0]].at;
    }
    caption_offer(caption, ACTION_CYCLE, "pick");
    caption_offer(caption, ACTION_CONFIRM, "land");
}

void traffic_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Sky *const sky = scene->state;
    const TrafficControls *const controls = scene->controls;
    const Aircraft *const picked = sky->picked != NO_AIRCRAFT ? &sky->aircraft[sky->picked] : NULL;
    traffic_draw_ground(canvas, sky->mode);
    traffic_draw_runways(canvas, sky);
    traffic_draw_hazards(canvas, sky);
    const bool teaches =
        controls != NULL && sky_wave(sky) <= LESSON_WAVES && sky->phase != PHASE_LOST;
    if (teaches && !has_alarm(sky) && find_example(sky) != NULL) {
        draw_guide(canvas, sky, find_example(sky));
    }
    draw_routes(canvas, sky);
    traffic_draw_signs(canvas, sky, picked);
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        draw_marks(canvas, sky, &sky->aircraft[i]);
    }
    if (picked != NULL) {
        draw_pick(canvas, picked);
    }
    for (const Aircraft *one = sky->aircraft; one < sky->aircraft + AIRCRAFT_MAX; one++) {
        if (one->stage == AIRCRAFT_FLYING) {
            traffic_draw_figure(canvas, one,
                                one->alarm.is_raised ? &ROLE_DANGER : &LIVERIES[one->kind].body,
                                !aircraft_will_land(one));
        }
    }
    if (teaches) {
        draw_lesson(canvas, sky, controls->uses_keys);
    }
    write_caption(sky, caption);
}

void traffic_picture(Canvas *canvas)
{
    static const Vector ROUTE[] = {{102, 44}, {110, 22}, {122, 10}, {136, 12}, {141, 28}};
    const Vector cell = canvas_cell_size(canvas);
    const Vector gate = canvas_snap(canvas, (Vector){141, 36});
    for (size_t i = 1; i < COUNT_OF(ROUTE); i++) {
        paint_capsule(canvas, (Segment){ROUTE[i - 1], ROUTE[i]}, 4,
                      brush_dots(&LIVERIES[AIRCRAFT_PROPELLER].body));
    }
    const double top = gate.y - cell.y / 2;
    paint_box(canvas, (Box){gate.x - 15, top, 30, PLANE_HEIGHT - top}, brush_solid(&ROLE_FAINT));
    for (int row = 0; gate.y + row * cell.y < PLANE_HEIGHT; row++) {
        canvas_symbol(canvas, canvas_cells_from(canvas, gate, 0, row), '\'',
                      (Style){&ROLE_TEXT, NULL, ATTRIBUTE_BOLD});
    }
    /* Blocks make a sharp nose only along the middle of half a row. */
    const Vector jet = canvas_cells_from(canvas, canvas_snap(canvas, (Vector){50, 42}), 0, 0.25);
    traffic_paint_silhouette(canvas, AIRCRAFT_JET, jet, (Vector){1, 0}, 42,
                             brush_solid(&LIVERIES[AIRCRAFT_JET].body));
}
