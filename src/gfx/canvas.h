/* A picture at dot resolution, two by four to a cell, that becomes cells in any glyph set.
 *
 * It takes three kinds of mark. Solids are shown in block elements; dots in braille; symbols and
 * labels as themselves. A cell can show only one glyph in two colours, so order matters: a solid
 * hides the earlier dots and symbol of any cell that it touches, while later dots and symbols
 * replace the cell's blocks and keep the solid as their paper if it covers most of the cell.
 * Dots never replace a symbol, unless that is a faint one.
 *
 * Positions are in plane units unless a camera is set. paint.h has the shapes. */
#ifndef SWERVE_GFX_CANVAS_H
#define SWERVE_GFX_CANVAS_H

#include <stdbool.h>

#include "core/vector.h"
#include "gfx/grid.h"

/* Where the plane lies on the screen: scaled uniformly, centred, and aligned to cells. */
typedef struct {
    Area area;    /* the cells that the plane covers; its corner is the plane's origin */
    double scale; /* dots to a unit */
} Viewport;

/* The largest plane that fits in `room`. */
Viewport viewport_fit(Area room);

/* The same for a picture that is `size` units across and down. */
Viewport viewport_fit_shape(Area room, Vector size);

/* The point of the plane at the centre of a cell, which may lie outside it. */
Vector viewport_point(Viewport viewport, int column, int row);

/* The size of a cell, in units. */
Vector viewport_cell_size(Viewport viewport);

typedef struct Canvas Canvas;

typedef enum {
    MEDIUM_DOTS,    /* fine lines, and fills that move smoothly */
    MEDIUM_STIPPLE, /* a sparse, even fill of dots */
    MEDIUM_SPARKS,  /* dots that keep out of any cell in which something bold is drawn */
    MEDIUM_SOLID,
    MEDIUM_DOT_ERASER, /* removes dots alone */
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

static inline Brush brush_eraser(void)
{
    return (Brush){MEDIUM_ERASER, NULL};
}

Canvas *canvas_create(void);
void canvas_destroy(Canvas *canvas);

/* Starts an empty picture that will cover `viewport` on `grid`. It allocates only when the
 * viewport is larger than any before. */
void canvas_begin(Canvas *canvas, Grid *grid, Viewport viewport);

/* Writes the picture to the grid. Cells that it never touched are left alone. */
void canvas_finish(const Canvas *canvas);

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

Camera canvas_camera(const Canvas *canvas);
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

/* Dots to a unit, under the camera. */
double canvas_scale(const Canvas *canvas);

/* The width and height of a cell, in the camera's units. */
Vector canvas_cell_size(const Canvas *canvas);

/* The point that is `columns` and `rows` of cells away from `point`. */
Vector canvas_cells_from(const Canvas *canvas, Vector point, double columns, double rows);

/* The picture's width and height, in dots. */
Vector canvas_size(const Canvas *canvas);

/* Where `point` falls, in dots from the picture's corner. */
Vector canvas_to_dots(const Canvas *canvas, Vector point);

/* The middle of the cell that holds `point`: a small shape put there is always the same. */
Vector canvas_snap(const Canvas *canvas, Vector point);

/* Marks the dots of row `y` from `left` to `right`, both included. Any may lie outside. */
void canvas_span(Canvas *canvas, int left, int right, int y, Brush brush);

/* Puts one narrow glyph, or its stand-in, in the cell that holds `point`. */
void canvas_symbol(Canvas *canvas, Vector point, Glyph glyph, Style style);

/* Centres a short text of narrow glyphs on `point`. */
void canvas_label(Canvas *canvas, Vector point, const char *text, Style style);

/* Whether a label `width` cells wide at `point` would cover a symbol that is bold or reversed. */
bool canvas_label_would_hide(const Canvas *canvas, Vector point, int width);

#endif
