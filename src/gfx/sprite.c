#include "gfx/sprite.h"

#include <string.h>

#include "core/scalar.h"
#include "gfx/paint.h"

const Role ROLE_EYE = {15, 231, HUE_PLAIN, WEIGHT_BOLD, ' '};
const Role ROLE_PUPIL = {16, 16, HUE_PLAIN, WEIGHT_BOLD, 'o'};

static Vector size_of(const Sprite *sprite)
{
    int count = 1;
    while (count < SPRITE_ROWS_MAX && sprite->rows[count] != NULL) {
        count++;
    }
    return (Vector){(double)strlen(sprite->rows[0]), count * sprite->row_height};
}

/* The sprite's rows run along `east` on the screen, and follow one another along `south`. */
static void paint_along(Canvas *canvas, const Sprite *sprite, Vector point, Vector east,
                        Vector south, Brush brush)
{
    const Vector size = size_of(sprite);
    const int height = sprite->row_height;
    const Vector diagonal = vector_advance(vector_scale(east, size.x), south, size.y);
    const Vector wanted = vector_advance(canvas_to_dots(canvas, point), diagonal, -0.5);
    const Vector corner = {real_round(wanted.x), height * real_round(wanted.y / height)};
    const Vector half = {east.x != 0 ? 0.5 : height / 2.0, east.x != 0 ? height / 2.0 : 0.5};
    for (int row = 0; row * height < size.y; row++) {
        const Vector start = vector_advance(corner, south, (row + 0.5) * height);
        for (int column = 0; column < size.x; column++) {
            const char mark = sprite->rows[row][column];
            if (mark != ' ') {
                const Vector middle = vector_advance(start, east, column + 0.5);
                const Region dots =
                    region_box(vector_subtract(middle, half), vector_add(middle, half));
                canvas_fill(canvas, &dots, mark == 'o' ? brush_eraser() : brush);
            }
        }
    }
}

static Vector east_of(Vector facing)
{
    return (Vector){facing.x < 0 ? -1 : 1, 0};
}

static Vector south_of(Vector facing)
{
    return (Vector){0, facing.y < 0 ? -1 : 1};
}

void sprite_paint(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush)
{
    paint_along(canvas, sprite, point, east_of(facing), south_of(facing), brush);
}

void sprite_lay(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush)
{
    paint_along(canvas, sprite, point, canvas_way(canvas, east_of(facing)),
                canvas_way(canvas, south_of(facing)), brush);
}

static void draw_round_eye(Canvas *canvas, Vector point, double radius, bool is_dead)
{
    const Brush black = brush_solid(&ROLE_PUPIL);
    paint_disc(canvas, point, radius, brush_solid(&ROLE_EYE));
    if (!is_dead) {
        paint_ellipse(canvas, point, (Vector){0.55 * radius, 0.55 * radius}, (Vector){1, 0}, black);
    }
    for (int side = -1; side <= 1 && is_dead; side += 2) {
        paint_ellipse(canvas, point, (Vector){0.9 * radius, 0.2 * radius},
                      vector_unit((Vector){1, side}), black);
    }
}

void sprite_eye(Canvas *canvas, Vector point, double radius, bool is_dead)
{
    if (canvas_shows_curves(canvas)) {
        draw_round_eye(canvas, point, radius, is_dead);
        return;
    }
    const bool has_white = canvas_look(canvas)->has_palette;
    canvas_symbol(canvas, point, is_dead ? U'×' : U'●',
                  has_white ? (Style){&ROLE_PUPIL, &ROLE_EYE, 0} : (Style){0});
}
