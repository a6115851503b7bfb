#include "games/snake/figure.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Radii, in dots. */
#define ROUND_SLICE 3.0 /* from which shapes are large enough to be round */
#define ROUND_HEAD 5.0
#define FULL_HEAD 3.0 /* under which a head is its smallest sprite */

#define TAPER_RADII 7.0 /* the length of a tail */
#define EYE_RADIUS 0.34 /* in those of the head */

const Role ROLE_SNAKE = {154, 34, HUE_GREEN, WEIGHT_BOLD, 'O'};
const Role ROLE_SNAKE_BAND = {112, 28, HUE_GREEN, WEIGHT_BOLD, 'O'};
static const Role ROLE_HEAD = {190, 40, HUE_GREEN, WEIGHT_BOLD, '@'};

/* Facing east and then south, each with the mouth shut and then open. */
/* clang-format off */
static const Sprite HEADS[2][2] = {
    {{2, {" #######  ",
          "##########",
          "########oo",
          " ######## "}},
     {2, {" #########",
          "#######ooo",
          "######oooo",
          " ######## "}}},
    {{2, {" ###### ",
          "########",
          "########",
          " ###### ",
          "  ####  "}},
     {2, {" ###### ",
          "########",
          "########",
          "###oo###",
          "##oooo##"}}},
};
static const Sprite SMALL_HEAD = {2, {" #### ", "######", " #### "}};
/* clang-format on */

