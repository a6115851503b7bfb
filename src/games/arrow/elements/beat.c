#include "games/arrow/elements/beat.h"

#include <limits.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"

enum {
    LANES = 3, /* beside a route, of which a bead takes the first that is free */
    NOTE_DISTANCES = 3,
    BOLD_COST = 24,       /* of hiding one cell of a line, a hazard or a symbol */
    WORDS_COST = 1 << 20, /* of hiding other words, which is never done */
};
#define BEAD_SPACING 7.0 /* the fewest dots between two along a route */

static const Role ROLE_BEAT = {217, 124, HUE_RED, WEIGHT_NORMAL, ':'};

const Style STYLE_NOTE = {&ROLE_BEAT, &ROLE_PANEL, ATTRIBUTE_BOLD};

Style beat_verdict_style(bool is_open)
{
    return (Style){is_open ? &ROLE_GOOD : &ROLE_DANGER, &ROLE_PANEL, ATTRIBUTE_BOLD};
}

static const Role *role_under_label(const Canvas *canvas, Vector middle, int width, int cell)
{
    return canvas_role_under(canvas,
                             canvas_cells_from(canvas, middle, cell - (width - 1) / 2.0, 0));
}

/* Two numbers side by side would read as one. */
static bool is_crowded(const Canvas *canvas, Vector at, const char *number)
{
    return canvas_label_hides(canvas, at, text_width(number) + 2) != HIDDEN_SCENE;
}

void beat_draw_bead(Canvas *canvas, Vector at, int second, const Role *role)
{
    char number[16];
    text_format(number, sizeof number, "%d", second);
    if (palette_shows_detail(canvas) && !is_crowded(canvas, at, number)) {
        canvas_label(canvas, at, number, (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

/* Writes an element's `number`, unless it would be crowded or touch a line. Returns whether it did.
 * It may lie on a hazard. */
static bool try_number(Canvas *canvas, Vector wanted, const char *number)
{
    const Vector at = palette_label_place(canvas, wanted, number);
    const int width = text_width(number);
    Style style = {&ROLE_BEAT, NULL, ATTRIBUTE_BOLD};
    for (int i = -1; i <= width; i++) {
        const Role *const role = role_under_label(canvas, at, width, i);
        if (role != NULL && role != &ROLE_DANGER && role->weight == WEIGHT_BOLD) {
            return false;
        }
        const bool is_under = i >= 0 && i < width;
        style =
            is_under && role_prominence(role) > role_prominence(&ROLE_FAINT) ? STYLE_NOTE : style;
    }
    if (is_crowded(canvas, at, number)) {
        return false;
    }
    canvas_label(canvas, at, number, style);
    return true;
}

static void draw_tag(Canvas *canvas, Vector middle, double seconds)
{
    static const int ROWS[] = {0, -1, 1};
    char tag[16];
    text_format(tag, sizeof tag, "%gs", real_round(10 * seconds) / 10.0);
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        if (try_number(canvas, canvas_cells_from(canvas, middle, 0, ROWS[i]), tag)) {
            return;
        }
    }
}

static void draw_bead_aside(Canvas *canvas, BeatPlace place, int second)
{
    const Vector way = canvas_way(canvas, place.aside);
    char number[16];
    text_format(number, sizeof number, "%d", second);
    for (int lane = 1; lane <= LANES; lane++) {
        if (try_number(canvas, canvas_cells_from(canvas, place.at, 2 * lane * way.x, lane * way.y),
                       number)) {
            return;
        }
    }
}

void beat_draw_beads(Canvas *canvas, const Element *element, Motion motion, Beats beats)
{
    if (!palette_shows_detail(canvas)) {
        return;
    }
    draw_tag(canvas, motion.tag, beats.moment.seconds);
    const int stride = (int)real_ceil(BEAD_SPACING / (motion.speed * canvas_scale(canvas)));
    const int count = (int)real_clamp(motion.period / stride, 1, beats.most);
    const int last = int_max(real_round(beats.moment.seconds) / stride + count,
                             real_round(beats.focus / stride) + count / 2);
    for (int bead = last - count + 1; bead <= last; bead++) {
        draw_bead_aside(canvas, motion.place(element, bead * stride), bead * stride);
    }
}

static int cost_of_hiding(const Canvas *canvas, Vector middle, int width)
{
    if (canvas_label_hides(canvas, middle, width) == HIDDEN_WORDS) {
        return WORDS_COST;
    }
    int cost =
        canvas_label_hides(canvas, middle, width + 2) != HIDDEN_SCENE ? width * BOLD_COST : 0;
    for (int i = 0; i < width; i++) {
        const Role *const role = role_under_label(canvas, middle, width, i);
        cost += role != NULL && role->weight == WEIGHT_BOLD ? BOLD_COST : role_prominence(role);
    }
    return cost;
}

/* Where the middle of a note's first line goes, and how much the note would hide there. */
typedef struct {
    Vector at;
    int cost;
} NotePlace;

/* `outward` is on the screen. Each row of `distance` costs as much as hiding a row of wall. */
static NotePlace place_note(const Canvas *canvas, Vector beside, Vector outward, int distance,
                            const char *widest, int count)
{
    const int width = text_width(widest);
    const Vector wanted =
        canvas_cells_from(canvas, beside, outward.x * ((width + 3) / 2.0 + 2 * distance),
                          outward.y * ((count + 1) / 2.0 + distance) + (count - 1) / 2.0);
    const Vector last = palette_label_place(canvas, wanted, widest);
    NotePlace place = {
        palette_label_place(canvas, canvas_cells_from(canvas, last, 0, 1 - count), widest),
        distance * 2 * width};
    for (int line = 0; line < count; line++) {
        place.cost += cost_of_hiding(canvas, canvas_cells_from(canvas, place.at, 0, line), width);
    }
    return place;
}

void beat_draw_note(Canvas *canvas, Segment subject, const char *const *lines, int count,
                    Style style)
{
    static const double SHARES[] = {0.25, 0.75, 0.5, 0, 1}; /* of the way along the subject */
    const bool is_point = segment_length(subject) == 0;
    const Vector along = vector_subtract(subject.to, subject.from);
    Vector outward =
        is_point ? (Vector){0, -1} : canvas_way(canvas, vector_perpendicular(vector_unit(along)));
    const char *widest = lines[0];
    for (int line = 1; line < count; line++) {
        widest = text_width(lines[line]) > text_width(widest) ? lines[line] : widest;
    }
    NotePlace best = {.cost = INT_MAX};
    for (int side = 0; side < 4; side++, outward = vector_perpendicular(outward)) {
        for (size_t i = 0; (is_point || side % 2 == 0) && i < NOTE_DISTANCES * COUNT_OF(SHARES);
             i++) {
            const Vector beside = vector_mix(subject.from, subject.to, SHARES[i / NOTE_DISTANCES]);
            const NotePlace place =
                place_note(canvas, beside, outward, (int)(i % NOTE_DISTANCES), widest, count);
            best = place.cost < best.cost ? place : best;
        }
    }
    style.attributes |= ATTRIBUTE_ON_TOP;
    for (int line = 0; best.cost < WORDS_COST && palette_shows_detail(canvas) && line < count;
         line++) {
        canvas_label(canvas, canvas_cells_from(canvas, best.at, 0, line), lines[line], style);
    }
}
