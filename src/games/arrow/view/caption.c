#include "games/arrow/view/caption.h"

#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/forecast.h"
#include "games/arrow/input/controls.h"

static const char *const NOTICES[] = {
    [NOTICE_RAN_OUT] = "The line fell short. Go on from its end, or redo it.",
    [NOTICE_INTERRUPTED] = "Press on the line to go on with it.",
    [NOTICE_NO_DRAGS] = "No drag was reported: click to pin.",
    [NOTICE_NO_HINT] = "No way through was found.",
};

static const char *const HINT_LABELS[] = {
    [HINT_NONE] = "hint",
    [HINT_START] = "more",
    [HINT_WHOLE] = "hide",
};

/* An arrow's line, measured. */
typedef struct {
    double drawn;
    double flown;
    double seconds;
    bool arrives;
    bool is_full;
} Measure;

static void write_figures(Caption *caption, const Level *level, double seconds, double length)
{
    const int time = real_round(10 * seconds);
    const int tenths = flight_tenths(length);
    figures_add(&caption->figures, IMPORTANCE_LOW, "%d.%ds", time / 10, time % 10);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "length %d.%d", tenths / 10, tenths % 10);
    if (level->par > 0) {
        figures_add(&caption->figures, IMPORTANCE_MIDDLING, "par %g", level->par);
    }
}

static Measure measure_line(const Controls *controls, const Level *level, int arrow)
{
    Path path;
    Forecast forecast;
    const bool has_room = controls_trace_launch(controls, level, arrow, &path);
    forecast_make(&forecast, level, arrow, &path);
    return (Measure){path_length(&path), forecast.length, forecast.seconds, forecast.arrives,
                     !has_room};
}

/* For before the first line: whatever cannot be seen by looking at the level. */
static const char *opening_advice(const Controls *controls, const Level *level)
{
    if (controls->is_first_level) {
        return "Or draw with the arrow keys.";
    }
    if (level->forbids_crossing) {
        return "Cross no trail.";
    }
    if (level->echoes) {
        return "The line repeats.";
    }
    return level_count(level, ELEMENT_START) > 1 ? "Draw for each arrow." : "";
}

/* Advice covers a row of the level, so there is none while all goes well. */
static const char *drawing_advice(const Controls *controls, const Level *level, Measure measure)
{
    if (level->ink > 0 && measure.drawn > level->ink && !measure.arrives) {
        return "Out of ink.";
    }
    if (measure.is_full) {
        return "The stroke is full.";
    }
    if (controls->notice != NOTICE_NONE) {
        return NOTICES[controls->notice];
    }
    if (controls_has_line(controls, controls->arrow)) {
        return "";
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
    caption_offer(caption, ACTION_UNDO, "redo end");
    if (controls->launched[arrow].pins.count > 0) {
        caption_offer(caption, ACTION_CYCLE, "adjust");
    }
}

static void offer_drawing_keys(const Controls *controls, const Level *level, Caption *caption)
{
    const Sketch *sketch = &controls->sketches[controls->arrow];
    const bool has_line = controls_has_line(controls, controls->arrow);
    if (controls_can_launch(controls, level)) {
        caption_offer(caption, ACTION_CONFIRM, "launch");
    } else if (has_line) {
        caption_offer(caption, ACTION_CONFIRM, "next arrow");
    }
    if (has_line) {
        caption_offer(caption, ACTION_TAP, "pin");
        caption_offer(caption, ACTION_UNDO, sketch->pins.count > 0 ? "unpin" : "erase");
    }
    if (sketch->pins.count > 0) {
        caption_offer(caption, ACTION_CYCLE, "pick");
    } else if (!has_line && controls->attempts > 0) {
        offer_last_line(controls, controls->arrow, caption);
    }
    caption_offer(caption, ACTION_REVEAL, HINT_LABELS[controls->hint]);
    if (level_count(level, ELEMENT_START) > 1) {
        caption_offer(caption, ACTION_MODE, "switch");
    }
}

static void describe_drawing(const Controls *controls, const Level *level, Caption *caption)
{
    Measure measure = {0};
    double length = 0;
    const bool has_new_line = controls_line_count(controls, level) > 0;
    for (int arrow = 0; has_new_line && arrow < level_count(level, ELEMENT_START); arrow++) {
        const Measure line = measure_line(controls, level, arrow);
        length += line.flown;
        if (arrow == controls->arrow && controls_has_line(controls, arrow)) {
            measure = line;
        }
    }
    write_figures(caption, level, measure.seconds, length);
    if (level->ink > 0) {
        figures_add(&caption->figures, IMPORTANCE_HIGH, "ink %g",
                    real_floor(real_max(level->ink - measure.drawn, 0)));
    }
    figures_add(&caption->figures, IMPORTANCE_LOW, "try %d", controls->attempts + 1);
    text_format(caption->advice, sizeof caption->advice, "%s",
                drawing_advice(controls, level, measure));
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
        write_figures(caption, &state->level, flight->shown_seconds, flight->shown_length);
    } else {
        write_figures(caption, &state->level, flight_moment(flight).seconds, flight_length(flight));
    }
    if (controls) {
        figures_add(&caption->figures, IMPORTANCE_LOW, "try %d", controls->attempts);
    }
    if (flight->phase == PHASE_WON) {
        describe_win(state, caption);
    } else if (flight->phase == PHASE_LOST) {
        caption->verdict = "Crashed";
        text_format(caption->advice, sizeof caption->advice, "The arrow %s.", flight->reason);
    }
    if (controls && flight->phase == PHASE_LOST) {
        offer_last_line(controls, flight->culprit, caption);
        caption_offer(caption, ACTION_REVEAL, HINT_LABELS[controls->hint]);
    } else if (controls && flight->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "abort");
    }
}

void arrow_caption(const Scene *scene, Caption *caption)
{
    const ArrowState *state = scene->state;
    text_format(caption->title, sizeof caption->title, "%s", state->level.name);
    if (scene->controls && state->flight.phase == PHASE_READY) {
        describe_drawing(scene->controls, &state->level, caption);
    } else {
        describe_flight(state, scene->controls, caption);
    }
}
