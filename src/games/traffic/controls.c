#include "games/traffic/controls.h"

#include "core/scalar.h"
#include "games/traffic/flying.h"
#include "games/traffic/sky.h"

/* In units. */
#define PICK_REACH 8.0
#define STROKE_CLEARANCE 5.0 /* a pointer that is nearer to the aircraft has not yet set out */
#define STROKE_SPACING 4.0   /* between the waypoints of a stroke */
#define STROKE_SLACK 0.4     /* a waypoint that smoothing has moved less is not sent again */

enum {
    TAB_RUN_TICKS = TICKS_PER_SECOND, /* after a longer pause, Tab starts from the most urgent */
    REFUSAL_TICKS = 3 * TICKS_PER_SECOND,
    ARRIVAL_TICKS = TICKS_PER_SECOND / 3, /* within which a command is sure to reach the sky */
};

/* What one input works with. */
typedef struct {
    TrafficControls *controls;
    const Sky *sky;
    int seat;
    Commands *commands;
} TrafficInput;

static void take_up(TrafficControls *controls, const Sky *sky, int index)
{
    controls->picked = index;
    controls->is_holding = controls->has_stroke = false;
    if (index != NO_AIRCRAFT) {
        controls->sent = sky->aircraft[index];
        controls->sent_tick = sky->tick;
        controls->plan = (FlightPlan){.lands = controls->sent.route.is_locked};
    }
}

/* A round that is being continued may have an aircraft picked already. */
void traffic_prepare(void *controls, const void *state, const void *previous)
{
    (void)previous;
    TrafficControls *const self = controls;
    const Sky *const sky = state;
    take_up(self, sky, sky->is_together ? NO_AIRCRAFT : sky->picked[0]);
    self->order_count = 0;
    self->refusal = (Refusal){0};
    self->pointer.gesture = GESTURE_NONE;
    self->pen = (SketchPen){PLANE_BOX, NO_PIN};
}

static const Aircraft *picked_aircraft(const TrafficInput *in)
{
    return &in->sky->aircraft[in->controls->picked];
}

static void pick(const TrafficInput *in, int index)
{
    if (index != NO_AIRCRAFT || in->controls->picked != NO_AIRCRAFT) {
        commands_add(in->commands, TRAFFIC_PICK, index, 0);
    }
    take_up(in->controls, in->sky, index);
}

/* Whether the picked aircraft has flown all that it was sent, or been thrown off it. */
static bool has_run_out(const TrafficInput *in)
{
    return in->sky->tick > in->controls->sent_tick &&
           !waypoints_lead_on(&picked_aircraft(in)->route);
}

static void send(const TrafficInput *in, const Aircraft *routed, int kept)
{
    flight_plan_send(in->sky, routed, kept, in->commands);
    in->controls->refusal = (Refusal){0};
    in->controls->sent = *routed;
    in->controls->sent_tick = in->sky->tick;
}

/* Keys and taps */

/* The plan, less what has been flown of it. */
static FlightPlan *plan_ahead(const TrafficInput *in)
{
    TrafficControls *const controls = in->controls;
    const double seconds = (in->sky->tick - controls->sent_tick) * TICK_SECONDS;
    flight_plan_pass(&controls->plan, controls->sent.at,
                     seconds * aircraft_speed(in->sky, &controls->sent));
    if (has_run_out(in)) {
        controls->plan = (FlightPlan){0};
    }
    return &controls->plan;
}

static void send_plan(const TrafficInput *in)
{
    Aircraft routed = *picked_aircraft(in);
    waypoints_keep(&routed.route, 0);
    flight_plan_trace(&in->controls->plan, in->sky, &routed);
    in->controls->has_stroke = false;
    send(in, &routed, 0);
}

static void pick_next(const TrafficInput *in, int way)
{
    TrafficControls *const controls = in->controls;
    /* Ranking them again after the last brings in any that have arrived meanwhile. */
    const bool is_at_end = way > 0 && controls->order_place == controls->order_count - 1;
    if (controls->order_count == 0 || is_at_end ||
        in->sky->tick > controls->order_tick + TAB_RUN_TICKS) {
        controls->order_count = alarms_rank(in->sky, controls->order);
        const bool is_first_picked =
            controls->order_count > 0 && controls->order[0] == controls->picked;
        controls->order_place = way < 0 || is_first_picked ? 0 : -1;
    }
    controls->order_tick = in->sky->tick;
    for (int tries = 0; tries < controls->order_count; tries++) {
        controls->order_place = int_wrap(controls->order_place + way, controls->order_count);
        if (sky_is_free_for(in->sky, in->seat, controls->order[controls->order_place])) {
            pick(in, controls->order[controls->order_place]);
            return;
        }
    }
}

