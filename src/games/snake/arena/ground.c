#include "games/snake/arena/arena.h"

#include "base/memory.h"
#include "gfx/paint.h"

/* In units. */
#define FENCE_WIDTH 4.0
#define OUTSIDE_WIDTH 128.0 /* more than any window shows */
#define PLANT_SCATTER 4.0

#define PLANT_CHANCE 0.7 /* for a square; each costs bytes whenever the view moves */
#define MAP_WIDTH 28.0   /* on the plane */

enum {
    SQUARES_ACROSS = 12,
    SQUARES_DOWN = 8,
};

static const Role ROLE_EARTH = BACKDROP(234, 231);
static const Role ROLE_OUTSIDE = BACKDROP(232, 252);
static const Role ROLE_FENCE = {124, 167, HUE_RED, WEIGHT_FAINT, '#'};

typedef struct {
    Role square;
    Role plant;
    const char *drawing;
} Quarter;

/* In reading order. */
static const Quarter QUARTERS[] = {
    {BACKDROP(235, 194), {29, 71, HUE_PLAIN, WEIGHT_FAINT, '.'}, "\\|/"},
    {BACKDROP(235, 230), {101, 180, HUE_PLAIN, WEIGHT_FAINT, '.'}, ".:."},
    {BACKDROP(235, 195), {25, 110, HUE_PLAIN, WEIGHT_FAINT, '.'}, "~~~"},
    {BACKDROP(235, 225), {96, 182, HUE_PLAIN, WEIGHT_FAINT, '.'}, "^^"},
};

/* One of the field's `across` by `down` equal parts, numbered in reading order. */
static Box part_of_field(int number, int across, int down)
{
    const Vector size = {ARENA_FIELD.width / across, ARENA_FIELD.height / down};
    const int row = number / across;
    return (Box){number % across * size.x, row * size.y, size.x, size.y};
}

/* In whole cells, which leaves each cell its second colour for whatever passes over it. */
static void paint_cells(Canvas *canvas, Box box, const Role *role)
{
    const Vector cell = {CELL_DOTS_ACROSS, CELL_DOTS_DOWN};
    const Vector low = canvas_align(canvas, (Vector){box.x, box.y}, cell);
    const Vector high = canvas_align(canvas, (Vector){box.x + box.width, box.y + box.height}, cell);
    paint_box(canvas, (Box){low.x, low.y, high.x - low.x, high.y - low.y}, brush_solid(role));
}

void arena_draw_ground(Canvas *canvas)
{
    Random random = random_seeded(1);
    canvas_flood(canvas, &ROLE_EARTH);
    for (int i = 0; i < SQUARES_ACROSS * SQUARES_DOWN; i++) {
        const int column = i % SQUARES_ACROSS;
        const int row = i / SQUARES_ACROSS;
        const Quarter *const quarter =
            &QUARTERS[2 * (2 * row / SQUARES_DOWN) + 2 * column / SQUARES_ACROSS];
        const Box square = part_of_field(i, SQUARES_ACROSS, SQUARES_DOWN);
        if ((column + row) % 2 == 0 && canvas_shows_paint(canvas)) {
            paint_cells(canvas, square, &quarter->square);
        }
        if (random_chance(&random, PLANT_CHANCE)) {
            const Vector at =
                vector_add(box_centre(square), random_bell_vector(&random, PLANT_SCATTER));
            canvas_label(canvas, canvas_snap(canvas, at), quarter->drawing,
                         (Style){.ink = &quarter->plant});
        }
    }
}

static void paint_surround(Canvas *canvas, double width, const Role *role)
{
    const Box outer = box_grown(ARENA_FIELD, width);
    const Box sides[] = {
        {outer.x, outer.y, outer.width, width},
        {outer.x, ARENA_FIELD.height, outer.width, width},
        {outer.x, outer.y, width, outer.height},
        {ARENA_FIELD.width, outer.y, width, outer.height},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        paint_box(canvas, sides[i], brush_solid(role));
    }
}

void arena_draw_fence(Canvas *canvas)
{
    paint_surround(canvas, OUTSIDE_WIDTH, canvas_shows_paint(canvas) ? &ROLE_OUTSIDE : &ROLE_FENCE);
    paint_surround(canvas, FENCE_WIDTH + canvas_cell_size(canvas).y / 2, &ROLE_FENCE);
}

void arena_draw_map_ground(Canvas *canvas, bool is_low)
{
    canvas_aim(canvas, CAMERA_PLANE);
    const Box view = canvas_view(canvas);
    const double zoom = MAP_WIDTH / ARENA_FIELD.width;
    const double top = view.y + (is_low ? view.height - zoom * ARENA_FIELD.height : 0);
    canvas_aim(canvas, (Camera){{(MAP_WIDTH - view.x - view.width) / zoom, -top / zoom}, zoom});
    paint_box(canvas, ARENA_FIELD, brush_eraser());
    if (canvas_shows_paint(canvas)) {
        paint_cells(canvas, ARENA_FIELD, &ROLE_PANEL);
    }
    paint_frame(canvas, ARENA_FIELD, brush_dots(&ROLE_MUTED));
}