void snake_draw_slice(Canvas *canvas, Vector at, double radius, double to_tip, const Role *role)
{
    const double girth = real_min(1, 0.25 + 0.75 * to_tip / (TAPER_RADII * radius));
    const double dots = radius * canvas_scale(canvas);
    if (dots * canvas_fineness(canvas) >= ROUND_SLICE) {
        paint_disc(canvas, at, radius * girth, brush_solid(role));
    } else if (canvas_shows_solids(canvas)) {
        /* Blocks cannot centre a thin bar, so the tail tapers on one side only. */
        const Vector centre = vector_advance(at, (Vector){1, 1}, radius * (1 - girth));
        paint_disc(canvas, centre, radius * girth, brush_solid(role));
    } else {
        /* Two letters side by side are as wide as one is tall. */
        const char pair[] = {role->fill, role->fill, '\0'};
        const char *const thick = dots * girth >= 1.8 ? pair : pair + 1;
        canvas_label(canvas, at, girth < 0.5 ? "." : thick, (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

Style snake_badge(const Canvas *canvas, const Role *role)
{
    return canvas_look(canvas)->has_palette ? (Style){&ROLE_PUPIL, role, 0}
                                            : (Style){role, NULL, ATTRIBUTE_REVERSE};
}

/* A point of the head, given in radii along it and to its right. */
static Vector on_head(SnakeHead head, double along, double across)
{
    const Vector local = vector_scale((Vector){along, across}, head.radius);
    return vector_place(head.at, head.forward, local);
}

static void draw_tongue(Canvas *canvas, SnakeHead head)
{
    const Brush brush = brush_dots(&ROLE_DANGER);
    const Vector fork = on_head(head, 2.2, 0);
    paint_line(canvas, on_head(head, 1, 0), fork, brush);
    paint_line(canvas, fork, on_head(head, 2.7, -0.45), brush);
    paint_line(canvas, fork, on_head(head, 2.7, 0.45), brush);
}

static void draw_round_head(Canvas *canvas, SnakeHead head, const Role *role)
{
    const double jaw = real_mix(0.15, 0.75, head.gape);
    const Vector mouth[] = {on_head(head, real_mix(0.9, 0.35, head.gape), 0),
                            on_head(head, 1.5, -jaw), on_head(head, 1.5, jaw)};
    paint_disc(canvas, on_head(head, -0.1, 0), head.radius, brush_solid(role));
    paint_disc(canvas, on_head(head, 0.6, 0), 0.75 * head.radius, brush_solid(role));
    paint_polygon(canvas, mouth, COUNT_OF(mouth), brush_eraser());
    sprite_eye(canvas, on_head(head, -0.1, -0.52), EYE_RADIUS * head.radius, head.is_dead);
    sprite_eye(canvas, on_head(head, -0.1, 0.52), EYE_RADIUS * head.radius, head.is_dead);
}

/* It is two rows tall at most, so one that faces sideways is seen from the side, with one eye. */
static void draw_sprite_head(Canvas *canvas, SnakeHead head, const Role *role)
{
    const double dot = 1 / canvas_scale(canvas);
    const Vector forward = way_vector(way_of(canvas_way(canvas, head.forward)));
    const bool is_upright = forward.x == 0;
    const bool is_small = head.radius < FULL_HEAD * dot;
    const double brow = is_small ? 0 : 0.25; /* rows from the head's centre to its eyes */
    sprite_paint(canvas, is_small ? &SMALL_HEAD : &HEADS[is_upright][head.gape > 0], head.at,
                 forward, brush_solid(role));
    for (int side = -1; side <= 1; side += 2) {
        const Vector eye = is_upright
                               ? canvas_cells_from(canvas, head.at, side / 2.0, -forward.y * brow)
                               : canvas_cells_from(canvas, head.at, 0, -brow);
        sprite_eye(canvas, eye, dot, head.is_dead);
    }
}

static void draw_lettered_head(Canvas *canvas, SnakeHead head, const Role *role)
{
    static const char *const faces[WAY_COUNT][2] = {
        {"(oo>", "(oo<"}, {"\\oo/", "\\OO/"}, {"<oo)", ">oo)"}, {"/oo\\", "/OO\\"}};
    canvas_label(canvas, head.at,
                 head.is_dead ? "(XX)"
                              : faces[way_of(canvas_way(canvas, head.forward))][head.gape > 0],
                 (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

void snake_draw_head(Canvas *canvas, SnakeHead head)
{
    const Role *const role = head.is_dead ? &ROLE_DANGER : &ROLE_HEAD;
    if (head.shows_tongue) {
        draw_tongue(canvas, head);
    }
    if (head.radius * canvas_scale(canvas) * canvas_fineness(canvas) >= ROUND_HEAD) {
        draw_round_head(canvas, head, role);
    } else if (!canvas_shows_solids(canvas)) {
        draw_lettered_head(canvas, head, role);
    } else {
        draw_sprite_head(canvas, head, role);
    }
}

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
    const Vector right = vector_unit(canvas_cells_from(canvas, (Vector){0, 0}, 1, 0));
    paint_ellipse(canvas, vector_place(at, right, vector_scale((Vector){0.45, -1.15}, radius)),
                  vector_scale((Vector){0.55, 0.25}, radius),
                  vector_place((Vector){0, 0}, right, (Vector){0.8, -0.6}),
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
    const Vector heart = canvas_snap(canvas, canvas_cells_from(canvas, at, 0, -0.125));
    const Vector level = canvas_from_dots(
        canvas, (Vector){canvas_to_dots(canvas, at).x, canvas_to_dots(canvas, heart).y});
    const Style style = {role, NULL, ATTRIBUTE_BOLD};
    if (radius * canvas_fineness(canvas) >= ROUND_FRUIT * dot) {
        draw_round_fruit(canvas, at, radius, role);
    } else if (radius < SMALL_FRUIT * dot) {
        canvas_symbol(canvas, heart, canvas_shows_solids(canvas) ? U'●' : '*', style);
    } else if (!canvas_shows_solids(canvas)) {
        canvas_label(canvas, heart, radius >= BIG_FRUIT * dot ? "(')" : "()", style);
    } else if (radius < BIG_FRUIT * dot) {
        canvas_label(canvas, canvas_cells_from(canvas, level, 0, -1), "╱╲",
                     (Style){.ink = &ROLE_LEAF});
        canvas_label(canvas, level, "●●", style);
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
