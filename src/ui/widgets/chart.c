#include "ui/widgets/chart.h"

#include "base/text.h"
#include "core/scalar.h"
#include "gfx/glyphs.h"

enum {
    PITCH_MAX = 6 /* dots from one bar to the next */
};

/* In dots. Any score above 0 shows. */
static int bar_height(const Chart *chart, int score)
{
    const int64_t dots = (int64_t)chart->height * CELL_DOTS_DOWN;
    const int64_t top = int_max(chart->top, 1);
    return (int)((dots * int_clamp(score, 0, (int)top) + top - 1) / top);
}

/* 0 if there are too many scores for a bar each. */
static int pitch_of(const Chart *chart)
{
    return int_min(chart->width * CELL_DOTS_ACROSS / int_max(chart->count, 1), PITCH_MAX);
}

/* The score that a column of dots shows; 0 in a gap. */
static int score_at(const Chart *chart, int x)
{
    const int pitch = pitch_of(chart);
    if (pitch > 0) {
        const bool is_gap = pitch > 1 && x % pitch >= pitch - int_max(pitch / 3, 1);
        return x / pitch < chart->count && !is_gap ? chart->scores[x / pitch] : 0;
    }
    const int64_t dots = (int64_t)chart->width * CELL_DOTS_ACROSS;
    int best = 0;
    for (int64_t i = (int64_t)x * chart->count / dots; i < ((int64_t)x + 1) * chart->count / dots;
         i++) {
        best = int_max(best, chart->scores[i]);
    }
    return best;
}

static Glyph glyph_of(DotMask dots, GlyphSet glyphs)
{
    if (glyphs == GLYPHS_ASCII) {
        return (Glyph) " ..::####"[glyph_dot_count(dots)];
    }
    return glyphs == GLYPHS_BLOCKS ? glyph_quadrants(dots) : glyph_braille(dots);
}

void chart_write_row(const Chart *chart, int row, Buffer *text)
{
    const int dots_below = (chart->height - 1 - row) * CELL_DOTS_DOWN;
    for (int column = 0; column < chart_used_width(chart); column++) {
        unsigned dots = 0;
        for (int x = 0; x < CELL_DOTS_ACROSS; x++) {
            const int lit =
                bar_height(chart, score_at(chart, column * CELL_DOTS_ACROSS + x)) - dots_below;
            for (int y = int_max(CELL_DOTS_DOWN - lit, 0); y < CELL_DOTS_DOWN; y++) {
                dots |= 1U << (CELL_DOTS_ACROSS * y + x);
            }
        }
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(text, bytes, text_encode(glyph_of((DotMask)dots, chart->glyphs), bytes));
    }
}

int chart_row_of(const Chart *chart, int score)
{
    return chart->height - 1 - int_max(bar_height(chart, score) - 1, 0) / CELL_DOTS_DOWN;
}

int chart_used_width(const Chart *chart)
{
    const int pitch = pitch_of(chart);
    return pitch > 0 ? (pitch * chart->count + 1) / CELL_DOTS_ACROSS : chart->width;
}
