/* A deadly beam that blinks: shut for a time, then open for a time. */
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/elements/beat.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    GATE_SHUT = 4,
    GATE_OPEN,
};
#define BEAM_RADIUS 1.0

/* How long it has been open; below 0 while it is shut. */
static double seconds_open(const Element *gate, Moment moment)
{
    const double cycle = gate->values[GATE_SHUT] + gate->values[GATE_OPEN];
    const double lead = cycle * gate->values[GATE_PHASE] / 100;
    return real_wrap(lead + moment.seconds, cycle) - gate->values[GATE_SHUT];
}

static bool is_shut(const Element *gate, Moment moment)
{
    return seconds_open(gate, moment) < 0;
}

static double gate_range(const Element *gate, Segment sweep)
{
    return shape_line_distance(gate, sweep, (Moment){0}) - BEAM_RADIUS;
}

static double gate_distance(const Element *gate, Segment sweep, Moment moment)
{
    return is_shut(gate, moment) ? gate_range(gate, sweep) : HUGE_VAL;
}

/* Its ends are drawn a little short, so that they stay out of the cells of the walls beside it. */
static Segment beam_shown(const Element *gate)
{
    const Segment beam = shape_line(gate);
    const Vector way = vector_subtract(beam.to, beam.from);
    const double inset = real_min(BEAM_RADIUS, vector_length(way) / 2);
    return (Segment){vector_advance(beam.from, vector_unit(way), inset),
                     vector_advance(beam.to, vector_unit(way), -inset)};
}

/* While it is open, a thin line closes in from both posts to show the time that is left. */
static void gate_draw(const Element *gate, Moment moment, Canvas *canvas)
{
    const Segment beam = beam_shown(gate);
    if (is_shut(gate, moment)) {
        paint_capsule(canvas, beam, BEAM_RADIUS, palette_fill(canvas, &ROLE_DANGER));
    } else {
        const double share = seconds_open(gate, moment) / gate->values[GATE_OPEN] / 2;
        const Brush brush = brush_dots(&ROLE_DANGER);
        paint_line(canvas, beam.from, vector_mix(beam.from, beam.to, share), brush);
        paint_line(canvas, beam.to, vector_mix(beam.to, beam.from, share), brush);
    }
    palette_badge(canvas, beam.from, U'○', &ROLE_DANGER);
    palette_badge(canvas, beam.to, U'○', &ROLE_DANGER);
}

static void gate_draw_track(const Element *gate, Canvas *canvas)
{
    const Segment beam = beam_shown(gate);
    paint_dotted_line(canvas, beam.from, beam.to, 2, brush_dots(&ROLE_ROUTE));
}

/* Every label of a gate has this form. Its times are seconds after the launch, as on the line. */
typedef struct {
    char text[40];
} SpanWords;

static SpanWords span_words(const char *word, double from, double length)
{
    SpanWords words;
    text_format(words.text, sizeof words.text, "%s %g-%gs", word,
                real_round(10 * real_max(from, 0)) / 10.0, real_round(10 * (from + length)) / 10.0);
    return words;
}

static void gate_draw_state(const Element *gate, Moment moment, Canvas *canvas)
{
    const double opens = moment.seconds - seconds_open(gate, moment);
    const double shut_for = gate->values[GATE_SHUT];
    const bool is_open = !is_shut(gate, moment);
    const SpanWords words = is_open ? span_words("open", opens, gate->values[GATE_OPEN])
                                    : span_words("shut", opens - shut_for, shut_for);
    beat_draw_note(canvas, beam_shown(gate), (const char *const[]){words.text}, 1,
                   beat_verdict_style(is_open));
}

/* Gives two times for which it is open: the next, or else those on each side of the focus. */
static void gate_draw_beat(const Element *gate, Beats beats, Canvas *canvas)
{
    const double open_for = gate->values[GATE_OPEN];
    const double period = gate->values[GATE_SHUT] + open_for;
    const Moment from = {real_max(beats.moment.seconds, beats.focus - period), 0};
    const double opens = from.seconds - seconds_open(gate, from);
    const SpanWords first = span_words("open", opens, open_for);
    const SpanWords second = span_words("and", opens + period, open_for);
    beat_draw_note(canvas, beam_shown(gate), (const char *const[]){first.text, second.text}, 2,
                   STYLE_NOTE);
}

const ElementType GATE_TYPE = {
    .keyword = "gate",
    .summary = "A deadly beam that blinks",
    .legend = "A red gate kills while shut. Times run from launch.",
    .fields = {LINE_FIELDS,
               {"shut", FIELD_NUMBER, 0.1, 60, 1, false},
               {"open", FIELD_NUMBER, 0.1, 60, 1, false},
               {"phase", FIELD_NUMBER, 0, 100, 0, true}},
    .hazard = HAZARD_TIMED,
    .crash = "met a shut gate",
    .depth = DEPTH_MOVING,
    .distance = gate_distance,
    .range = gate_range,
    .draw = gate_draw,
    .draw_guide = gate_draw_track,
    .draw_state = gate_draw_state,
    .draw_beat = gate_draw_beat,
};
