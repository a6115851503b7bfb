/* A picture at dot resolution, two by four to a cell, that becomes cells in any glyph set.
 *
 * It takes three kinds of mark. Solids are shown in block elements; dots in braille; symbols and
 * labels as themselves. A cell can show only one glyph in two colours, so order matters: a solid
 * hides the earlier dots and symbol of any cell that it touches, while later dots and symbols
 * replace the cell's blocks and keep the solid as their paper if it covers most of the cell.
 * Dots never replace a symbol, unless that is a faint one.
 *
 * The look may give solids a finer finish, from the same shapes. A drawing cannot tell
 * which, but only how small a detail will show.
 *
 * Positions are in plane units unless a camera is set. The plane may be shown turned, and a dot
 * need not be square, so whatever depends on the screen's own axes goes through the functions here.
 * paint.h has the shapes, and words.h the text that must be read. */
#ifndef SWERVE_GFX_CANVAS_H
#define SWERVE_GFX_CANVAS_H

#include <stdbool.h>

#include "gfx/region.h"
#include "gfx/viewport.h"

typedef struct Canvas Canvas;

typedef enum {
    MEDIUM_DOTS,    /* fine lines, and fills that move smoothly */
    MEDIUM_STIPPLE, /* a sparse, even fill of dots */
    MEDIUM_SPARKS,  /* dots that keep out of any cell in which something bold is drawn */
    MEDIUM_SOLID,
    MEDIUM_DOT_ERASER, /* removes dots alone */
    MEDIUM_CLEARING,   /* removes dots and symbols, to make room for a figure of dots */
    MEDIUM_ERASER,     /* removes dots and solids */
} Medium;

typedef struct {
    Medium medium;
    const Role *role; /* must outlive the frame; NULL for an eraser */
} Brush;

/* Shows a world that is larger than the plane. */
typedef struct {
    Vector corner; /* the world point at the plane's origin */
    double zoom;   /* plane units to a world unit */
} Camera;

#define CAMERA_PLANE ((Camera){{0, 0}, 1})

static inline Brush brush_dots(const Role *role)
{
    return (Brush){MEDIUM_DOTS, role};
}

static inline Brush brush_stipple(const Role *role)
{
    return (Brush){MEDIUM_STIPPLE, role};
}

static inline Brush brush_sparks(const Role *role)
{
    return (Brush){MEDIUM_SPARKS, role};
}

static inline Brush brush_solid(const Role *role)
{
    return (Brush){MEDIUM_SOLID, role};
}

static inline Brush brush_dot_eraser(void)
{
    return (Brush){MEDIUM_DOT_ERASER, NULL};
}

static inline Brush brush_clearing(void)
{
    return (Brush){MEDIUM_CLEARING, NULL};
}

static inline Brush brush_eraser(void)
{
    return (Brush){MEDIUM_ERASER, NULL};
}

Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/* Starts an empty picture that will cover `viewport` on `grid`. A picture allocates only when it is
 * larger, or in a fine finish holds more solids, than any before. */
void canvas_begin(Canvas *canvas, Grid *grid, Viewport viewport);

/* Writes the picture to the grid. Cells that it never touched are left alone. */
void canvas_finish(Canvas *canvas);

/* Makes `role` the background of the whole picture, where there is a palette. Unlike a solid, it
 * takes neither of a cell's two colours from what is drawn, and the eraser leaves it. */
void canvas_flood(Canvas *canvas, const Role *role);

/* The same with `count` level bands of equal height, from the top down. Rows of cells are never
 * split. `bands` must outlive the frame. */
void canvas_flood_bands(Canvas *canvas, const Role *const *bands, size_t count);

/* The most prominent role that is drawn in a cell of the grid, floods aside; NULL if none is. */
const Role *canvas_role_at(const Canvas *canvas, int column, int row);

/* The same for the cell that holds `point`. */
const Role *canvas_role_under(const Canvas *canvas, Vector point);

/* Applies `camera` to whatever is drawn next. */
void canvas_aim(Canvas *canvas, Camera camera);

/* The camera, moved by whole cells, under which `point` is at the same share of the picture as of
 * the plane. It differs from CAMERA_PLANE only where the viewport has another shape. */
Camera canvas_camera_keeping(const Canvas *canvas, Vector point);

/* Makes what is drawn next stand upright, in plane units from the picture's corner, until the next
 * canvas_aim. Returns the picture's width and height in them. */
