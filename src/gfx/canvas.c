#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "gfx/finisher.h"
#include "gfx/straighten.h"

#define PIXEL_FINENESS 8.0 /* a dot is seldom wider, in pixels */

enum {
    STIPPLE_ROW = 1 /* of the dots in a cell */
};

struct Canvas {
    Grid *grid;
    Viewport viewport;
    Viewport aimed; /* what is drawn through: `viewport`, or its upright form */
    Camera camera;
    const Role *const *bands; /* of the flood */
    size_t band_count;
    const Role *only_band; /* what `bands` points to for a plain flood */
    CanvasCell *cells;     /* row by row */
    size_t capacity;
    bool has_wide_symbols;
    Artwork artwork; /* of every picture on the grid */
    Finisher finisher;
};

/* A brush at work. */
typedef struct {
    Canvas *canvas;
    Medium medium;
    RoleSlot slot;
    bool spares_dots; /* that a solid leaves uncovered in its cell, as pixels can */
} Marker;

Canvas *canvas_create(void)
{
    return memory_zeroed(1, sizeof(Canvas));
}

void canvas_destroy(Canvas *canvas)
{
    free(canvas->cells);
    artwork_release(&canvas->artwork);
    finisher_release(&canvas->finisher);
    free(canvas);
}

void canvas_begin(Canvas *canvas, Grid *grid, Viewport viewport)
{
    const size_t count = (size_t)viewport.area.width * (size_t)viewport.area.height;
    canvas->cells = memory_reserve(canvas->cells, &canvas->capacity, count, sizeof(CanvasCell));
    memset(canvas->cells, 0, count * sizeof(CanvasCell));
    canvas->grid = grid;
    canvas->viewport = viewport;
    canvas->band_count = 0;
    canvas->has_wide_symbols = false;
    canvas_aim(canvas, CAMERA_PLANE);
    if (grid->artwork != &canvas->artwork) {
        artwork_clear(&canvas->artwork);
        grid->artwork = &canvas->artwork;
    } else {
        /* It may lie over an earlier picture. */
        const Region all = region_box((Vector){0, 0}, canvas_size(canvas));
        canvas_refine(canvas, &all, brush_eraser());
    }
}

/* A label has put a space after each, which may since have been drawn over. */
static void widen_symbols(const Canvas *canvas)
{
    const Area area = canvas->viewport.area;
    for (int i = 0; i < area.width * area.height; i++) {
        const int column = i % area.width;
        if (canvas->cells[i].symbol != 0) {
            grid_widen(canvas->grid, area.column + column, area.row + i / area.width,
                       column + 1 < area.width && canvas->cells[i + 1].symbol == ' ');
        }
    }
}

