#include "games/arrow/view/view.h"

#include <stdlib.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/input/aim.h"

static const char *const NOTICES[] = {
    [NOTICE_RAN_OUT] = "The line fell short. Go on from its end, or redo it.",
    [NOTICE_SKIPPED_TO_END] = "A coast skipped to the line's end. Move it, or go on.",
    [NOTICE_INTERRUPTED] = "Press on the line to go on with it.",
    [NOTICE_NO_DRAGS] = "No drag was reported: click to pin.",
    [NOTICE_NO_HINT] = "No way through was found.",
    [NOTICE_WILL_FAIL] = "This line will fail. Mend it, or launch it anyway.",
};

static const char *const HINT_LABELS[] = {
    [HINT_NONE] = "hint",
    [HINT_IDEA] = "show me",
    [HINT_START] = "more",
    [HINT_WHOLE] = "hide",
};

static void write_figures(Caption *caption, double seconds, double length)
{
    const int time = real_round(10 * seconds);
    const int tenths = flight_tenths(length);
    figures_add(&caption->figures, IMPORTANCE_LOW, "%d.%ds", time / 10, time % 10);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "length %d.%d", tenths / 10, tenths % 10);
}

/* Gives the next thing to beat: par, and once a flight has met that, the author's medal. If the
 * `status` is of a flight that takes every gem, it gives the margin too. `controls` may be NULL. */
static void write_target(Caption *caption, const Controls *controls, const Level *level,
                         Status status)
{
    const bool seeks_medal =
        controls != NULL && controls->briefing.medal > 0 && controls->is_starred;
    const char *const name = seeks_medal ? "medal" : "par";
    const int target = seeks_medal ? controls->briefing.medal : flight_tenths(level->par);
    if (target > 0 && status.stars >= 2) {
        figures_add(&caption->figures, IMPORTANCE_HIGH, "%s %g (%+.1f)", name, target / 10.0,
                    (status.length - target) / 10.0);
    } else if (target > 0) {
        figures_add(&caption->figures, IMPORTANCE_MIDDLING, "%s %g", name, target / 10.0);
    }
}

/* What an arrow will fly. A line that crashes counts to its end, so that the figure does not jump
 * as the line is pulled past a wall; but not where it may hold parts that are never flown. */
static double length_of(const PlanPreview *preview, const Level *level, int arrow)
{
    const ArrowForecast *const own = &preview->forecast.arrows[arrow];
    const Mark *const end = forecast_end(own);
    const double left = path_length(&preview->plan.paths[arrow]) - end->progress;
    const bool is_all_flown = !level->echoes && !level_has_coasts(level);
    return end->flown + (own->phase == PHASE_LOST && is_all_flown ? real_max(left, 0) : 0);
}

/* `attempt` is counted from the making of the controls. */
static void write_try(Caption *caption, const Controls *controls, int attempt)
{
    const int number = controls->briefing.earlier_tries + attempt;
    const int allowed = controls->briefing.tries_allowed;
    if (number <= allowed) {
        figures_add(&caption->figures, IMPORTANCE_HIGH, "try %d/%d", number, allowed);
    } else {
        figures_add(&caption->figures, IMPORTANCE_LOW, "try %d", number);
    }
}

TimingWords caption_timing(int mistiming)
{
    TimingWords words = {""};
    if (mistiming != 0) {
        text_format(words.text, sizeof words.text, "%.1f s %s", abs(mistiming) / 10.0,
                    mistiming > 0 ? "early" : "late");
    }
    return words;
}

static void tell_crash(const ArrowState *state, Caption *caption)
{
    const Flight *const flight = &state->flight;
    const int letter = level_arrow_letter(&state->level, flight->culprit);
    const int mistiming = state->mistiming;
    const bool is_coasting = flight->arrows[flight->culprit].mode == FLYER_COASTING;
    char name[16] = "The arrow";
    if (letter > 0) {
        text_format(name, sizeof name, "Arrow %c", letter_capital(letter));
    }
    text_format(caption->advice, sizeof caption->advice, "%s%s %s%s%s.", name,
                is_coasting && mistiming == 0 ? ", coasting," : "", flight->reason,
                mistiming != 0 ? ": " : "", caption_timing(mistiming).text);
}

/* For before the first line: whatever cannot be seen by looking at the level. */
static const char *opening_advice(const Controls *controls, const Level *level)
{
    if (controls->knows_best) {
        return "Pull your best line at any □, or draw a new one.";
    }
    if (controls->is_first_level) {
        return "Or draw with the arrow keys.";
    }
    if (level->forbids_crossing) {
        return level->echoes ? "The line repeats, and may cross no trail."
                             : "Cross no arrow's trail.";
    }
    if (level->echoes) {
        return "The line repeats.";
    }
    if (level_count(level, ELEMENT_START) > 1) {
        return "Draw for each arrow.";
    }
    return controls->introduces_ice ? "On hatched ice the arrow slides, in 8 directions only." : "";
}

