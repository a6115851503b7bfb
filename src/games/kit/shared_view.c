#include "games/kit/shared_view.h"

#include "base/text.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"
#include "gfx/words.h"

#define CHORD_LENGTH 2.5 /* units; a path is drawn as straight lines of about this at most */

typedef void ChordPainter(Canvas *canvas, Vector from, Vector to, const Role *role);

/* Each faces east, south-east and south, round the cell of the glyph. */
/* clang-format off */
static const Sprite DARTS[] = {
    {2,
     {"##        ",
      " #####    ",
      "  ########",
      "  ########",
      " #####    ",
      "##        "}},
    {2,
     {"       #  ",
      "     ###  ",
      "    ####  ",
      "  ######  ",
      "########  ",
      "          "}},
    {2,
     {" #      # ",
      " ######## ",
      "  ######  ",
      "   ####   ",
      "    ##    ",
      "          "}},
};
static const Sprite TINY_DARTS[] = {
    {2,
     {"###   ",
      " #####",
      " #####",
      "###   "}},
    {2,
     {"     #",
      "  ####",
      "  ####",
      "######"}},
    {2,
     {"##  ##",
      " #### ",
      " #### ",
      "  ##  "}},
};
/* clang-format on */

enum {
    NAME_SIZE = 11 /* bytes: more would hide the game */
};

const Role *ghost_role(Ghost ghost)
{
    static const Role ROLE_GHOST = {147, 98, HUE_MAGENTA, WEIGHT_NORMAL, '.'};
    return ghost.role != NULL ? ghost.role : &ROLE_GHOST;
}

void ghost_name_draw(Canvas *canvas, Vector at, double gap, Ghost ghost)
{
    char start[NAME_SIZE];
    text_format(start, sizeof start, "%s", ghost.name);
    const double half = text_width(start) / 2.0;
    const double columns = gap * canvas_scale(canvas) / CELL_DOTS_ACROSS + half;
    const bool has_room = canvas_to_dots(canvas, at).x / CELL_DOTS_ACROSS >= columns + half;
    words_write(canvas, canvas_cells_from(canvas, at, has_room ? -columns : columns, 0), start,
                (Style){.ink = ghost_role(ghost)});
}

void dart_sprite_paint(Canvas *canvas, Vector at, Octant octant, bool is_tiny, const Role *role)
{
    const Vector direction = steer_direction(canvas_octant(canvas, octant));
    const Vector way = {real_round(direction.x), real_round(direction.y)};
    const Sprite *const darts = is_tiny ? TINY_DARTS : DARTS;
    const Sprite *const dart = &darts[way.y == 0 ? 0 : way.x == 0 ? 2 : 1];
    sprite_paint(canvas, dart, canvas_snap(canvas, at), way, brush_solid(role));
}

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
    const Vector way = vector_subtract(canvas_to_dots(canvas, to), canvas_to_dots(canvas, from));
    const bool is_steep = fabs(way.y) > fabs(way.x);
    const Vector side =
        canvas_cells_from(canvas, (Vector){0, 0}, is_steep ? 0.5 / CELL_DOTS_ACROSS : 0,
                          is_steep ? 0 : 0.5 / CELL_DOTS_DOWN);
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
