#include "games/traffic/traffic.h"

#include "games/traffic/controls.h"
#include "games/traffic/view/view.h"

#define FUNCTIONS                                                                         \
    .create = traffic_create, .prepare = traffic_prepare, .interpret = traffic_interpret, \
    .step = traffic_step, .status = sky_status, .hash = sky_hash, .bot = traffic_bot,     \
    .show = traffic_show

static const Together TEAM = {
    .mode = {FUNCTIONS},
    .noun = "team",
    .aim = "Share one sky and three lives. Land all that you can.",
    .seats = 4,
    .is_team = true,
    .takes_latecomers = true,
    .state_size = sizeof(Sky),
    .seating = sky_seating,
};

#define MODE(word, line, emblem)                                                             \
    {                                                                                        \
        .name = (word), .tagline = (line), .picture = (emblem), .together = &TEAM, FUNCTIONS \
    }

const Game TRAFFIC_GAME = {
    .name = "traffic",
    .title = "Traffic",
    .tagline = "Land every aircraft, and keep them apart",
    .help = "Lead each aircraft to the runway with its name. A solid line will land. Two marked ! "
            "are about to crash.\n"
            "\n"
            "Drag\tFrom an aircraft to its runway.\n"
            "Click\tAn aircraft, any corners, then its runway.\n"
            "Keys\tTab picks, arrows steer, Enter lands, Backspace undoes.\n",
    .modes = {[TRAFFIC_AIRFIELD] = MODE("airfield", "Two runways and a helipad among the fields",
                                        traffic_picture_airfield),
              [TRAFFIC_RIDGE] =
                  MODE("ridge", "Peaks that only jets can fly over", traffic_picture_ridge),
              [TRAFFIC_STORM] = MODE("storm", "Clouds that throw aircraft off their routes",
                                     traffic_picture_storm),
              [TRAFFIC_CARRIER] =
                  MODE("carrier", "One deck for jets and props, on a ship that turns",
                       traffic_picture_carrier)},
    .rules = TRAFFIC_RULES,
    .traits = {.can_hurry = true, .rewinds = true},
    .medals = {[TRAFFIC_AIRFIELD] = {13, 45, 90, 120},
               [TRAFFIC_RIDGE] = {12, 40, 85, 120},
               [TRAFFIC_STORM] = {13, 45, 90, 120},
               [TRAFFIC_CARRIER] = {11, 40, 80, 110}},
    .state_size = sizeof(Sky),
    .controls_size = sizeof(TrafficControls),
    .bot_size = sizeof(TrafficBot),
};