/* The first time it keeps the detours, and the second time it drops them. */
static void send_to_land(const TrafficInput *in)
{
    FlightPlan *const plan = plan_ahead(in);
    plan->count = plan->lands ? 0 : plan->count;
    plan->lands = true;
    send_plan(in);
}

static void add_detour(const TrafficInput *in, Vector way, double length)
{
    FlightPlan *const plan = plan_ahead(in);
    const Vector from = plan->count > 0 ? plan->corners[plan->count - 1] : picked_aircraft(in)->at;
    flight_plan_add(plan, vector_advance(from, way, length));
    send_plan(in);
}

/* Takes back the last corner, or else the whole route. */
static void undo(const TrafficInput *in)
{
    FlightPlan *const plan = plan_ahead(in);
    plan->lands = plan->lands && plan->count > 0;
    plan->count = int_max(plan->count - 1, 0);
    send_plan(in);
}

static void press_key(const TrafficInput *in, const Input *key)
{
    const Vector way = action_direction(key->action);
    const bool lands = key->action == ACTION_CONFIRM || key->action == ACTION_TAP;
    const bool routes = lands || vector_length(way) > 0;
    in->controls->uses_keys |= routes || key->action == ACTION_CYCLE;
    if (key->action == ACTION_CYCLE) {
        pick_next(in, key->is_shifted ? -1 : 1);
        return;
    }
    in->controls->order_count = 0;
    /* The key that starts a round picks nothing, or the first Tab would lead away from the jet. */
    if (lands && in->controls->picked == NO_AIRCRAFT && in->sky->phase == PHASE_READY) {
        commands_add(in->commands, TRAFFIC_PICK, NO_AIRCRAFT, 0);
        return;
    }
    if (routes && in->controls->picked == NO_AIRCRAFT) {
        pick_next(in, 1);
        in->controls->order_count = 0;
    }
    if (in->controls->picked == NO_AIRCRAFT) {
        return;
    }
    if (lands) {
        send_to_land(in);
    } else if (routes) {
        add_detour(in, way, key->is_shifted ? DETOUR_LENGTH / 2 : DETOUR_LENGTH);
    } else if (key->action == ACTION_UNDO) {
        undo(in);
    }
}

/* Whether `point` is on the runway of the picked aircraft. */
static bool is_on_runway(const TrafficInput *in, Vector point)
{
    return runway_holds(&in->sky->runways[picked_aircraft(in)->kind], point);
}

/* For a point that is not on the picked aircraft's runway. Returns whether it is on another's. */
static bool refuse_wrong_runway(const TrafficInput *in, Vector point)
{
    for (AircraftKind kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        if (runway_holds(&in->sky->runways[kind], point)) {
            in->controls->refusal =
                (Refusal){picked_aircraft(in)->kind, kind, in->sky->tick + REFUSAL_TICKS};
            return true;
        }
    }
    return false;
}

static void tap(const TrafficInput *in, Vector point)
{
    if (is_on_runway(in, point)) {
        send_to_land(in);
        pick(in, NO_AIRCRAFT);
    } else if (!refuse_wrong_runway(in, point)) {
        flight_plan_add(plan_ahead(in), point);
        send_plan(in);
    }
}

/* Dragging */

static int aircraft_near(const Sky *sky, Vector point, double reach)
{
    int nearest = NO_AIRCRAFT;
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky_is_flying(sky, i) && vector_distance(sky->aircraft[i].at, point) <= reach) {
            reach = vector_distance(sky->aircraft[i].at, point);
            nearest = i;
        }
    }
    return nearest;
}

/* On its runway, only a press right on another aircraft does not mean the one that is picked. */
static void press(const TrafficInput *in, const Input *input)
{
    const bool may_land = in->controls->picked != NO_AIRCRAFT && is_on_runway(in, input->at);
    const double reach = real_max(PICK_REACH, 1.5 * vector_most(input->cell));
    const int index = aircraft_near(in->sky, input->at, may_land ? reach / 3 : reach);
    in->controls->is_holding = false;
    if (index != NO_AIRCRAFT) {
        pick(in, index);
        in->controls->is_holding = true;
    }
}

/* Sends the smoothed stroke from the first waypoint that the newest report has moved. */
static void send_stroke(const TrafficInput *in)
{
    const TrafficControls *const controls = in->controls;
    Path path;
    (void)pointer_trace(&controls->pointer, &controls->sketch, NULL, &path);
    const int count = (int)real_min(real_ceil(path_length(&path) / STROKE_SPACING), WAYPOINTS_MAX);

    Aircraft routed = *picked_aircraft(in);
    routed.route = controls->sent.route;
    int kept = int_min(routed.route.next, routed.route.count);
    while (kept < int_min(count, routed.route.count) &&
           vector_distance(waypoint_place(routed.route.points[kept]),
                           path_point_at(&path, (kept + 1) * STROKE_SPACING)) < STROKE_SLACK) {
        kept++;
    }
    waypoints_keep(&routed.route, kept);
    for (int i = kept; i < count; i++) {
        const Vector point = path_point_at(&path, (i + 1) * STROKE_SPACING);
        sky_extend_route(in->sky, &routed, waypoint_near(point));
    }
    if (kept < count) {
        send(in, &routed, kept);
    }
}

