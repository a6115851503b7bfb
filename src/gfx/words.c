#include "gfx/words.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"

enum {
    ROWS_TRIED = 13, /* the one that is wanted, and six on each side */
    LINES_MAX = 4,
    LINE_SIZE = 256,
};

typedef struct {
    char text[LINES_MAX][LINE_SIZE];
    int count;
    int width; /* of the widest */
} WordLines;

/* Breaks `text` at spaces into lines of at most `width` cells. */
static void break_into_lines(WordLines *lines, const char *text, int width)
{
    for (lines->count = lines->width = 0; *text != '\0' && lines->count < LINES_MAX;) {
        char *const line = lines->text[lines->count++];
        text_format(line, LINE_SIZE, "%s", text);
        for (char *space = strrchr(line, ' ');
             text_width(line) > width && space != NULL && space > line;
             space = strrchr(line, ' ')) {
            *space = '\0';
        }
        text += strlen(line);
        text += strspn(text, " ");
        lines->width = int_max(lines->width, text_width(line));
    }
}

/* The point at the middle of a row of cells. */
static Vector middle_of(const Canvas *canvas, int column, int row, int width)
{
    return canvas_from_dots(
        canvas, (Vector){(column + width / 2.0) * CELL_DOTS_ACROSS, (row + 0.5) * CELL_DOTS_DOWN});
}

static Hidden hidden_by(const Canvas *canvas, Area cells)
{
    Hidden worst = HIDDEN_SCENE;
    for (int row = cells.row; row < cells.row + cells.height; row++) {
        const Hidden hidden = canvas_label_hides(
            canvas, middle_of(canvas, cells.column, row, cells.width), cells.width);
        worst = hidden > worst ? hidden : worst;
    }
    return worst;
}

/* Moves `*cells` to the nearest row on which they hide the least, and returns what that is. */
static Hidden find_row(const Canvas *canvas, int rows, Area *cells)
{
    const Area wanted = *cells;
    Hidden least = HIDDEN_WORDS;
    for (int i = 0; i < ROWS_TRIED && least > HIDDEN_SCENE; i++) {
        Area tried = wanted;
        tried.row += i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        const bool fits = tried.row >= 0 && tried.row + tried.height <= rows;
        const Hidden hidden = fits ? hidden_by(canvas, tried) : HIDDEN_WORDS;
        if (hidden < least) {
            least = hidden;
            *cells = tried;
        }
    }
    return least;
}

/* The first of `length` cells centred on `middle`, held among the first `limit`. */
static int centred(double middle, int length, int limit)
{
    return (int)real_clamp(middle - (length - 1) / 2.0, 0, int_max(limit - length, 0));
}

void words_write(Canvas *canvas, Vector point, const char *text, Style style)
{
    const Vector size = canvas_size(canvas);
    const int columns = (int)size.x / CELL_DOTS_ACROSS;
    const int rows = (int)size.y / CELL_DOTS_DOWN;
    WordLines lines;
    break_into_lines(&lines, text, columns);

    const Vector dots = canvas_to_dots(canvas, point);
    Area cells = {centred(dots.x / CELL_DOTS_ACROSS, lines.width, columns),
                  centred(dots.y / CELL_DOTS_DOWN, lines.count, rows), lines.width, lines.count};
    if (lines.width > columns || find_row(canvas, rows, &cells) == HIDDEN_WORDS) {
        return;
    }
    style.attributes |= ATTRIBUTE_ON_TOP;
    for (int i = 0; i < lines.count; i++) {
        const int width = text_width(lines.text[i]);
        const int column = cells.column + (cells.width - width) / 2;
        canvas_label(canvas, middle_of(canvas, column, cells.row + i, width), lines.text[i], style);
    }
}
