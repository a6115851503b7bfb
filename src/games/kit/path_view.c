#include "games/kit/path_view.h"

#include "core/scalar.h"
#include "gfx/paint.h"

#define CHORD_LENGTH 2.5 /* units; a path is drawn as straight lines of about this at most */

typedef void ChordPainter(Canvas *canvas, Vector from, Vector to, const Role *role);

static void draw_thin_chord(Canvas *canvas, Vector from, Vector to, const Role *role)
{
    paint_line(canvas, from, to, brush_dots(role));
}

void path_view_draw_chord(Canvas *canvas, Vector from, Vector to, const Role *role)
{
    if (!canvas_shows_dots(canvas)) {
        draw_thin_chord(canvas, from, to, role);
        return;
    }
    const double half = 0.5 / canvas_scale(canvas);
    const bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    const Vector side = is_steep ? (Vector){half, 0} : (Vector){0, half};
    draw_thin_chord(canvas, vector_add(from, side), vector_add(to, side), role);
    draw_thin_chord(canvas, vector_subtract(from, side), vector_subtract(to, side), role);
}

/* The chords lie in the same places whatever the range, so that dots never shimmer as it moves. */
static void draw_chords(Canvas *canvas, const Path *path, double from, double to, const Role *role,
                        ChordPainter *paint)
{
    const int last = path_piece_at(path, to);
    for (int piece = path_piece_at(path, from); from < to && piece <= last; piece++) {
        const int chords = 1 + (int)(path_piece_length(path, piece) / CHORD_LENGTH);
        const double end = path_share_at(path, piece, to);
        double share = path_share_at(path, piece, from);
        Vector previous = path_piece_point(path, piece, share);
        for (int chord = (int)(share * chords) + 1; share < end; chord++) {
            share = real_min((double)chord / chords, end);
            const Vector point = path_piece_point(path, piece, share);
            paint(canvas, previous, point, role);
            previous = point;
        }
    }
}

void path_view_draw(Canvas *canvas, const Path *path, double from, double to, const Role *role)
{
    draw_chords(canvas, path, from, to, role, draw_thin_chord);
}

void path_view_draw_bold(Canvas *canvas, const Path *path, double from, double to, const Role *role)
{
    draw_chords(canvas, path, from, to, role, path_view_draw_chord);
}