void canvas_finish(Canvas *canvas)
{
    const Area area = canvas->viewport.area;
    finisher_show(&canvas->finisher, canvas->cells, canvas->grid, area);
    if (canvas->has_wide_symbols) {
        widen_symbols(canvas);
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
    canvas->aimed = canvas->viewport;
    canvas->camera = camera;
}

Camera canvas_camera_keeping(const Canvas *canvas, Vector point)
{
    const Vector cell = viewport_cell_size(canvas->viewport);
    const Box view = canvas->viewport.view;
    const Vector pan = {point.x * (1 - view.width / PLANE_WIDTH) - view.x,
                        point.y * (1 - view.height / PLANE_HEIGHT) - view.y};
    return (Camera){{cell.x * real_round(pan.x / cell.x), cell.y * real_round(pan.y / cell.y)}, 1};
}

Vector canvas_aim_upright(Canvas *canvas)
{
    const Box view = canvas->viewport.view;
    const Vector size = canvas->viewport.is_turned ? (Vector){view.height, view.width}
                                                   : (Vector){view.width, view.height};
    canvas_aim(canvas, CAMERA_PLANE);
    canvas->aimed.view = (Box){0, 0, size.x, size.y};
    canvas->aimed.is_turned = false;
    return size;
}

Camera canvas_camera(const Canvas *canvas)
{
    return canvas->camera;
}

Box canvas_view(const Canvas *canvas)
{
    const Box view = canvas->aimed.view;
    const Camera camera = canvas->camera;
    return (Box){camera.corner.x + view.x / camera.zoom, camera.corner.y + view.y / camera.zoom,
                 view.width / camera.zoom, view.height / camera.zoom};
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

bool canvas_takes_long_steps(const Canvas *canvas)
{
    return canvas_look(canvas)->cutback >= CUTBACK_STEPS;
}

double canvas_scale(const Canvas *canvas)
{
    return canvas->viewport.scale.x * canvas->camera.zoom;
}

double canvas_fineness(const Canvas *canvas)
{
    return canvas_look(canvas)->finish == FINISH_PIXELS ? PIXEL_FINENESS : 1;
}

bool canvas_shows_curves(const Canvas *canvas)
{
    return canvas_fineness(canvas) > 1;
}

bool canvas_is_turned(const Canvas *canvas)
{
    return canvas->aimed.is_turned;
}

Vector canvas_cell_size(const Canvas *canvas)
{
    return vector_scale(viewport_cell_size(canvas->aimed), 1 / canvas->camera.zoom);
}

Vector canvas_way(const Canvas *canvas, Vector way)
{
    return canvas->aimed.is_turned ? (Vector){way.y, -way.x} : way;
}

Octant canvas_octant(const Canvas *canvas, Octant octant)
{
    return canvas->aimed.is_turned ? (octant + 6) % 8 : octant;
}

Glyph canvas_arrow(const Canvas *canvas, double heading)
{
    return glyph_arrow(canvas_octant(canvas, steer_nearest_octant(heading)));
}

Vector canvas_cells_from(const Canvas *canvas, Vector point, double columns, double rows)
{
    const Vector cells =
        canvas->aimed.is_turned ? (Vector){-rows, columns} : (Vector){columns, rows};
    return vector_add(point, vector_multiply(cells, canvas_cell_size(canvas)));
}

Vector canvas_size(const Canvas *canvas)
{
    const Area area = canvas->viewport.area;
    return (Vector){area.width * CELL_DOTS_ACROSS, area.height * CELL_DOTS_DOWN};
}

Vector canvas_to_dots(const Canvas *canvas, Vector point)
{
    const Camera camera = canvas->camera;
    return viewport_to_dots(&canvas->aimed,
                            vector_scale(vector_subtract(point, camera.corner), camera.zoom));
}

Vector canvas_from_dots(const Canvas *canvas, Vector dots)
{
    return vector_advance(canvas->camera.corner, viewport_from_dots(&canvas->aimed, dots),
                          1 / canvas->camera.zoom);
}

Vector canvas_spot(const Canvas *canvas, double across, double down)
{
    return canvas_from_dots(canvas, vector_multiply(canvas_size(canvas), (Vector){across, down}));
}

Vector canvas_align(const Canvas *canvas, Vector point, Vector step)
{
    const Vector dots = canvas_to_dots(canvas, point);
    return canvas_from_dots(canvas, (Vector){step.x * real_floor(dots.x / step.x + 0.5),
                                             step.y * real_floor(dots.y / step.y + 0.5)});
}

Vector canvas_align_solid(const Canvas *canvas, Vector point, Vector step)
{
    return canvas_align(canvas, point, vector_scale(step, 1 / canvas_fineness(canvas)));
}

Vector canvas_snap(const Canvas *canvas, Vector point)
{
    const Vector dots = canvas_to_dots(canvas, point);
    const Vector middle = {CELL_DOTS_ACROSS * (real_floor(dots.x / CELL_DOTS_ACROSS) + 0.5),
                           CELL_DOTS_DOWN * (real_floor(dots.y / CELL_DOTS_DOWN) + 0.5)};
    return canvas_from_dots(canvas, middle);
}

static CanvasCell *cell_at(const Canvas *canvas, int column, int row)
{
    return &canvas->cells[(size_t)row * (size_t)canvas->viewport.area.width + (size_t)column];
}

static const Role *foremost_role(const Canvas *canvas, const CanvasCell *marks)
{
    const Role *foremost =
        marks->symbol != 0 || marks->dots != 0 ? canvas->artwork.roles[marks->ink] : NULL;
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        const Role *const role = canvas->artwork.roles[marks->solid[dot]];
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
    return role != NULL && role != canvas->artwork.roles[slot] && role->weight == WEIGHT_BOLD;
}

/* A faint symbol is only texture, and a line should not have gaps where it crosses one. */
static bool yields_to_dots(const Canvas *canvas, const CanvasCell *marks)
{
    const Role *const ink = canvas->artwork.roles[marks->ink];
    return marks->symbol == 0 ||
           (ink != NULL && ink->weight >= WEIGHT_FAINT && marks->attributes == 0);
}

static bool keeps_dots(const Marker *marker, const CanvasCell *marks)
{
    return !yields_to_dots(marker->canvas, marks) ||
           (marker->medium == MEDIUM_SPARKS &&
            keeps_out_sparks(marker->canvas, marks, marker->slot));
}

/* Takes away whatever a solid hides in a cell of which it covers `dots`. */
static void hide_under(const Marker *marker, CanvasCell *marks, DotMask dots)
{
    if (marks->symbol == 0) {
        marks->dots &= marker->spares_dots ? (DotMask)~dots : 0;
    } else if ((marks->attributes & ATTRIBUTE_ON_TOP) == 0) {
        marks->symbol = 0;
        marks->dots = marks->paper = marks->attributes = 0;
    }
}

static void solid_span(void *context, int left, int right, int y)
{
    const Marker *const marker = context;
    const RoleSlot slot = marker->slot;
    const unsigned row_start = (unsigned)y % CELL_DOTS_DOWN * CELL_DOTS_ACROSS;
    CanvasCell *const first = cell_at(marker->canvas, left / CELL_DOTS_ACROSS, y / CELL_DOTS_DOWN);
    CanvasCell *const last = first + (right / CELL_DOTS_ACROSS - left / CELL_DOTS_ACROSS);
    for (CanvasCell *marks = first; marks <= last; marks++) {
        const unsigned from = row_start + (marks == first && left % CELL_DOTS_ACROSS != 0);
        const unsigned to = row_start + (marks < last || right % CELL_DOTS_ACROSS != 0);
        marks->solid[from] = marks->solid[to] = slot;
        if ((marks->symbol | marks->dots) != 0) {
            hide_under(marker, marks, (DotMask)(1U << from | 1U << to));
        }
    }
}

/* Marks dots `first` to `last`, which lie in one row of the cell, in any other medium. */
static void mark_dots(const Marker *marker, CanvasCell *marks, int first, int last)
{
    const DotMask dots = (DotMask)(1U << first | 1U << last);
    if (marker->medium == MEDIUM_DOT_ERASER) {
        marks->dots &= (DotMask)~dots;
    } else if (marker->medium == MEDIUM_CLEARING) {
        hide_under(marker, marks, dots);
    } else if (marker->medium == MEDIUM_ERASER) {
        marks->solid[first] = marks->solid[last] = 0;
        marks->dots &= (DotMask)~dots;
    } else if (!keeps_dots(marker, marks)) {
        marks->symbol = 0;
        marks->dots |= dots;
        marks->ink = marker->slot;
    }
}

static void mark_span(void *context, int left, int right, int y)
{
    const Marker *const marker = context;
    const int row_start = y % CELL_DOTS_DOWN * CELL_DOTS_ACROSS;
    CanvasCell *marks = cell_at(marker->canvas, left / CELL_DOTS_ACROSS, y / CELL_DOTS_DOWN);
    for (int x = left - left % CELL_DOTS_ACROSS; x <= right; x += CELL_DOTS_ACROSS) {
        mark_dots(marker, marks++, row_start + (x < left), row_start + (x < right));
    }
}

/* One dot in every other cell, staggered by row. */
static void stipple_span(void *context, int left, int right, int y)
{
    for (int x = left; x <= right && y % CELL_DOTS_DOWN == STIPPLE_ROW; x++) {
        if ((x + y / CELL_DOTS_DOWN * CELL_DOTS_ACROSS) % (2 * CELL_DOTS_ACROSS) == 0) {
            mark_span(context, x, x, y);
        }
    }
}

static SpanTaker *taker_for(Brush brush)
{
    return brush.medium == MEDIUM_SOLID     ? solid_span
           : brush.medium == MEDIUM_STIPPLE ? stipple_span
                                            : mark_span;
}

static Marker marker_for(Canvas *canvas, Brush brush)
{
    return (Marker){canvas, brush.medium, artwork_slot(&canvas->artwork, brush.role),
                    canvas_look(canvas)->finish == FINISH_PIXELS};
}

void canvas_fill(Canvas *canvas, const Region *region, Brush brush)
{
    const Vector size = canvas_size(canvas);
    Marker marker = marker_for(canvas, brush);
    region_scan(region, &(Lattice){{0, 0}, {1, 1}, (int)size.x, (int)size.y}, taker_for(brush),
                &marker);
    canvas_refine(canvas, region, brush);
}

void canvas_dot(Canvas *canvas, int x, int y, Brush brush)
{
    const Area area = canvas->viewport.area;
    if (x >= 0 && x < area.width * CELL_DOTS_ACROSS && y >= 0 && y < area.height * CELL_DOTS_DOWN) {
        Marker marker = marker_for(canvas, brush);
        taker_for(brush)(&marker, x, x, y);
    }
}

void canvas_refine(Canvas *canvas, const Region *region, Brush brush)
{
    const Look *const look = canvas_look(canvas);
    if (look->finish == FINISH_BLOCKS ||
        (brush.medium != MEDIUM_SOLID && brush.medium != MEDIUM_ERASER)) {
        return;
    }
    Vector corners[REGION_CORNERS_MAX];
    const bool has_wedges = look->finish == FINISH_MOSAIC && look->mosaic == MOSAIC_WEDGES;
    const Region fitted =
        has_wedges && region->kind == REGION_POLYGON ? straighten(region, corners) : *region;
    artwork_add(&canvas->artwork, &fitted, canvas->viewport.area,
                artwork_slot(&canvas->artwork, brush.role));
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
    if (marks == NULL || (marks->attributes & ATTRIBUTE_ON_TOP) != 0) {
        return;
    }
    marks->symbol = glyph;
    marks->ink = artwork_slot(&canvas->artwork, style.ink);
    marks->paper = artwork_slot(&canvas->artwork, style.paper);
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
        const int width = glyph_stand_in(glyph) != 0 ? 1 : text_character_width(glyph);
        canvas->has_wide_symbols |= width == 2;
        for (int i = 0; i < width; i++) {
            put_symbol(canvas, dots, i == 0 ? glyph : ' ', style);
            dots.x += CELL_DOTS_ACROSS;
        }
    }
}

Hidden canvas_label_hides(const Canvas *canvas, Vector point, int width)
{
    Hidden hidden = HIDDEN_SCENE;
    const Vector middle = canvas_to_dots(canvas, point);
    for (int i = 0; i < width; i++) {
        const double across = (i - (width - 1) / 2.0) * CELL_DOTS_ACROSS;
        const CanvasCell *const marks = cell_holding(canvas, (Vector){middle.x + across, middle.y});
        if (marks != NULL && (marks->attributes & ATTRIBUTE_ON_TOP) != 0) {
            return HIDDEN_WORDS;
        }
        if (marks != NULL && ((marks->attributes & (ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE)) != 0 ||
                              foremost_role(canvas, marks) == &ROLE_PLAYER)) {
            hidden = HIDDEN_TOKEN;
        }
    }
    return hidden;
}
