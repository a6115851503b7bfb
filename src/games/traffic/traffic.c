#include "games/traffic/traffic.h"

#include "base/text.h"
#include "games/traffic/alarms.h"
#include "games/traffic/bot.h"
#include "games/traffic/controls.h"
#include "games/traffic/rules.h"
#include "games/traffic/view/figure.h"
#include "games/traffic/view/view.h"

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

static void show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    traffic_draw(scene, canvas);
    static const char *const LIVES[] = {"···", "♥··", "♥♥·", "♥♥♥"};
    const Sky *const sky = scene->state;
    text_format(caption->title, sizeof caption->title,
                sky_is_in_lull(sky) ? "Lull after wave %d" : "Wave %d", sky_wave(sky));
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Landed %d", sky_status(sky).score);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Lives %s", LIVES[sky->lives]);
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

#define MODE(word)                                                                  \
    {                                                                               \
        .name = (word), .create = traffic_create, .prepare = traffic_prepare,       \
        .interpret = traffic_interpret, .step = traffic_step, .status = sky_status, \
        .hash = sky_hash, .bot = traffic_bot, .show = show                          \
    }

const Game TRAFFIC_GAME = {
    .name = "traffic",
    .title = "Traffic",
    .tagline = "Land every aircraft, and keep them apart",
    .help = "Lead «jets», =props= and (helicopters) to their own\n"
            "runways, in by the arrows. A solid line will land.\n"
            "Two marked ! will meet at the ×. You have 3 lives.\n"
            "\n"
            "Drag   From an aircraft to its runway, by any way.\n"
            "Taps   An aircraft, any corners, then its runway.\n"
            "Keys   Tab picks the most urgent; Enter lands it.\n"
            "       Arrows add a detour, and Backspace undoes.\n"
            "\n"
            "f hurries a quiet sky. m changes the map.\n",
    .modes = {[TRAFFIC_AIRFIELD] = MODE("airfield"),
              [TRAFFIC_RIDGE] = MODE("ridge"),
              [TRAFFIC_STORM] = MODE("storm"),
              [TRAFFIC_CARRIER] = MODE("carrier")},
    .rules = TRAFFIC_RULES,
    .traits = {.can_hurry = true, .rewinds = true},
    .state_size = sizeof(Sky),
    .controls_size = sizeof(TrafficControls),
    .bot_size = sizeof(TrafficBot),
    .picture = traffic_picture,
};
