#include "games/traffic/view/view.h"

#include "base/text.h"
#include "core/scalar.h"
#include "games/traffic/flying.h"
#include "gfx/words.h"

enum {
    NOTICE_SIZE = 96,
    NEWS_TICKS = 5 * TICKS_PER_SECOND,    /* for which something new is explained */
    WARNING_TICKS = 8 * TICKS_PER_SECOND, /* before a runway closes */
};

/* Each tell_ function writes a notice of NOTICE_SIZE, or returns false if it has nothing to say. */

int traffic_seconds_until(const Sky *sky, int tick)
{
    return (tick - sky->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

static bool tell_refusal(const Sky *sky, const TrafficControls *controls, char *text)
{
    if (controls == NULL || sky->tick >= controls->refusal.until) {
        return false;
    }
    const Livery *const own = &LIVERIES[controls->refusal.aircraft];
    text_format(text, NOTICE_SIZE, "A %s cannot land on %s. Take it to %s.", own->name,
                LIVERIES[controls->refusal.runway].runway, own->sign);
    return true;
}

/* Names an aircraft with no route first, as that is the likelier mistake. */
static bool tell_crash(const Sky *sky, char *text)
{
    if (sky->last_wreck == NO_AIRCRAFT ||
        sky->aircraft[sky->last_wreck].stage != AIRCRAFT_WRECKED) {
        return false;
    }
    const Aircraft *one = &sky->aircraft[sky->last_wreck];
    const char *victim = "peak";
    if (one->alarm.other != NO_AIRCRAFT) {
        const Aircraft *const other = &sky->aircraft[one->alarm.other];
        const bool swaps = !waypoints_lead_on(&other->route);
        victim = aircraft_name(swaps ? one : other);
        one = swaps ? other : one;
    } else if (!sky_has_peak_at(sky, one)) {
        text_format(text, NOTICE_SIZE, "A %s ran out of fuel.", aircraft_name(one));
        return true;
    }
    text_format(text, NOTICE_SIZE, "A %s %s hit a %s.", aircraft_name(one),
                waypoints_lead_on(&one->route) ? "on its route" : "with no route", victim);
    return true;
}

static bool tell_wind(const Sky *sky, char *text)
{
    const int wave = sky_wave(sky);
    if (sky_is_in_lull(sky) && sky_wave_has(sky, wave + 1, TWIST_WIND)) {
        text_format(text, NOTICE_SIZE, "The wind changes in %d s. The runways will swap ends.",
                    traffic_seconds_until(sky, sky_wave_start(sky, wave + 1)));
        return true;
    }
    text_format(text, NOTICE_SIZE, "The wind has changed. Land from the other end.");
    return sky_wave_has(sky, wave, TWIST_WIND) &&
           sky->tick < sky_wave_start(sky, wave) + NEWS_TICKS;
}

static bool tell_closure(const Sky *sky, char *text)
{
    const Closure closure = sky_closure(sky, sky_wave(sky));
    const char *const name = LIVERIES[closure.runway].name;
    if (sky->tick < closure.from) {
        text_format(text, NOTICE_SIZE, "The %ss' runway closes in %d s.", name,
                    traffic_seconds_until(sky, closure.from));
    } else {
        text_format(text, NOTICE_SIZE, "Keep the %ss circling until their runway opens.", name);
    }
    return closure.until > 0 && sky->tick >= closure.from - WARNING_TICKS &&
           sky->tick < closure.from + NEWS_TICKS;
}

/* The first heavy is explained, and so is the first aircraft that is low on fuel. */
static bool tell_newcomer(const Sky *sky, char *text)
{
    for (const Aircraft *one = sky->aircraft; one < sky->aircraft + AIRCRAFT_MAX; one++) {
        if (one->stage != AIRCRAFT_FLYING || sky->tick >= one->since + NEWS_TICKS) {
            continue;
        }
        if (one->is_heavy && sky->heavies == 1) {
            text_format(text, NOTICE_SIZE,
                        "Here comes a heavy jet. It is slow, and needs more room.");
            return true;
        }
        if (one->dry_tick > 0 && sky->low_on_fuel == 1) {
            text_format(text, NOTICE_SIZE, "A %s is low on fuel. Land it within %d s.",
                        aircraft_name(one), traffic_seconds_until(sky, one->dry_tick));
            return true;
        }
    }
    return false;
}

static bool tell_advice(const Sky *sky, const TrafficControls *controls,
                        const TrafficAdvice *advice, char *text)
{
    static const char *const KEYS[] = {[ACTION_UP] = "Up",
                                       [ACTION_DOWN] = "Down",
                                       [ACTION_LEFT] = "Left",
                                       [ACTION_RIGHT] = "Right"};
    if (advice->aircraft == NO_AIRCRAFT) {
        return false;
    }
    const Aircraft *const aircraft = &sky->aircraft[advice->aircraft];
    const char *const danger = aircraft->alarm.is_raised ? "Danger! " : "";
    const char *const name = aircraft_name(aircraft);
    if (!controls->uses_keys) {
        text_format(text, NOTICE_SIZE, "%sDrag the %s along the dots to %s.", danger, name,
                    LIVERIES[aircraft->kind].sign);
    } else if (advice->key == ACTION_CYCLE) {
        text_format(text, NOTICE_SIZE, "%sPress Tab to pick the %s.", danger, name);
    } else if (advice->key == ACTION_CONFIRM) {
        text_format(text, NOTICE_SIZE, "%sPress Enter to land the %s.", danger, name);
    } else {
        text_format(text, NOTICE_SIZE, "%sPress %s to steer the %s clear.", danger,
                    KEYS[advice->key], name);
    }
    return true;
}

/* Explains the cross on the picked aircraft's route, or on any that will end in a crash. */
static bool tell_hindrance(const Sky *sky, int seat, char *text)
{
    static const char *const FATES[] = {[HINDRANCE_PEAK] = "will hit a peak",
                                        [HINDRANCE_STORM] = "will fly into a storm",
                                        [HINDRANCE_CLOSURE] = "will find its runway closed",
                                        [HINDRANCE_WIND] = "will not land before the wind turns",
                                        [HINDRANCE_FUEL] = "will run out of fuel"};
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        const Aircraft *const one = &sky->aircraft[i];
        const bool is_fatal = one->hindrance == HINDRANCE_PEAK || one->hindrance == HINDRANCE_FUEL;
        if (sky_is_flying(sky, i) && one->hindrance != HINDRANCE_NONE &&
            (is_fatal || i == sky->picked[seat])) {
            text_format(text, NOTICE_SIZE, "On this route the %s %s.", aircraft_name(one),
                        FATES[one->hindrance]);
            return true;
        }
    }
    return false;
}

/* How many aircraft a notice in the middle of the picture's top or bottom row would cover. */
static int count_covered(const Canvas *canvas, const Sky *sky, Vector place, int width)
{
    const Vector middle = canvas_to_dots(canvas, place);
    int count = 0;
    for (const Aircraft *one = sky->aircraft; one < sky->aircraft + AIRCRAFT_MAX; one++) {
        const Vector apart = vector_subtract(canvas_to_dots(canvas, one->at), middle);
        const double reach = traffic_figure_reach(one) * canvas_scale(canvas);
        count += one->stage != AIRCRAFT_ABSENT && fabs(apart.y) < CELL_DOTS_DOWN + reach &&
                 fabs(apart.x) < width * CELL_DOTS_ACROSS / 2.0 + reach;
    }
    return count;
}

void traffic_draw_notice(Canvas *canvas, const Scene *scene, const TrafficAdvice *advice)
{
    const Sky *const sky = scene->state;
    const TrafficControls *const controls = scene->controls;
    char text[NOTICE_SIZE];
    if (sky->phase == PHASE_LOST ||
        !(tell_refusal(sky, controls, text) || tell_crash(sky, text) || tell_wind(sky, text) ||
          tell_closure(sky, text) || tell_newcomer(sky, text) ||
          tell_advice(sky, controls, advice, text) || tell_hindrance(sky, scene->seat, text))) {
        return;
    }
    char padded[NOTICE_SIZE + 2];
    text_format(padded, sizeof padded, " %s ", text);
    const Vector top = canvas_spot(canvas, 0.5, 0);
    const Vector bottom = canvas_spot(canvas, 0.5, 1);
    const int width = text_width(padded);
    const bool is_top_clearer =
        count_covered(canvas, sky, top, width) < count_covered(canvas, sky, bottom, width);
    words_write(canvas, is_top_clearer ? top : bottom, padded,
                (Style){&ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD});
}

static void write_title(const Sky *sky, Caption *caption)
{
    static const char *const NEWS[TWISTS] = {[TWIST_LOW_FUEL] = ": low fuel",
                                             [TWIST_HEAVY] = ": heavy jets",
                                             [TWIST_CLOSURE] = ": a runway closes",
                                             [TWIST_WIND] = ": the wind changes",
                                             [TWIST_RUSH] = ": faster from now on"};
    const bool looks_ahead = sky_is_in_lull(sky) && sky->phase != PHASE_LOST;
    const int wave = sky_wave(sky) + looks_ahead;
    const char *news = "";
    for (Twist twist = 0; twist < TWISTS; twist++) {
        if (sky_wave_has(sky, wave, twist) && !sky_wave_has(sky, wave - 1, twist)) {
            news = NEWS[twist];
        }
    }
    text_format(caption->title, sizeof caption->title, "%s %d%s",
                looks_ahead ? "Next is wave" : "Wave", wave, news);
}

void traffic_write_caption(const Scene *scene, Caption *caption)
{
    static const char *const IDEAS[TRAFFIC_MAPS] = {
        [TRAFFIC_AIRFIELD] = "Drag each aircraft to its runway.",
        [TRAFFIC_RIDGE] = "Lead props and helicopters round them.",
        [TRAFFIC_STORM] = "They drift, so draw round where they will be.",
        [TRAFFIC_CARRIER] = "They land at opposite ends.",
    };
    const Sky *const sky = scene->state;
    const int picked = sky->picked[scene->seat];
    write_title(sky, caption);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Landed %d", sky_status(sky).score);
    figures_add_lives(&caption->figures, sky->lives, sky->tuning->lives);
    if (sky->phase == PHASE_LOST) {
        caption->verdict = "Crashed";
        caption->player = sky->aircraft[sky->last_wreck].alarm.at;
        (void)tell_crash(sky, caption->advice);
        return;
    }
    text_format(caption->advice, sizeof caption->advice, "%s", IDEAS[sky->mode]);
    int order[AIRCRAFT_MAX];
    if (alarms_rank(sky, order) > 0) {
        caption->player = sky->aircraft[order[0]].at;
        caption_offer(caption, ACTION_CYCLE, "pick");
        caption_offer(caption, ACTION_CONFIRM, "land");
    }
    if (picked != NO_AIRCRAFT && waypoints_lead_on(&sky->aircraft[picked].route)) {
        caption_offer(caption, ACTION_UNDO, "undo");
    }
}
