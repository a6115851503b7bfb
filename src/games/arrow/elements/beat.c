#include "games/arrow/elements/beat.h"

#include <limits.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"

static const Role ROLE_BEAT = {217, 124, HUE_RED, WEIGHT_NORMAL, ':'};

/* Two numbers side by side would read as one. */
static void draw_number(Canvas *canvas, Vector at, int second, Style style)
{
    char number[16];
    text_format(number, sizeof number, "%d", second);
    if (palette_shows_detail(canvas) &&
        !canvas_label_would_hide(canvas, at, text_width(number) + 2)) {
        canvas_label(canvas, at, number, style);
    }
}

void beat_draw_bead(Canvas *canvas, Vector at, int second, const Role *role)
{
    draw_number(canvas, at, second, (Style){role, NULL, ATTRIBUTE_BOLD});
}

void beat_draw_beads(Canvas *canvas, const Element *element, BeatPlace *place, Moment moment,
                     double seconds)
{
    if (seconds < 1 || !palette_shows_detail(canvas)) {
        return;
    }
    char now[16];
    text_format(now, sizeof now, "%gs", real_round(10 * moment.seconds) / 10.0);
    const Vector own = canvas_cells_from(canvas, place(element, moment.seconds), 0, -1);
    canvas_label(canvas, palette_label_place(canvas, own, now), now,
                 (Style){&ROLE_BEAT, &ROLE_PANEL, ATTRIBUTE_BOLD});
    const int first = real_round(moment.seconds) + 1;
    for (int second = first; second + 1 <= first + seconds; second++) {
        const Vector at = place(element, second);
        const bool is_on_red = canvas_role_under(canvas, at) == &ROLE_DANGER;
        draw_number(canvas, at, second,
                    (Style){&ROLE_BEAT, is_on_red ? &ROLE_PANEL : NULL, ATTRIBUTE_BOLD});
    }
}

/* Where the middle of a note's first line goes, and how much the note would hide there. */
typedef struct {
    Vector at;
    int cost;
} NotePlace;

/* The player's line does not count, or a note would jump about as it is drawn. */
static int cost_of_hiding(const Canvas *canvas, Vector middle, int width)
{
    int cost = canvas_label_would_hide(canvas, middle, width) ? width : 0;
    for (int i = 0; i < width; i++) {
        const Role *const role =
            canvas_role_under(canvas, canvas_cells_from(canvas, middle, i - (width - 1) / 2.0, 0));
        cost += role != &ROLE_ACCENT && role != &ROLE_MUTED ? role_prominence(role) : 0;
    }
    return cost;
}

static NotePlace place_note(const Canvas *canvas, Vector beside, Vector outward, const char *first,
                            int count)
{
    const int width = text_width(first);
    const Vector wanted = canvas_cells_from(canvas, beside, outward.x * (width + 3) / 2,
                                            outward.y * (count + 1) / 2 - (count - 1) / 2.0);
    const double lowest = PLANE_HEIGHT - (count - 0.5) * canvas_cell_size(canvas).y;
    NotePlace place = {
        palette_label_place(canvas, (Vector){wanted.x, real_min(wanted.y, lowest)}, first), 0};
    for (int line = 0; line < count; line++) {
        place.cost += cost_of_hiding(canvas, canvas_cells_from(canvas, place.at, 0, line), width);
    }
    return place;
}

void beat_draw_note(Canvas *canvas, Segment subject, const char *const *lines, int count)
{
    static const double SHARES[] = {0.25, 0.75, 0.5, 0, 1}; /* of the way along the subject */
    const Vector side =
        segment_length(subject) > 0
            ? vector_perpendicular(vector_unit(vector_subtract(subject.to, subject.from)))
            : (Vector){0, -1};
    NotePlace best = {.cost = INT_MAX};
    for (size_t i = 0; i < 2 * COUNT_OF(SHARES); i++) {
        const NotePlace place =
            place_note(canvas, vector_mix(subject.from, subject.to, SHARES[i / 2]),
                       vector_scale(side, i % 2 == 0 ? 1 : -1), lines[0], count);
        best = place.cost < best.cost ? place : best;
    }
    for (int line = 0; palette_shows_detail(canvas) && line < count; line++) {
        canvas_label(canvas, canvas_cells_from(canvas, best.at, 0, line), lines[line],
                     (Style){&ROLE_BEAT, &ROLE_PANEL, ATTRIBUTE_BOLD});
    }
}
