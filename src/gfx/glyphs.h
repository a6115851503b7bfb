/* Which character shows a pattern of dots, or stands in for a symbol, in each glyph set. */
#ifndef SWERVE_GFX_GLYPHS_H
#define SWERVE_GFX_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

#include "core/steer.h"

/* A Unicode character. */
typedef uint32_t Glyph;

enum {
    CELL_DOTS_ACROSS = 2,
    CELL_DOTS_DOWN = 4,
    CELL_DOTS = CELL_DOTS_ACROSS * CELL_DOTS_DOWN,
};

/* A cell's dots in reading order: bit `2 * y + x`. */
typedef uint8_t DotMask;
enum {
    DOTS_ALL = 0xFF
};

/* A block element; when `is_inverse`, it is the unpainted part that matches the dots. */
typedef struct {
    Glyph glyph;
    bool is_inverse;
} Block;

/* The blocks that fill quarters of a cell, by a bit for each quarter in reading order. */
#define QUADRANT_GLYPHS U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"

/* How many bits are set in a DotMask, or in a mask of finer samples. */
static inline int glyph_dot_count(uint64_t dots)
{
    dots -= dots >> 1 & UINT64_C(0x5555555555555555);
    dots = (dots & UINT64_C(0x3333333333333333)) + (dots >> 2 & UINT64_C(0x3333333333333333));
    dots = (dots + (dots >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int)(dots * UINT64_C(0x0101010101010101) >> 56);
}

/* Braille with exactly these dots. */
Glyph glyph_braille(DotMask dots);

/* The quadrant block that covers every one of the dots. */
Glyph glyph_quadrants(DotMask dots);

/* The block element nearest in shape. It is never blank unless `dots` is. */
Block glyph_block(DotMask dots);

/* The ASCII character that best suggests the dots as part of a line. */
Glyph glyph_sketch(DotMask dots);

/* The arrow that points to `octant`. */
Glyph glyph_arrow(Octant octant);

/* The ASCII stand-in for one of the game's symbols, or 0 if `glyph` is not among them. */
Glyph glyph_stand_in(Glyph glyph);

#endif
