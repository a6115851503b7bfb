#include "gfx/sprite.h"

#include <string.h>

#include "core/scalar.h"

const Role ROLE_EYE = {15, 231, HUE_PLAIN, WEIGHT_BOLD, ' '};
const Role ROLE_PUPIL = {16, 16, HUE_PLAIN, WEIGHT_BOLD, 'o'};

static void paint_row(Canvas *canvas, const char *row, int left, int y, bool is_mirrored,
                      Brush brush)
{
    const int width = (int)strlen(row);
    for (int x = 0; x < width; x++) {
        const char mark = row[is_mirrored ? width - 1 - x : x];
        if (mark != ' ') {
            canvas_span(canvas, left + x, left + x, y, mark == 'o' ? brush_eraser() : brush);
        }
    }
}

void sprite_paint(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush)
{
    const int width = (int)strlen(sprite->rows[0]);
    int count = 1;
    while (count < SPRITE_ROWS_MAX && sprite->rows[count] != NULL) {
        count++;
    }
    const int height = sprite->row_height;
    const Vector centre = canvas_to_dots(canvas, point);
    const int left = real_round(centre.x - width / 2.0);
    const int top = height * real_round(centre.y / height - count / 2.0);
    for (int y = 0; y < count * height; y++) {
        const int row = facing.y < 0 ? count - 1 - y / height : y / height;
        paint_row(canvas, sprite->rows[row], left, top + y, facing.x < 0, brush);
    }
}

void sprite_eye(Canvas *canvas, Vector point, bool is_dead)
{
    const bool has_white = canvas_look(canvas)->has_palette;
    canvas_symbol(canvas, point, is_dead ? U'×' : U'●',
                  has_white ? (Style){&ROLE_PUPIL, &ROLE_EYE, 0} : (Style){0});
}
