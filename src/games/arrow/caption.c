#include "games/arrow/caption.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/controls.h"

static const char *const NOTICES[] = {
    [NOTICE_RAN_OUT] = "The line ended short of the goal.",
    [NOTICE_INTERRUPTED] = "Press on the line to go on with it.",
    [NOTICE_NO_DRAGS] = "No drag was reported: click to pin.",
    [NOTICE_NO_PINS] = "There are no more pins.",
    [NOTICE_NO_HINT] = "No way through was found.",
};

static const char *const HINT_LABELS[] = {
    [HINT_NONE] = "hint",
    [HINT_START] = "more",
    [HINT_WHOLE] = "hide",
};

/* The lines being drawn, measured. */
typedef struct {
    double present; /* the length of the present arrow's */
    double total;
    bool is_full;
} Measure;

static void advise(Caption *caption, const char *advice)
{
    text_format(caption->advice, sizeof caption->advice, "%s", advice);
}

/* The end of the figures, which is where the next is written. */
static char *next_figure(Caption *caption, size_t *room)
{
    const size_t used = strlen(caption->figures);
    *room = sizeof caption->figures - used;
    return caption->figures + used;
}

static void add_figure(Caption *caption, const char *name, int value)
{
    size_t room;
    char *end = next_figure(caption, &room);
    text_format(end, room, "  %s %d", name, value);
}

/* Lengths are rounded up, so that one which shows as par is within it. */
static void write_figures(Caption *caption, const Level *level, double seconds, double length)
{
    text_format(caption->figures, sizeof caption->figures, "%.1fs  length %d", seconds,
                (int)ceil(length));
    if (level->par > 0) {
        size_t room;
        char *end = next_figure(caption, &room);
        text_format(end, room, "/%g", level->par);
    }
}

static Measure measure_lines(const Controls *controls, const Level *level)
{
    Measure measure = {0, 0, false};
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        Path path;
        const bool has_room = controls_trace(controls, level, arrow, &path);
        measure.total += path_length(&path);
        if (arrow == controls->arrow) {
            measure.present = path_length(&path);
            measure.is_full = !has_room;
        }
    }
    return measure;
}

static const char *drawing_advice(const Controls *controls, const Level *level, Measure measure)
{
    const bool is_flock = level_count(level, ELEMENT_START) > 1;
    const int lines = controls_line_count(controls, level);
    if (level->ink > 0 && measure.present > level->ink) {
        return "Out of ink.";
    }
    if (measure.is_full) {
        return "The stroke is full.";
    }
    if (controls->notice != NOTICE_NONE) {
        return NOTICES[controls->notice];
    }
    if (controls->gesture == GESTURE_STROKE) {
        return controls_waiting_arrow(controls, level) < 0 ? "Let go to launch." : "";
    }
    if (controls->picked != NO_PIN) {
        return "Move the pin.";
    }
    if (controls_has_line(controls, controls->arrow)) {
        return "";
    }
    if (lines > 0) {
        return "Draw the next line.";
    }
    if (controls->attempts > 0) {
        return "Draw again, or redraw from the old line.";
    }
    return is_flock ? "Draw a line for each arrow." : "Drag from the arrow, or use the arrow keys.";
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
    } else if (!has_line && controls->launched[controls->arrow].pins.count > 0) {
        caption_offer(caption, ACTION_CYCLE, "adjust");
    }
    caption_offer(caption, ACTION_REVEAL, HINT_LABELS[controls->hint]);
    if (level_count(level, ELEMENT_START) > 1) {
        caption_offer(caption, ACTION_MODE, "switch");
    }
}

static void describe_drawing(const Controls *controls, const Level *level, Caption *caption)
{
    const Measure measure = measure_lines(controls, level);
    write_figures(caption, level, measure.present / arrow_tuning(ARROW_RULES)->speed,
                  measure.total);
    if (level->ink > 0) {
        add_figure(caption, "ink", (int)real_max(level->ink - measure.present, 0));
    }
    add_figure(caption, "try", controls->attempts + 1);
    advise(caption, drawing_advice(controls, level, measure));
    if (controls->gesture != GESTURE_STROKE) {
        offer_drawing_keys(controls, level, caption);
    }
}

/* Says what the next star would take. */
static void describe_win(const ArrowState *state, Caption *caption)
{
    const int missed = level_count(&state->level, ELEMENT_GEM) - state->flight.gems;
    caption->verdict = "Cleared";
    if (missed > 0) {
        text_format(caption->advice, sizeof caption->advice, "You missed %d gem%s.", missed,
                    missed == 1 ? "" : "s");
    } else if (arrow_status(state).stars < 3) {
        text_format(caption->advice, sizeof caption->advice,
                    "A length of %g or less earns the third star.", state->level.par);
    } else {
        advise(caption, "A perfect flight.");
    }
}

static void describe_flight(const ArrowState *state, const Controls *controls, Caption *caption)
{
    const Flight *flight = &state->flight;
    write_figures(caption, &state->level, flight_moment(flight).seconds, flight_length(flight));
    if (controls) {
        add_figure(caption, "try", controls->attempts);
    }
    if (flight->phase == PHASE_WON) {
        describe_win(state, caption);
    } else if (flight->phase == PHASE_LOST) {
        caption->verdict = "Crashed";
        text_format(caption->advice, sizeof caption->advice, "The arrow %s.", flight->reason);
    } else if (controls) {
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
