#include "games/snake/emblems.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/figure.h"
#include "games/snake/scenery.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

#define GIRTH 9.0

void snake_picture(Canvas *canvas)
{
    enum {
        NECK = 104
    };
    for (int x = 4; x <= NECK; x++) {
        const double swing = 22 * real_min(1, (NECK - x) / 24.0);
        const Vector at = {x, 44 + swing * angle_sine((NECK - x) * ANGLE_FULL_TURN / 72)};
        snake_draw_slice(canvas, at, GIRTH, 2 * x, &ROLE_SNAKE);
    }
    snake_draw_head(canvas,
                    (SnakeHead){.at = {114, 44}, .forward = {1, 0}, .radius = 20, .gape = 1});
    fruit_draw_apple(canvas, (Vector){149, 44}, 10, 0);
}

/* From the tail forward. */
static void draw_body(Canvas *canvas, const Vector *bends, size_t count, const Role *role)
{
    for (size_t i = 1; i < count; i++) {
        paint_capsule(canvas, (Segment){bends[i - 1], bends[i]}, GIRTH, brush_solid(role));
    }
}

void maze_picture(Canvas *canvas)
{
    static const Box walls[] = {{0, 0, 160, 11},  {0, 77, 160, 11}, {0, 0, 12, 88},
                                {148, 0, 12, 88}, {36, 0, 12, 44},  {84, 55, 12, 33}};
    static const Vector bends[] = {{28, 61}, {66, 61}, {66, 33}, {104, 33}};
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        paint_box(canvas, walls[i], brush_solid(&garden_scenery(0)->stone));
    }
    draw_body(canvas, bends, COUNT_OF(bends), &ROLE_SNAKE);
    snake_draw_head(canvas, (SnakeHead){.at = {114, 34}, .forward = {1, 0}, .radius = 16});
}

/* The player cuts across a rival's way. */
void arena_picture(Canvas *canvas)
{
    static const Role rival = {68, 68, HUE_BLUE, WEIGHT_FAINT, 'g'};
    static const Vector chaser[] = {{154, 78}, {132, 68}, {96, 68}};
    static const Vector bends[] = {{10, 78}, {34, 66}, {42, 36}, {66, 20}, {112, 22}};
    draw_body(canvas, chaser, COUNT_OF(chaser), &rival);
    paint_ellipse(canvas, (Vector){86, 67}, (Vector){20, 15}, (Vector){1, 0}, brush_solid(&rival));
    sprite_eye(canvas, (Vector){84, 62}, 5, false);
    draw_body(canvas, bends, COUNT_OF(bends), &ROLE_SNAKE);
    snake_draw_head(canvas,
                    (SnakeHead){.at = {124, 22}, .forward = {1, 0}, .radius = 18, .gape = 1});
}