/* A stroke starts at the aircraft, wherever that has got to, and again if it overtakes the hand. */
static void drag(const TrafficInput *in, const Input *input)
{
    TrafficControls *const controls = in->controls;
    const Vector from = picked_aircraft(in)->at;
    controls->has_stroke = controls->has_stroke && !has_run_out(in);
    if (controls->has_stroke && !controls->sent.route.is_locked) {
        send_stroke(in);
    } else if (!controls->has_stroke && vector_distance(from, input->at) >= STROKE_CLEARANCE) {
        sketch_begin(&controls->sketch, from);
        pointer_begin_stroke(&controls->pointer, from, input->at, input);
        controls->has_stroke = true;
        controls->sent.route = (Waypoints){0};
        send_stroke(in);
    }
}

static bool will_hit_peak(const Sky *sky, const Aircraft *aircraft)
{
    Trajectory ahead;
    trajectory_forecast(&ahead, sky, aircraft, TRAJECTORY_STEPS_MAX);
    return ahead.end == TRAJECTORY_HITS_PEAK;
}

/* A stroke that ends anywhere on the runway lands, and its approach goes round the peaks. */
static void let_go(const TrafficInput *in, const Input *input)
{
    drag(in, input);
    Aircraft routed = *picked_aircraft(in);
    routed.route = in->controls->sent.route;
    const bool needs_approach =
        routed.route.is_locked ? will_hit_peak(in->sky, &routed) : is_on_runway(in, input->at);
    if (in->controls->has_stroke && needs_approach) {
        const int kept = flight_plan_finish_stroke(in->sky, &routed);
        send(in, &routed, kept);
    } else if (in->controls->has_stroke && !routed.route.is_locked) {
        (void)refuse_wrong_runway(in, input->at);
    }
    pick(in, NO_AIRCRAFT);
}

static void use_pointer(const TrafficInput *in, const Input *input)
{
    TrafficControls *const controls = in->controls;
    controls->uses_keys = false;
    controls->order_count = 0;
    if (input->kind == EVENT_PRESS && input->button == BUTTON_LEFT) {
        press(in, input);
    }
    const PointerRequest request =
        pointer_interpret(&controls->pointer, &controls->pen, &controls->sketch, input);
    const bool is_stroke =
        request == POINTER_STROKE_BEGIN || controls->pointer.gesture == GESTURE_STROKE;
    /* A drag that missed every aircraft must not end as a tap for the one that is picked. */
    if (input->kind == EVENT_RELEASE || (is_stroke && !controls->is_holding)) {
        controls->pointer.gesture = GESTURE_NONE;
    }
    if (controls->picked == NO_AIRCRAFT) {
        return;
    }
    if (request == POINTER_UNDO) {
        undo(in);
    } else if (request == POINTER_CLICK &&
               (!controls->is_holding || controls->pointer.missed_drag)) {
        tap(in, controls->pointer.pressed_at);
    } else if (request == POINTER_STROKE_END && controls->is_holding) {
        let_go(in, input);
    } else if (is_stroke && input->kind == EVENT_DRAG && controls->is_holding) {
        drag(in, input);
    }
}

/* Whether the picked aircraft is gone, or another controller has taken it since. */
static bool has_lost_pick(const TrafficInput *in)
{
    const TrafficControls *const controls = in->controls;
    const Sky *const sky = in->sky;
    return !sky_is_flying(sky, controls->picked) ||
           picked_aircraft(in)->number != controls->sent.number ||
           (sky->is_together && sky->picked[in->seat] != controls->picked &&
            sky->tick > controls->sent_tick + ARRIVAL_TICKS);
}

void traffic_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    const TrafficInput in = {controls, state, input->seat, commands};
    if (has_lost_pick(&in)) {
        in.controls->picked = NO_AIRCRAFT;
    } else if (in.sky->tick > in.controls->sent_tick) {
        in.controls->sent.route.next = picked_aircraft(&in)->route.next;
    }
    if (input->kind == EVENT_KEY) {
        press_key(&in, input);
    } else if (input->kind == EVENT_AWAY || input->kind == EVENT_CANCEL) {
        in.controls->pointer.gesture = GESTURE_NONE;
        in.controls->is_holding = false;
    } else if (input->kind != EVENT_MOVE) {
        use_pointer(&in, input);
    }
    if (in.sky->phase == PHASE_READY && input->kind == EVENT_PRESS && commands->count == 0) {
        commands_add(commands, TRAFFIC_PICK, NO_AIRCRAFT, 0);
    }
}
