/* Scores over time as a chart of bars, in lines of braille that can be drawn or printed. */
#ifndef SWERVE_UI_WIDGETS_CHART_H
#define SWERVE_UI_WIDGETS_CHART_H

#include "base/buffer.h"
#include "gfx/look.h"

typedef struct {
    const int *scores; /* the oldest first */
    int count;
    int top;   /* the score that fills its height */
    int width; /* in cells. With more scores than dots across, a bar is the best of several */
    int height;
    GlyphSet glyphs; /* blocks and ASCII take the place of braille */
} Chart;

/* Appends one row of cells, counting from the top, without a newline. */
void chart_write_row(const Chart *chart, int row, Buffer *text);

/* The row in which the bar of `score` would end. */
int chart_row_of(const Chart *chart, int score);

/* The cells across that its bars take. */
int chart_used_width(const Chart *chart);

#endif
