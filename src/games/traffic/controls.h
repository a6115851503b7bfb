/* Traffic by drag, by taps and by keys. Each picks an aircraft, and then gives it a route. */
#ifndef SWERVE_GAMES_TRAFFIC_CONTROLS_H
#define SWERVE_GAMES_TRAFFIC_CONTROLS_H

#include "games/kit/pointer.h"
#include "games/traffic/flight_plan.h"

#define DETOUR_LENGTH 20.0 /* units that a direction key adds; half as many with Shift */

/* An aircraft was sent to a runway that is not its own. */
typedef struct {
    AircraftKind aircraft;
    AircraftKind runway;
    int until; /* the tick until which the player is told so */
} Refusal;

/* Commands reach the sky only on its next tick, and a burst of input may come before that. So the
 * controls remember what they have sent. */
typedef struct {
    int picked;      /* an index into the sky's aircraft, or NO_AIRCRAFT */
    Aircraft sent;   /* the picked aircraft as it was when last given a route, with that route */
    int sent_tick;   /* when that was */
    FlightPlan plan; /* the corners that taps and keys have given since it was picked */
    bool uses_keys;  /* so that hints can speak of keys rather than of dragging */
    Refusal refusal;

    /* Tab goes through the aircraft as they ranked at its first press. */
    int order[AIRCRAFT_MAX];
    int order_count; /* 0 once something else has been done */
    int order_place;
    int order_tick; /* of the last press */

    bool is_holding; /* the button went down on the picked aircraft */
    bool has_stroke; /* and the pointer has since left it */
    Pointer pointer;
    SketchPen pen;
    Sketch sketch; /* only ever holds where a stroke starts */
} TrafficControls;

/* As in a Mode. */
void traffic_prepare(void *controls, const void *state, const void *previous);
void traffic_interpret(void *controls, const void *state, const Input *input, Commands *commands);

#endif