Vector canvas_aim_upright(Canvas *canvas);

Camera canvas_camera(const Canvas *canvas);

/* What the picture shows, in the camera's units. */
Box canvas_view(const Canvas *canvas);

const Look *canvas_look(const Canvas *canvas);

/* Whether single dots can be shown. */
bool canvas_shows_dots(const Canvas *canvas);

/* Whether a solid is an area of colour, rather than letters that suggest one. */
bool canvas_shows_solids(const Canvas *canvas);

/* Whether faint dots lie close enough together to make a line or a shape. */
bool canvas_shows_faint_shapes(const Canvas *canvas);

/* Whether there are colours, if only eight. */
bool canvas_shows_colour(const Canvas *canvas);

/* Whether solids can be told apart by their colours alone. */
bool canvas_shows_paint(const Canvas *canvas);

/* Whether to draw far scenery, which a thin link goes without. */
bool canvas_shows_scenery(const Canvas *canvas);

/* Whether to draw sparks, ripples and other small motion that is only decoration. */
bool canvas_shows_motion(const Canvas *canvas);

/* Whether to move all but the player by whole cells or so, which a very thin link needs. */
bool canvas_takes_long_steps(const Canvas *canvas);

/* Dots across the screen to a unit, under the camera. */
double canvas_scale(const Canvas *canvas);

/* In how many steps to a dot a solid can move or grow. A small shape that blocks would turn into a
 * blot is as clear as one this many times larger. */
double canvas_fineness(const Canvas *canvas);

/* Whether that is more than one, so that a small solid keeps its true shape. */
bool canvas_shows_curves(const Canvas *canvas);

/* How far a cell reaches along x and y, in the camera's units. */
Vector canvas_cell_size(const Canvas *canvas);

/* Whether the plane is shown turned a quarter, with its top on the left. */
bool canvas_is_turned(const Canvas *canvas);

/* Which way something that faces `way` points on the screen. */
Vector canvas_way(const Canvas *canvas, Vector way);
Octant canvas_octant(const Canvas *canvas, Octant octant);

/* The arrow that shows `heading`, in radians, on the screen. */
Glyph canvas_arrow(const Canvas *canvas, double heading);

/* The point that is `columns` right of `point` on the screen, and `rows` below it. */
Vector canvas_cells_from(const Canvas *canvas, Vector point, double columns, double rows);

/* The picture's width and height, in dots. */
Vector canvas_size(const Canvas *canvas);

/* Where `point` falls, in dots from the picture's corner; and the reverse. */
Vector canvas_to_dots(const Canvas *canvas, Vector point);
Vector canvas_from_dots(const Canvas *canvas, Vector dots);

/* The point that lies `across` the screen's picture and `down` it, both as shares. */
Vector canvas_spot(const Canvas *canvas, double across, double down);

/* The nearest point that is a whole number of `step`s, in dots, from the picture's corner. */
Vector canvas_align(const Canvas *canvas, Vector point, Vector step);

/* The same for a solid, whose steps are shorter by canvas_fineness. */
Vector canvas_align_solid(const Canvas *canvas, Vector point, Vector step);

/* The middle of the cell that holds `point`: a small shape put there is always the same. */
Vector canvas_snap(const Canvas *canvas, Vector point);

/* Marks what lies inside `region`, which is given in dots. */
void canvas_fill(Canvas *canvas, const Region *region, Brush brush);

/* Marks one dot, which may lie outside. A fine finish leaves it out if it is solid. */
void canvas_dot(Canvas *canvas, int x, int y, Brush brush);

/* Marks `region` if the brush is solid and the canvas shows curves; otherwise does nothing. */
void canvas_refine(Canvas *canvas, const Region *region, Brush brush);

/* Puts one narrow glyph, or its stand-in, in the cell that holds `point`. */
void canvas_symbol(Canvas *canvas, Vector point, Glyph glyph, Style style);

/* Centres a short text on `point`. */
void canvas_label(Canvas *canvas, Vector point, const char *text, Style style);

typedef enum {
    HIDDEN_SCENE,
    HIDDEN_TOKEN, /* the player, or a symbol that is bold or reversed */
    HIDDEN_WORDS, /* something that is kept on top */
} Hidden;

/* The worst that a label `width` cells wide at `point` would hide. */
Hidden canvas_label_hides(const Canvas *canvas, Vector point, int width);

#endif
