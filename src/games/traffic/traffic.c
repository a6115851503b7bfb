#include "games/traffic/traffic.h"

#include "games/traffic/controls.h"
#include "games/traffic/view/view.h"

#define MODE(word, line, emblem)                                                          \
    {                                                                                     \
        .name = (word), .tagline = (line), .picture = (emblem), .create = traffic_create, \
        .prepare = traffic_prepare, .interpret = traffic_interpret, .step = traffic_step, \
        .status = sky_status, .hash = sky_hash, .bot = traffic_bot, .show = traffic_show  \
    }

const Game TRAFFIC_GAME = {
    .name = "traffic",
    .title = "Traffic",
    .tagline = "Land every aircraft, and keep them apart",
    .help = "Lead «jets», =props= and (helicopters) to their own runways, in by the arrows. A "
            "solid line will land. Two marked ! will meet at the ×. You have 3 lives.\n"
            "\n"
            "Drag\tFrom an aircraft to its runway, by any way.\n"
            "Taps\tAn aircraft, any corners, then its runway.\n"
            "Keys\tTab picks the most urgent; Enter lands it. Arrows add a detour, and Backspace "
            "undoes.\n"
            "\n"
            "f hurries a quiet sky. m changes the map.\n",
    .modes = {[TRAFFIC_AIRFIELD] =
                  MODE("airfield", "Two runways and a helipad on open ground", traffic_picture),
              [TRAFFIC_RIDGE] = MODE("ridge", "Peaks that only jets can clear", traffic_picture),
              [TRAFFIC_STORM] =
                  MODE("storm", "Clouds that throw aircraft off their routes", traffic_picture),
              [TRAFFIC_CARRIER] =
                  MODE("carrier", "A deck that turns under the approach", traffic_picture)},
    .rules = TRAFFIC_RULES,
    .traits = {.can_hurry = true, .rewinds = true},
    .medals = {[TRAFFIC_AIRFIELD] = {12, 45, 85, 120},
               [TRAFFIC_RIDGE] = {12, 40, 85, 130},
               [TRAFFIC_STORM] = {12, 40, 80, 120},
               [TRAFFIC_CARRIER] = {11, 35, 75, 110}},
    .state_size = sizeof(Sky),
    .controls_size = sizeof(TrafficControls),
    .bot_size = sizeof(TrafficBot),
};
