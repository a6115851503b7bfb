#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "gfx/canvas_cell.h"

enum {
    ROLES_MAX = 256,
    STIPPLE_ROW = 1, /* of the dots in a cell */
};

struct Canvas {
    Grid *grid;
    Viewport viewport;
    Camera camera;
    const Role *const *bands; /* of the flood */
    size_t band_count;
    const Role *only_band; /* what `bands` points to for a plain flood */
    CanvasCell *cells;     /* row by row */
    size_t capacity;
    const Role *roles[ROLES_MAX]; /* those used in this picture; the first is NULL */
    int role_count;
};

Canvas *canvas_create(void)
{
    return memory_zeroed(1, sizeof(Canvas));
}

void canvas_destroy(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas);
}

void canvas_begin(Canvas *canvas, Grid *grid, Viewport viewport)
{
    const size_t count = (size_t)viewport.area.width * (size_t)viewport.area.height;
    if (canvas->cells == NULL || count > canvas->capacity) {
        canvas->cells = memory_resize(canvas->cells, count, sizeof(CanvasCell));
        canvas->capacity = count;
    }
    memset(canvas->cells, 0, count * sizeof(CanvasCell));
    canvas->grid = grid;
    canvas->viewport = viewport;
    canvas->camera = CAMERA_PLANE;
    canvas->band_count = 0;
    canvas->role_count = 1;
}

/* A lone dot at the rim of a shape, which any block would turn into a spike. One that stands by
 * itself may be a tiny wall, and must be shown. */
static bool is_fringe(const CanvasCell *marks, int column, int width)
{
    return marks->symbol == 0 && marks->dots == 0 && canvas_cell_solid_count(marks) == 1 &&
           ((column > 0 && canvas_cell_solid_count(marks - 1) > 1) ||
            (column + 1 < width && canvas_cell_solid_count(marks + 1) > 1));
}

void canvas_finish(const Canvas *canvas)
{
    static const CanvasCell untouched;
    const Area area = canvas->viewport.area;
    const CanvasCell *marks = canvas->cells;
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++, marks++) {
            if (memcmp(marks, &untouched, sizeof untouched) != 0 &&
                !is_fringe(marks, column - area.column, area.width)) {
                canvas_cell_show(marks, canvas->roles, canvas->grid, column, row);
            }
        }
    }
    for (int row = 0; canvas->band_count > 0 && row < area.height; row++) {
        grid_flood(canvas->grid, (Area){area.column, area.row + row, area.width, 1},
                   canvas->bands[(size_t)row * canvas->band_count / (size_t)area.height]);
    }
}

void canvas_flood(Canvas *canvas, const Role *role)
{
    canvas->only_band = role;
    canvas_flood_bands(canvas, &canvas->only_band, 1);
}

void canvas_flood_bands(Canvas *canvas, const Role *const *bands, size_t count)
{
    canvas->bands = bands;
    canvas->band_count = count;
}

void canvas_aim(Canvas *canvas, Camera camera)
{
    canvas->camera = camera;
}

Camera canvas_camera(const Canvas *canvas)
{
    return canvas->camera;
}

const Look *canvas_look(const Canvas *canvas)
{
    return &canvas->grid->look;
}

bool canvas_shows_dots(const Canvas *canvas)
{
    return canvas_look(canvas)->glyphs == GLYPHS_BRAILLE;
}

bool canvas_shows_solids(const Canvas *canvas)
{
    return canvas_look(canvas)->glyphs != GLYPHS_ASCII;
}

bool canvas_shows_faint_shapes(const Canvas *canvas)
{
    return canvas_look(canvas)->glyphs != GLYPHS_BLOCKS;
}

bool canvas_shows_colour(const Canvas *canvas)
{
    return canvas_look(canvas)->theme != THEME_MONO;
}

bool canvas_shows_paint(const Canvas *canvas)
{
    return canvas_look(canvas)->has_palette && canvas_shows_solids(canvas);
}

bool canvas_shows_scenery(const Canvas *canvas)
{
    return canvas_look(canvas)->cutback < CUTBACK_SCENERY;
}

bool canvas_shows_motion(const Canvas *canvas)
{
    return !canvas_look(canvas)->reduces_motion && canvas_look(canvas)->cutback < CUTBACK_PARTICLES;
}