static const char *loose_end_advice(const Controls *controls, const Level *level,
                                    const PlanPreview *preview)
{
    const Path *const path = &preview->plan.paths[controls->arrow];
    Vector twin;
    if (aim_finds_twin(level, path, &twin)) {
        return "Draw on from the other mouth, or launch to coast.";
    }
    return aim_stops_short(level, controls->arrow, path, &preview->forecast)
               ? "The line stops short of the goal. Go on from its end."
               : "";
}

/* Advice covers a row of the level, so there is none while all goes well. */
static const char *drawing_advice(const Controls *controls, const Level *level,
                                  const PlanPreview *preview)
{
    if (controls->notice != NOTICE_NONE) {
        return NOTICES[controls->notice];
    }
    if (level->ink > 0 && path_length(&preview->plan.paths[controls->arrow]) > level->ink &&
        preview->forecast.arrows[controls->arrow].phase != PHASE_WON) {
        return "Out of ink.";
    }
    if (!preview->has_room) {
        return "The stroke is full.";
    }
    if (forecast_skips_to_end(&preview->forecast.arrows[controls->arrow])) {
        return "A coast meets the line's end at ○, and skips to there.";
    }
    if (controls->reshaping.grip > 0 && controls->sketches[controls->arrow].bends.count == 0) {
        return "Pull with the arrow keys, or click where it should go.";
    }
    if (controls_has_line(controls, controls->arrow)) {
        return controls->pointer.gesture == GESTURE_STROKE
                   ? ""
                   : loose_end_advice(controls, level, preview);
    }
    if (controls_line_count(controls, level) > 0) {
        return controls_can_launch(controls, level) ? "Draw the next, or launch."
                                                    : "Draw the next line.";
    }
    return controls->attempts == 0 ? opening_advice(controls, level) : "";
}

/* The ways to bring back the line that an arrow last flew. */
static void offer_last_line(const Controls *controls, int arrow, Caption *caption)
{
    const Sketch *const last = &controls->launched[arrow];
    caption_offer(caption, ACTION_CYCLE, last->pins.count > 0 ? "adjust" : "reshape");
    caption_offer(caption, ACTION_UNDO, last->bends.count > 0 ? "undo" : "redo end");
}

static void offer_line_keys(const Controls *controls, Caption *caption)
{
    const Sketch *const sketch = &controls->sketches[controls->arrow];
    const bool can_undo = sketch->bends.count > 0 || controls->reshaping.fork > 0;
    if (controls->reshaping.grip > 0) {
        caption_offer(caption, ACTION_CYCLE, "slide");
        caption_offer(caption, can_undo ? ACTION_UNDO : ACTION_TAP, can_undo ? "undo" : "let go");
    } else if (sketch->pins.count > 0) {
        caption_offer(caption, ACTION_TAP, "pin");
        caption_offer(caption, ACTION_UNDO, "unpin");
        caption_offer(caption, ACTION_CYCLE, "pick");
    } else {
        caption_offer(caption, ACTION_TAP, "pin");
        caption_offer(caption, ACTION_UNDO, can_undo ? "undo" : "erase");
        caption_offer(caption, ACTION_CYCLE, "reshape");
    }
}

static void offer_drawing_keys(const Controls *controls, const Level *level, Caption *caption)
{
    const bool has_line = controls_has_line(controls, controls->arrow);
    if (controls_can_launch(controls, level)) {
        caption_offer(caption, ACTION_CONFIRM, "launch");
    } else if (has_line) {
        caption_offer(caption, ACTION_CONFIRM, "next arrow");
    }
    if (has_line) {
        offer_line_keys(controls, caption);
    } else if (controls->attempts > 0) {
        offer_last_line(controls, controls->arrow, caption);
    }
    if (!has_line && controls->knows_best) {
        caption_offer(caption, ACTION_WATCH, "best line");
    }
    caption_offer(caption, ACTION_REVEAL, HINT_LABELS[controls->hint]);
    if (level_count(level, ELEMENT_START) > 1) {
        caption_offer(caption, ACTION_MODE, "switch");
    }
}

