#include "games/snake/view.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/figure.h"
#include "games/snake/rules.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* In units. */
#define BODY_RADIUS 2.0
#define GARDEN_INSET 4.0
#define WALL_THICKNESS 2.0
#define GAPE_RANGE 14.0 /* food this near ahead opens the mouth */

#define TAPER_SEGMENTS 2.5
#define ROUND_FRUIT_SCALE 1.4 /* dots to a unit from which the least fruit is a shape too */

enum {
    SLICES = 12 /* to a segment */
};

static const Role ROLE_WALL = {94, 137, HUE_YELLOW, WEIGHT_FAINT, '#'};
static const Role ROLE_LAWN = {22, 151, HUE_PLAIN, WEIGHT_FAINT, '.'};
static const Role ROLE_LEAF = {71, 28, HUE_GREEN, WEIGHT_NORMAL, ','};
static const Role FLAVOURS[SNAKE_FLAVOURS] = {
    {203, 160, HUE_RED, WEIGHT_BOLD, '%'},    {215, 202, HUE_YELLOW, WEIGHT_BOLD, '%'},
    {227, 136, HUE_YELLOW, WEIGHT_BOLD, '%'}, {213, 127, HUE_MAGENTA, WEIGHT_BOLD, '%'},
    {81, 26, HUE_CYAN, WEIGHT_BOLD, '%'},
};

/* Every other tile has a tuft, which shows where the lanes run. */
static void draw_lawn(Canvas *canvas)
{
    for (int tile = 0; tile < BOARD_TILES; tile += 2) {
        paint_point(canvas, tile_centre((Tile)tile), brush_dots(&ROLE_LAWN));
    }
}

/* It is laid in steps of two dots, which blocks show exactly, and never over the garden. */
static void draw_wall(Canvas *canvas)
{
    const double step = 2 / canvas_scale(canvas);
    const double thickness = step * int_max(1, (int)(WALL_THICKNESS / step));
    const double near = step * real_floor(GARDEN_INSET / step);
    const Box inner = {near, near, step * real_ceil((PLANE_WIDTH - GARDEN_INSET) / step) - near,
                       step * real_ceil((PLANE_HEIGHT - GARDEN_INSET) / step) - near};
    const Box outer = box_grown(inner, thickness);
    const Box sides[] = {
        {outer.x, outer.y, outer.width, thickness},
        {outer.x, inner.y + inner.height, outer.width, thickness},
        {outer.x, outer.y, thickness, outer.height},
        {inner.x + inner.width, outer.y, thickness, outer.height},
    };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        paint_box(canvas, sides[i], brush_solid(&ROLE_WALL));
    }
}

static void draw_large_fruit(Canvas *canvas, Vector at, double radius, const Role *role)
{
    const Vector leaf = {at.x + 0.45 * radius, at.y - 1.15 * radius};
    paint_ellipse(canvas, leaf, (Vector){0.55 * radius, 0.25 * radius}, (Vector){0.8, -0.6},
                  brush_solid(&ROLE_LEAF));
    paint_disc(canvas, at, radius, brush_solid(role));
}

static void draw_fruit(Canvas *canvas, Vector at, double radius, const Role *role)
{
    static const char *const letters[] = {"*", "()", "(%)"};
    static const Sprite in_dots[] = {
        {1, {" ## ", "####", "####", " ## "}},
        {1, {"   # ", "  #  ", " ### ", "#####", "#####", "#####", " ### ", "     "}},
        {1, {"    # ", "   #  ", " #### ", "######", "######", "######", "######", " #### "}},
    };
    static const Sprite in_blocks[] = {
        {2, {" ### ", "#####", " ### "}},
        {2, {"    # ", " #### ", "######", " #### "}},
    };
    const double dots = radius * canvas_scale(canvas);
    const int size = (dots >= 2.3) + (dots >= 2.8);
    if (dots >= 3.6 || canvas_scale(canvas) >= ROUND_FRUIT_SCALE) {
        draw_large_fruit(canvas, at, radius, role);
    } else if (!canvas_shows_solids(canvas)) {
        canvas_label(canvas, at, letters[size], (Style){role, NULL, ATTRIBUTE_BOLD});
    } else if (canvas_shows_dots(canvas)) {
        sprite_paint(canvas, &in_dots[size], at, (Vector){1, 1}, brush_dots(role));
    } else if (size == 0) {
        canvas_symbol(canvas, at, U'●', (Style){role, NULL, ATTRIBUTE_BOLD});
    } else {
        sprite_paint(canvas, &in_blocks[size - 1], at, (Vector){1, 1}, brush_solid(role));
    }
}

/* How wide the mouth is open, for the nearest food in the lane ahead. */
static double gape_of(const Snake *snake, Vector at, Vector forward)
{
    double nearest = GAPE_RANGE;
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            continue;
        }
        const Vector offset = vector_subtract(tile_centre(food->tile), at);
        if (fabs(vector_cross(forward, offset)) < 1 && vector_dot(forward, offset) > 0) {
            nearest = real_min(nearest, vector_length(offset));
        }
    }
    return real_min(1, (GAPE_RANGE - nearest) / 4);
}

static SnakeHead head_of(const Snake *snake, const Look *look)
{
    SnakeHead head = {
        .at = snake_head(snake),
        .way = snake_facing(snake),
        .radius = snake->tuning->head_radius,
        .is_dead = snake->phase == PHASE_LOST,
    };
    head.gape = gape_of(snake, head.at, way_vector(head.way));
    const bool flicks = !look->reduces_motion && snake->body[0] % 7 < 2;
    head.shows_tongue = head.gape == 0 && (flicks || snake->phase == PHASE_READY);
    return head;
}

/* Slices and bands keep to the ground, so that a frame changes only the two ends of the snake,
 * however long it is. Neighbouring tiles differ in parity because the board's width is odd. */
static void draw_snake(Canvas *canvas, const Snake *snake)
{
    const double tail = snake_tail_place(snake);
    for (int slice = (int)(tail * SLICES); slice >= snake_head_place(snake) * SLICES; slice--) {
        const double place = (double)slice / SLICES;
        const double girth = real_min(1, 0.25 + (tail - place) / TAPER_SEGMENTS);
        const Tile tile = snake->body[(slice + SLICES - 1) / SLICES];
        snake_draw_slice(canvas, snake_point(snake, place), BODY_RADIUS * girth, tile % 2 != 0);
    }
    snake_draw_head(canvas, head_of(snake, canvas_look(canvas)));
}

void snake_draw(const Scene *scene, Canvas *canvas)
{
    const Snake *const snake = scene->state;
    if (canvas_shows_scenery(canvas)) {
        draw_lawn(canvas);
    }
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile != TILE_NONE) {
            draw_fruit(canvas, tile_centre(food->tile), food->radius, &FLAVOURS[food->flavour]);
        }
    }
    /* After the fruit, which would leave holes in it where the two share a cell. */
    draw_wall(canvas);
    draw_snake(canvas, snake);
}

void snake_picture(Canvas *canvas)
{
    enum {
        NECK = 104
    };
    for (int x = 4; x <= NECK; x++) {
        const double swing = 22 * real_min(1, (NECK - x) / 24.0);
        const Vector at = {x, 44 + swing * angle_sine((NECK - x) * ANGLE_FULL_TURN / 72)};
        snake_draw_slice(canvas, at, real_min(9, 3 + x / 6.0), false);
    }
    snake_draw_head(canvas, (SnakeHead){.at = {114, 44}, .radius = 20, .gape = 1});
    draw_fruit(canvas, (Vector){149, 44}, 10, &FLAVOURS[0]);
}