double canvas_scale(const Canvas *canvas)
{
    return canvas->viewport.scale * canvas->camera.zoom;
}

Vector canvas_cell_size(const Canvas *canvas)
{
    return canvas_cells_from(canvas, (Vector){0, 0}, 1, 1);
}

Vector canvas_cells_from(const Canvas *canvas, Vector point, double columns, double rows)
{
    const Vector dots = {columns * CELL_DOTS_ACROSS, rows * CELL_DOTS_DOWN};
    return vector_advance(point, dots, 1 / canvas_scale(canvas));
}

Vector canvas_size(const Canvas *canvas)
{
    const Area area = canvas->viewport.area;
    return (Vector){area.width * CELL_DOTS_ACROSS, area.height * CELL_DOTS_DOWN};
}

Vector canvas_to_dots(const Canvas *canvas, Vector point)
{
    return vector_scale(vector_subtract(point, canvas->camera.corner), canvas_scale(canvas));
}

Vector canvas_snap(const Canvas *canvas, Vector point)
{
    const Vector dots = canvas_to_dots(canvas, point);
    const Vector off = {real_wrap(dots.x, CELL_DOTS_ACROSS) - CELL_DOTS_ACROSS / 2.0,
                        real_wrap(dots.y, CELL_DOTS_DOWN) - CELL_DOTS_DOWN / 2.0};
    return vector_advance(point, off, -1 / canvas_scale(canvas));
}

/* The search runs backward because a shape asks for one role many times over. */
static RoleSlot slot_of(Canvas *canvas, const Role *role)
{
    for (int slot = canvas->role_count - 1; slot >= 0; slot--) {
        if (canvas->roles[slot] == role) {
            return (RoleSlot)slot;
        }
    }
    if (canvas->role_count < ROLES_MAX) {
        canvas->roles[canvas->role_count++] = role;
    }
    return (RoleSlot)(canvas->role_count - 1);
}

static CanvasCell *cell_at(const Canvas *canvas, int column, int row)
{
    return &canvas->cells[(size_t)row * (size_t)canvas->viewport.area.width + (size_t)column];
}

static const Role *foremost_role(const Canvas *canvas, const CanvasCell *marks)
{
    const Role *foremost =
        marks->symbol != 0 || marks->dots != 0 ? canvas->roles[marks->ink] : NULL;
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        const Role *const role = canvas->roles[marks->solid[dot]];
        foremost = role_prominence(role) > role_prominence(foremost) ? role : foremost;
    }
    return foremost;
}

const Role *canvas_role_at(const Canvas *canvas, int column, int row)
{
    const Area area = canvas->viewport.area;
    return area_contains(area, column, row)
               ? foremost_role(canvas, cell_at(canvas, column - area.column, row - area.row))
               : NULL;
}

const Role *canvas_role_under(const Canvas *canvas, Vector point)
{
    const Area area = canvas->viewport.area;
    const Vector dots = canvas_to_dots(canvas, point);
    return canvas_role_at(canvas, area.column + (int)real_floor(dots.x / CELL_DOTS_ACROSS),
                          area.row + (int)real_floor(dots.y / CELL_DOTS_DOWN));
}

static bool keeps_out_sparks(const Canvas *canvas, const CanvasCell *marks, RoleSlot slot)
{
    const Role *const role = foremost_role(canvas, marks);
    return role != NULL && role != canvas->roles[slot] && role->weight == WEIGHT_BOLD;
}

/* A faint symbol is only texture, and a line should not have gaps where it crosses one. */
static bool yields_to_dots(const Canvas *canvas, const CanvasCell *marks)
{
    const Role *const ink = canvas->roles[marks->ink];
    return marks->symbol == 0 ||
           (ink != NULL && ink->weight >= WEIGHT_FAINT && marks->attributes == 0);
}

