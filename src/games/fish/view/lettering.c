#include "games/fish/view/lettering.h"

#include <string.h>

static const Cartoon *cartoon_for(const Species *species, double dots)
{
    const Cartoon *cartoon = species->cartoons;
    while (cartoon->rows[0] != NULL && dots >= cartoon->radius_limit) {
        cartoon++;
    }
    return cartoon->rows[0] != NULL ? cartoon : NULL;
}

static char mirrored(char letter)
{
    static const char pairs[] = "<>(){}/\\`'";
    const char *const found = strchr(pairs, letter);
    if (found == NULL) {
        return letter;
    }
    return pairs[(found - pairs) ^ 1];
}

static void draw_letter(Canvas *canvas, Vector at, char letter, const Fish *fish,
                        const Species *species)
{
    const bool is_flesh = letter == '#' || letter == 'o';
    Style style = {species->role, NULL, 0};
    if (species->build == BUILD_SOLID) {
        style = is_flesh ? (Style){species->role, NULL, ATTRIBUTE_REVERSE}
                         : (Style){species->fin_role, NULL, ATTRIBUTE_BOLD};
    }
    if (letter == '#') {
        letter = species->skin;
    }
    canvas_symbol(canvas, at, (Glyph)(fish->faces_west ? mirrored(letter) : letter), style);
}

bool fish_draw_letters(Canvas *canvas, const Fish *fish, const Species *species)
{
    const Cartoon *const cartoon = cartoon_for(species, fish->radius * canvas_scale(canvas));
    if (cartoon == NULL) {
        return false;
    }
    const int width = (int)strlen(cartoon->rows[0]);
    int height = 0;
    while (height < CARTOON_ROWS_MAX && cartoon->rows[height] != NULL) {
        height++;
    }
    const int facing = fish->faces_west ? -1 : 1;
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            const Vector at = canvas_cells_from(
                canvas, fish->at, facing * (column - (width - 1) / 2.0), row - (height - 1) / 2.0);
            const char letter = cartoon->rows[row][column];
            if (letter != ' ') {
                draw_letter(canvas, at, letter, fish, species);
            }
        }
    }
    return true;
}