static void describe_drawing(const Controls *controls, const Level *level,
                             const PlanPreview *preview, Caption *caption)
{
    const Forecast *const forecast = &preview->forecast;
    double length = 0;
    bool all_arrive = true;
    bool is_known = true;
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        length += length_of(preview, level, arrow);
        all_arrive &= forecast->arrows[arrow].phase == PHASE_WON;
        is_known &= forecast->arrows[arrow].phase != PHASE_PLAYING;
    }
    const bool has_line = controls_has_line(controls, controls->arrow);
    const Mark *const end = forecast_end(&forecast->arrows[controls->arrow]);
    if (is_known) {
        write_figures(caption, has_line ? end->moment.seconds : 0, length);
    } else {
        figures_add(&caption->figures, IMPORTANCE_HIGH, "length ?");
    }
    write_target(caption, controls, level, all_arrive ? forecast->status : (Status){0});
    if (level->ink > 0) {
        const double drawn = has_line ? path_length(&preview->plan.paths[controls->arrow]) : 0;
        figures_add(&caption->figures, IMPORTANCE_HIGH, "ink %g",
                    real_floor(real_max(level->ink - drawn, 0)));
    }
    write_try(caption, controls, controls->attempts + 1);

    const char *advice = drawing_advice(controls, level, preview);
    const bool is_free = !has_line ? controls->notice == NOTICE_NONE : advice[0] == '\0';
    if (controls->hint == HINT_IDEA && is_free && controls->pointer.gesture != GESTURE_STROKE) {
        advice = controls->briefing.idea;
    }
    text_format(caption->advice, sizeof caption->advice, "%s", advice);
    if (controls->pointer.gesture != GESTURE_STROKE) {
        offer_drawing_keys(controls, level, caption);
    }
}

/* Gives the figures that decided the stars. */
static void describe_win(const ArrowState *state, Caption *caption)
{
    const int gems = level_count(&state->level, ELEMENT_GEM);
    char gem_figure[32] = "";
    char par_figure[32] = "";
    if (gems > 0) {
        text_format(gem_figure, sizeof gem_figure, "Gems %d of %d · ", state->flight.gems, gems);
    }
    if (state->level.par > 0) {
        text_format(par_figure, sizeof par_figure, ", par %g", state->level.par);
    }
    caption->verdict = "Cleared";
    text_format(caption->advice, sizeof caption->advice, "%sLength %.1f%s · %.1f s", gem_figure,
                arrow_status(state).length / 10.0, par_figure,
                real_round(10 * flight_moment(&state->flight).seconds) / 10.0);
}

static void describe_flight(const ArrowState *state, const Controls *controls, Caption *caption)
{
    const Flight *flight = &state->flight;
    if (flight->phase == PHASE_PLAYING) {
        write_figures(caption, flight->shown_seconds, flight->shown_length);
    } else {
        write_figures(caption, flight_moment(flight).seconds, flight_length(flight));
    }
    write_target(caption, controls, &state->level, (Status){0});
    if (flight->phase == PHASE_WON) {
        describe_win(state, caption);
    } else if (flight->phase == PHASE_LOST) {
        caption->verdict = "Crashed";
        tell_crash(state, caption);
    }
    if (controls == NULL) {
        return;
    }
    write_try(caption, controls, controls->attempts);
    if (flight->phase == PHASE_LOST) {
        offer_last_line(controls, flight->culprit, caption);
        caption_offer(caption, ACTION_REVEAL, HINT_LABELS[controls->hint]);
    } else if (flight->phase == PHASE_WON) {
        offer_last_line(controls, 0, caption);
    } else if (flight->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "abort");
    }
}

void arrow_caption(const Scene *scene, const PlanPreview *preview, Caption *caption)
{
    const ArrowState *state = scene->state;
    text_format(caption->title, sizeof caption->title, "%s", state->level.name);
    caption->player = state->flight.arrows[0].at;
    if (preview != NULL) {
        describe_drawing(scene->controls, &state->level, preview, caption);
    } else {
        describe_flight(state, scene->controls, caption);
    }
}

static void add_if(Buffer *text, bool applies, const char *line)
{
    if (applies && line != NULL) {
        buffer_print(text, "%s\n", line);
    }
}

void legend_write(const Level *level, Buffer *text)
{
    add_if(text, level_count(level, ELEMENT_START) > 1,
           "Draw a line for each arrow. The arrows must not meet.");
    add_if(text, level->echoes, "The line repeats from its own end.");
    add_if(text, level->forbids_crossing, "Crossing a trail is a crash.");
    for (int kind = ELEMENT_KINDS - 1; kind >= 0; kind--) {
        add_if(text, level_count(level, (ElementKind)kind) > 0,
               element_type((ElementKind)kind)->legend);
    }
    add_if(text, level_has_coasts(level) && level->echoes,
           "Here the line travels with the arrow: it waits during a coast, goes on beyond a "
           "portal, and is reflected by a mirror.");
    add_if(text, level_count(level, ELEMENT_PORTAL) > 0 && !level->echoes,
           "Let go in a portal, and draw on from its twin, unless that is on ice.");
    add_if(text, level_has_coasts(level) && !level->echoes,
           "Off its line the arrow coasts. It takes up your line again wherever it meets a later "
           "part of it, at ○. A longer straight run-up makes its direction surer.");
    add_if(
        text, forecast_needs_timing(level),
        "Numbers mark where your arrow, and each thing with a time on it, will be at each second.");
    add_if(text, forecast_has_horizon(level),
           "Where your line is dashed, only what stands still is foreseen. Fly to see further.");
    add_if(text, level_has_coasts(level) || level->echoes,
           "Where the arrow goes after a ? is not foreseen.");
    add_if(text, level->ink > 0, "A line can be no longer than your ink.");
}
