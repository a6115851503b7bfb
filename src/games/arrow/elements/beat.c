#include "games/arrow/elements/beat.h"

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

/* Finds the middle of the first line of a note beyond `end`. Returns whether it is clear there. */
static bool place_note(const Canvas *canvas, Vector end, Vector outward, const char *const *lines,
                       int count, Vector *place)
{
    const int width = text_width(lines[0]);
    const Vector wanted = canvas_cells_from(canvas, end, outward.x * (width + 3) / 2,
                                            outward.y * (count + 1) / 2 - (count - 1) / 2.0);
    const double lowest = PLANE_HEIGHT - (count - 0.5) * canvas_cell_size(canvas).y;
    *place = palette_label_place(canvas, (Vector){wanted.x, real_min(wanted.y, lowest)}, lines[0]);
    bool is_clear = outward.x == 0 || place->x == wanted.x; /* or it would cover its subject */
    for (int line = 0; line < count; line++) {
        is_clear &=
            !canvas_label_would_hide(canvas, canvas_cells_from(canvas, *place, 0, line), width);
    }
    return is_clear;
}

void beat_draw_note(Canvas *canvas, Segment subject, const char *const *lines, int count)
{
    const Vector way = segment_length(subject) > 0
                           ? vector_unit(vector_subtract(subject.to, subject.from))
                           : (Vector){0, 1};
    Vector place;
    Vector outward = vector_scale(way, -1);
    for (int side = 0; side < 3; side++) {
        if (place_note(canvas, subject.from, outward, lines, count, &place) ||
            place_note(canvas, subject.to, vector_scale(outward, -1), lines, count, &place)) {
            break;
        }
        outward = side == 0 ? vector_perpendicular(way) : vector_scale(outward, -1);
    }
    for (int line = 0; palette_shows_detail(canvas) && line < count; line++) {
        canvas_label(canvas, canvas_cells_from(canvas, place, 0, line), lines[line],
                     (Style){&ROLE_BEAT, &ROLE_PANEL, ATTRIBUTE_BOLD});
    }
}