/* Marks dots `first` to `last`, which lie in one row of the cell. */
static void mark_dots(const Canvas *canvas, CanvasCell *marks, int first, int last, Medium medium,
                      RoleSlot slot)
{
    const DotMask dots = (DotMask)(1U << first | 1U << last);
    if (medium == MEDIUM_SOLID) {
        marks->solid[first] = marks->solid[last] = slot;
        marks->symbol = 0;
        marks->dots = marks->ink = marks->paper = marks->attributes = 0;
    } else if (medium == MEDIUM_DOT_ERASER) {
        marks->dots &= (DotMask)~dots;
    } else if (medium == MEDIUM_ERASER) {
        marks->solid[first] = marks->solid[last] = 0;
        marks->dots &= (DotMask)~dots;
    } else if (yields_to_dots(canvas, marks) &&
               (medium != MEDIUM_SPARKS || !keeps_out_sparks(canvas, marks, slot))) {
        marks->symbol = 0;
        marks->dots |= dots;
        marks->ink = slot;
    }
}

void canvas_span(Canvas *canvas, int left, int right, int y, Brush brush)
{
    const Area area = canvas->viewport.area;
    left = int_max(left, 0);
    right = int_min(right, area.width * CELL_DOTS_ACROSS - 1);
    const bool is_stipple = brush.medium == MEDIUM_STIPPLE;
    if (y < 0 || y >= area.height * CELL_DOTS_DOWN || left > right ||
        (is_stipple && y % CELL_DOTS_DOWN != STIPPLE_ROW)) {
        return;
    }
    const RoleSlot slot = slot_of(canvas, brush.role);
    const int row = y / CELL_DOTS_DOWN;
    const int row_start = y % CELL_DOTS_DOWN * CELL_DOTS_ACROSS;
    CanvasCell *const cells = cell_at(canvas, 0, row);
    for (int column = left / CELL_DOTS_ACROSS; column <= right / CELL_DOTS_ACROSS; column++) {
        const int x = column * CELL_DOTS_ACROSS;
        const int first = row_start + (x < left);
        if (!is_stipple) {
            mark_dots(canvas, &cells[column], first, row_start + (x < right), brush.medium, slot);
        } else if (x >= left && (column + row) % 2 == 0) {
            /* One dot in every other cell, staggered by row. */
            mark_dots(canvas, &cells[column], first, first, brush.medium, slot);
        }
    }
}

/* NULL outside the canvas. */
static CanvasCell *cell_holding(const Canvas *canvas, Vector dots)
{
    const Vector size = canvas_size(canvas);
    return dots.x >= 0 && dots.x < size.x && dots.y >= 0 && dots.y < size.y
               ? cell_at(canvas, (int)dots.x / CELL_DOTS_ACROSS, (int)dots.y / CELL_DOTS_DOWN)
               : NULL;
}

static void put_symbol(Canvas *canvas, Vector dots, Glyph glyph, Style style)
{
    CanvasCell *const marks = cell_holding(canvas, dots);
    if (marks == NULL) {
        return;
    }
    marks->symbol = glyph;
    marks->ink = slot_of(canvas, style.ink);
    marks->paper = slot_of(canvas, style.paper);
    marks->attributes = (uint8_t)style.attributes;
}

void canvas_symbol(Canvas *canvas, Vector point, Glyph glyph, Style style)
{
    put_symbol(canvas, canvas_to_dots(canvas, point), glyph, style);
}

void canvas_label(Canvas *canvas, Vector point, const char *text, Style style)
{
    const char *const end = text + strlen(text);
    Vector dots = canvas_to_dots(canvas, point);
    dots.x -= (text_width(text) - 1) * CELL_DOTS_ACROSS / 2.0;
    while (text < end) {
        const Glyph glyph = text_decode(&text, end);
        const bool is_narrow = text_character_width(glyph) == 1 || glyph_stand_in(glyph) != 0;
        put_symbol(canvas, dots, is_narrow ? glyph : '?', style);
        dots.x += CELL_DOTS_ACROSS;
    }
}

bool canvas_label_would_hide(const Canvas *canvas, Vector point, int width)
{
    const Vector middle = canvas_to_dots(canvas, point);
    for (int i = 0; i < width; i++) {
        const double across = (i - (width - 1) / 2.0) * CELL_DOTS_ACROSS;
        const CanvasCell *const marks = cell_holding(canvas, (Vector){middle.x + across, middle.y});
        if (marks != NULL && marks->symbol != 0 &&
            (marks->attributes & (ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE)) != 0) {
            return true;
        }
    }
    return false;
}
