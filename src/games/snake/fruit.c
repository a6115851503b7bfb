#include "games/snake/fruit.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/snake/figure.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Radii, in dots. */
#define ROUND_FRUIT 4.2 /* from which it is a shape */
#define BIG_FRUIT 2.5   /* under which it is a pair of cherries */
#define SMALL_FRUIT 1.7 /* under which it is one symbol */

static const Role ROLE_LEAF = {77, 28, HUE_GREEN, WEIGHT_NORMAL, ','};
static const Role APPLES[] = {
    {203, 160, HUE_RED, WEIGHT_NORMAL, '%'},
    {208, 202, HUE_RED, WEIGHT_NORMAL, '%'},
    {204, 161, HUE_RED, WEIGHT_NORMAL, '%'},
};
static const Role PLUMS[] = {
    {137, 137, HUE_MAGENTA, WEIGHT_NORMAL, '%'},
    {139, 139, HUE_MAGENTA, WEIGHT_NORMAL, '%'},
    {177, 171, HUE_MAGENTA, WEIGHT_BOLD, '%'},
};

static void draw_round_fruit(Canvas *canvas, Vector at, double radius, const Role *role)
{
    paint_ellipse(canvas, vector_advance(at, (Vector){0.45, -1.15}, radius),
                  vector_scale((Vector){0.55, 0.25}, radius), (Vector){0.8, -0.6},
                  brush_solid(&ROLE_LEAF));
    paint_disc(canvas, at, radius, brush_solid(role));
}

/* Without colours it is made of dots, so that only the snake is solid. */
static void draw_big_fruit(Canvas *canvas, Vector heart, const Role *role)
{
    static const Sprite leaf = {2, {"   ## ", "      ", "      ", "      "}};
    static const Sprite flesh = {2, {"      ", " #### ", "######", " #### "}};
    const bool is_dotted = canvas_shows_dots(canvas) && !canvas_shows_paint(canvas);
    const Medium medium = is_dotted ? MEDIUM_DOTS : MEDIUM_SOLID;
    sprite_paint(canvas, &leaf, heart, (Vector){1, 1}, (Brush){medium, &ROLE_LEAF});
    sprite_paint(canvas, &flesh, heart, (Vector){1, 1}, (Brush){medium, role});
}

/* Returns the cell that is at its heart. */
static Vector draw_fruit(Canvas *canvas, Vector at, double radius, const Role *role)
{
    const double dot = 1 / canvas_scale(canvas);
    const Vector heart = canvas_snap(canvas, (Vector){at.x, at.y - dot / 2});
    const Style style = {role, NULL, ATTRIBUTE_BOLD};
    if (radius >= ROUND_FRUIT * dot) {
        draw_round_fruit(canvas, at, radius, role);
    } else if (radius < SMALL_FRUIT * dot) {
        canvas_symbol(canvas, heart, canvas_shows_solids(canvas) ? U'●' : '*', style);
    } else if (!canvas_shows_solids(canvas)) {
        canvas_label(canvas, heart, radius >= BIG_FRUIT * dot ? "(')" : "()", style);
    } else if (radius < BIG_FRUIT * dot) {
        canvas_label(canvas, (Vector){at.x, heart.y - CELL_DOTS_DOWN * dot}, "╱╲",
                     (Style){.ink = &ROLE_LEAF});
        canvas_label(canvas, (Vector){at.x, heart.y}, "●●", style);
    } else {
        draw_big_fruit(canvas, heart, role);
    }
    return heart;
}

void fruit_draw_apple(Canvas *canvas, Vector at, double radius, int flavour)
{
    draw_fruit(canvas, at, radius, &APPLES[(size_t)flavour % COUNT_OF(APPLES)]);
}

void fruit_draw_plum(Canvas *canvas, Vector at, double radius, int worth)
{
    const Role *const role = &PLUMS[int_min(worth / 3, 2)];
    const Vector heart = draw_fruit(canvas, at, radius, role);
    canvas_symbol(canvas, heart, (Glyph)('0' + worth), snake_badge(canvas, role));
}
