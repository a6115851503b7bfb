#include "gfx/glyphs.h"

#include <stddef.h>

#include "base/memory.h"

enum {
    DOTS_LEFT = 0x55,
    DOTS_RIGHT = 0xAA,
    DOTS_INNER = 0x3C, /* the two middle rows */
    DOTS_ROW = 0x03,   /* the top one */
};

Glyph glyph_braille(DotMask dots)
{
    /* Braille numbers its dots down the columns, and got its bottom row last. */
    static const uint8_t bits[CELL_DOTS] = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};
    Glyph pattern = 0;
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        pattern |= dots >> dot & 1 ? bits[dot] : 0U;
    }
    /* Some fonts show the unlit dots of the blank pattern. */
    return pattern == 0 ? ' ' : 0x2800 + pattern;
}

/* `dots` with every quadrant that it touches filled in. */
static DotMask whole_quadrants(DotMask dots)
{
    const unsigned upper = dots & 0x33U;
    const unsigned lower = dots & 0xCCU;
    return (DotMask)(dots | upper << 2 | lower >> 2);
}

Glyph glyph_quadrants(DotMask dots)
{
    const unsigned whole = whole_quadrants(dots);
    return QUADRANT_GLYPHS[(whole & 0x3) | (whole >> 2 & 0xC)];
}

Block glyph_block(DotMask dots)
{
    /* Quarter-height blocks give level edges the full resolution of the dots. They win ties, which
     * keeps the top and bottom of a curve from growing spikes. */
    static const struct {
        DotMask dots;
        Block block;
    } bands[] = {
        {0xC0, {U'▂', false}}, {0xFC, {U'▆', false}}, {0x03, {U'▆', true}}, {0x3F, {U'▂', true}}};

    /* A lone unlit corner would come out as a notch. */
    const DotMask inner = dots & DOTS_INNER;
    if (inner == DOTS_INNER && glyph_dot_count(dots) == CELL_DOTS - 1) {
        return (Block){U'█', false};
    }
    const DotMask quadrants = whole_quadrants(inner != 0 ? inner : dots);
    const int error = glyph_dot_count(quadrants ^ dots);
    for (size_t i = 0; error > 0 && i < COUNT_OF(bands); i++) {
        if (glyph_dot_count(bands[i].dots ^ dots) <= error) {
            return bands[i].block;
        }
    }
    return (Block){glyph_quadrants(quadrants), false};
}

/* -1, 0 or 1 as the dots of one row lie left, on both sides, or right. */
static int side_of_row(DotMask dots, int row)
{
    const int pair = dots >> 2 * row & DOTS_ROW;
    return (pair >> 1) - (pair & 1);
}

Glyph glyph_sketch(DotMask dots)
{
    if (dots == 0) {
        return ' ';
    }
    int top = 0;
    int bottom = CELL_DOTS_DOWN - 1;
    while ((dots >> 2 * top & DOTS_ROW) == 0) {
        top++;
    }
    while ((dots >> 2 * bottom & DOTS_ROW) == 0) {
        bottom--;
    }

    const bool is_wide = (dots & DOTS_LEFT) != 0 && (dots & DOTS_RIGHT) != 0;
    if (bottom - top < 2) {
        return (Glyph)(is_wide ? "\"\"---__" : "'''....")[top + bottom];
    }
    if (glyph_dot_count(dots) >= 6) {
        return '*';
    }
    const int lean = side_of_row(dots, bottom) - side_of_row(dots, top);
    if (lean == 0) {
        return glyph_dot_count(dots) > 2 ? '|' : ':';
    }
    return lean > 0 ? '\\' : '/';
}

Glyph glyph_arrow(Octant octant)
{
    return U"→↘↓↙←↖↑↗"[octant];
}

Glyph glyph_stand_in(Glyph glyph)
{
    /* In pairs. Only symbols that the common monospaced fonts have belong here. */
    static const Glyph pairs[] = U"→>↘\\↓v↙/←<↖\\↑^↗/▶>◀<▲^▼v▸>◂<▴^▾v‹<›>«<»>"
                                 U"★*☆.●o○o◦.◆*◇+◉@◎O•o·.×x✕X✓+…~°o■#□o▪#±+≡=≈~♥#"
                                 U"─-━=│|┃|╭+╮+╰+╯+┌+┐+└+┘+├+┤+┬+┴+┼+═=║|╱/╲\\–-—-"
                                 U"█#▓#▒%░:▀\"▄_▌|▐|▁_▔-";
    for (const Glyph *pair = pairs; *pair != 0; pair += 2) {
        if (pair[0] == glyph) {
            return pair[1];
        }
    }
    return 0;
}
