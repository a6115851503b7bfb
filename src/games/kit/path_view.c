#include "games/kit/path_view.h"

#include "core/scalar.h"
#include "gfx/paint.h"

#define CHORD_LENGTH 2.5 /* units; a path is drawn as straight lines of about this at most */

/* The chords lie in the same places whatever the range, so that dots never shimmer as it moves. */
void path_view_draw(Canvas *canvas, const Path *path, double from, double to, const Role *role)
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
            paint_line(canvas, previous, point, brush_dots(role));
            previous = point;
        }
    }
}
