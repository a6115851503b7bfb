#include "gfx/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "gfx/patch.h"

enum {
    ROLES_MAX = 256
};

struct Canvas {
    Grid *grid;
    Viewport viewport;
    Camera camera;
    const Role *flood; /* or NULL */
    Patch *patches;    /* row by row */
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
    free(canvas->patches);
    free(canvas);
}

void canvas_begin(Canvas *canvas, Grid *grid, Viewport viewport)
{
    const size_t count = (size_t)viewport.area.width * (size_t)viewport.area.height;
    if (canvas->patches == NULL || count > canvas->capacity) {
        canvas->patches = memory_resize(canvas->patches, count, sizeof(Patch));
        canvas->capacity = count;
    }
    memset(canvas->patches, 0, count * sizeof(Patch));
    canvas->grid = grid;
    canvas->viewport = viewport;
    canvas->camera = CAMERA_PLANE;
    canvas->flood = NULL;
    canvas->role_count = 1;
}

/* A lone dot at the rim of a shape, which any block would turn into a spike. One that stands by
 * itself may be a tiny wall, and must be shown. */
static bool is_fringe(const Patch *patch, int column, int width)
{
    return patch->symbol == 0 && patch->dots == 0 && patch_solid_count(patch) == 1 &&
           ((column > 0 && patch_solid_count(patch - 1) > 1) ||
            (column + 1 < width && patch_solid_count(patch + 1) > 1));
}

void canvas_finish(const Canvas *canvas)
{
    static const Patch untouched;
    const Area area = canvas->viewport.area;
    const Patch *patch = canvas->patches;
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++, patch++) {
            if (memcmp(patch, &untouched, sizeof untouched) != 0 &&
                !is_fringe(patch, column - area.column, area.width)) {
                patch_show(patch, canvas->roles, canvas->grid, column, row);
            }
        }
    }
    if (canvas->flood != NULL) {
        grid_flood(canvas->grid, area, canvas->flood);
    }
}

void canvas_flood(Canvas *canvas, const Role *role)
{
    canvas->flood = role;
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

bool canvas_shows_scenery(const Canvas *canvas)
{
    return canvas_look(canvas)->thrift < THRIFT_SCENERY;
}

double canvas_scale(const Canvas *canvas)
{
    return canvas->viewport.scale * canvas->camera.zoom;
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

static Patch *patch_at(const Canvas *canvas, int column, int row)
{
    return &canvas->patches[(size_t)row * (size_t)canvas->viewport.area.width + (size_t)column];
}

/* One dot in every other cell, staggered by row. */
static bool is_stippled(int x, int y)
{
    return y % CELL_DOTS_DOWN == 1 && (x / CELL_DOTS_ACROSS + y / CELL_DOTS_DOWN) % 2 == 0 &&
           x % CELL_DOTS_ACROSS == 0;
}

/* A faint symbol is only texture, and a line should not have gaps where it crosses one. */
static bool yields_to_dots(const Canvas *canvas, const Patch *patch)
{
    const Role *const ink = canvas->roles[patch->ink];
    return patch->symbol == 0 ||
           (ink != NULL && ink->weight >= WEIGHT_FAINT && patch->attributes == 0);
}

static void mark_dot(const Canvas *canvas, Patch *patch, int dot, Medium medium, RoleSlot slot)
{
    if (medium == MEDIUM_SOLID) {
        patch->solid[dot] = slot;
        patch->symbol = 0;
        patch->dots = patch->ink = patch->paper = patch->attributes = 0;
    } else if (medium == MEDIUM_ERASER) {
        patch->solid[dot] = 0;
        patch->dots &= (DotMask) ~(1U << dot);
    } else if (yields_to_dots(canvas, patch)) {
        patch->symbol = 0;
        patch->dots |= (DotMask)(1U << dot);
        patch->ink = slot;
    }
}

void canvas_span(Canvas *canvas, int left, int right, int y, Brush brush)
{
    const Area area = canvas->viewport.area;
    if (y < 0 || y >= area.height * CELL_DOTS_DOWN) {
        return;
    }
    const RoleSlot slot = slot_of(canvas, brush.role);
    const int last = int_min(right, area.width * CELL_DOTS_ACROSS - 1);
    Patch *const patches = patch_at(canvas, 0, y / CELL_DOTS_DOWN);
    const int first_dot = y % CELL_DOTS_DOWN * CELL_DOTS_ACROSS;
    for (int x = int_max(left, 0); x <= last; x++) {
        if (brush.medium != MEDIUM_STIPPLE || is_stippled(x, y)) {
            mark_dot(canvas, &patches[x / CELL_DOTS_ACROSS], first_dot + x % CELL_DOTS_ACROSS,
                     brush.medium, slot);
        }
    }
}

static void put_symbol(Canvas *canvas, Vector dots, Glyph glyph, Style style)
{
    const Vector size = canvas_size(canvas);
    if (!(dots.x >= 0 && dots.x < size.x && dots.y >= 0 && dots.y < size.y)) {
        return;
    }
    Patch *const patch =
        patch_at(canvas, (int)dots.x / CELL_DOTS_ACROSS, (int)dots.y / CELL_DOTS_DOWN);
    patch->symbol = glyph;
    patch->ink = slot_of(canvas, style.ink);
    patch->paper = slot_of(canvas, style.paper);
    patch->attributes = (uint8_t)style.attributes;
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
