/* A filter over the game's smoother, for scoring it against real strokes.
 *
 * Each line of input is a stroke: the `x,y` centres, in dots, of the 2x4 cells that a terminal
 * reported. Each line of output is its path in the same form, with points 0.2 dots apart. */
#include "core/smooth.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CELL ((Vector){2, 4})
#define OUTPUT_SPACING 0.2

static bool read_stroke(const char *line, Stroke *stroke)
{
    stroke_clear(stroke);
    for (;;) {
        char *end;
        const double x = strtod(line, &end);
        if (end == line) {
            return line[strspn(line, " \t\r\n")] == '\0';
        }
        if (*end != ',') {
            return false;
        }
        line = end + 1;
        const double y = strtod(line, &end);
        if (end == line || !isfinite(x + y) || !stroke_add(stroke, (Vector){x, y}, CELL)) {
            return false;
        }
        line = end;
    }
}

static void print_path(const Path *path)
{
    const int steps = (int)(path_length(path) / OUTPUT_SPACING) + 1;
    for (int i = 0; i <= steps; i++) {
        const Vector at = path_point_at(path, path_length(path) * i / steps);
        printf("%.4f,%.4f%c", at.x, at.y, i < steps ? ' ' : '\n');
    }
}

int main(void)
{
    Stroke stroke;
    Path path;
    char *line = NULL;
    size_t size = 0;
    int status = EXIT_SUCCESS;
    for (int number = 1; getline(&line, &size, stdin) >= 0; number++) {
        if (!read_stroke(line, &stroke)) {
            fprintf(stderr, "smooth: line %d: expected up to %d x,y pairs\n", number,
                    STROKE_POINTS_MAX);
            status = EXIT_FAILURE;
            break;
        }
        if (stroke.count == 0) {
            continue;
        }
        path_clear(&path);
        (void)smooth_stroke(&stroke, NULL, &path);
        print_path(&path);
    }
    free(line);
    return status;
}
