#include "games/snake/figure.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Radii, in dots, from which shapes are large enough to be round. */
#define ROUND_SLICE 3.2
#define ROUND_HEAD 5.6

#define ROUND_SCALE 1.6 /* dots to a unit from which the tail is round too */
#define TIP_RADIUS 1.5  /* in units: a thinner slice is the tip of the tail */

static const Role ROLE_SKIN = {77, 34, HUE_GREEN, WEIGHT_BOLD, 'O'};
static const Role ROLE_BAND = {35, 28, HUE_GREEN, WEIGHT_BOLD, 'o'};
static const Role ROLE_HEAD = {118, 70, HUE_GREEN, WEIGHT_BOLD, '@'};
static const Role ROLE_EYE = {231, 231, HUE_PLAIN, WEIGHT_BOLD, ' '};
static const Role ROLE_PUPIL = {16, 16, HUE_PLAIN, WEIGHT_BOLD, 'o'};

/* Facing east and then south, each with the mouth shut and then open. */
static const Sprite HEADS[2][2] = {
    {{2, {" ###### ", "###oo###", "######oo", " ###### "}},
     {2, {" ###### ", "##oo###o", "####oooo", " ###### "}}},
    {{2, {" ###### ", "##o##o##", "########", " ##oo## "}},
     {2, {" ###### ", "##o##o##", "########", "##oooo##"}}},
};
static const Sprite SMALL_HEADS[2] = {
    {2, {" #### ", "##o###", " ###o "}},
    {2, {" #### ", "#o##o#", " #### "}},
};

static bool is_ascii(const Canvas *canvas)
{
    return canvas_look(canvas)->glyphs == GLYPHS_ASCII;
}

void snake_draw_slice(Canvas *canvas, Vector at, double radius, bool is_banded)
{
    const Role *const role = is_banded ? &ROLE_BAND : &ROLE_SKIN;
    const double dots = radius * canvas_scale(canvas);
    if (dots >= ROUND_SLICE || canvas_scale(canvas) >= ROUND_SCALE) {
        paint_disc(canvas, at, radius, brush_solid(role));
    } else if (is_ascii(canvas)) {
        const Glyph glyph = radius < 1 ? '.' : (Glyph)role->fill;
        canvas_symbol(canvas, at, glyph, (Style){role, NULL, ATTRIBUTE_BOLD});
    } else if (radius < TIP_RADIUS) {
        /* Blocks cannot centre a bar this thin on a lane, so the tip lies on the ground. */
        paint_box(canvas, (Box){at.x - 1, at.y, 2, 2}, brush_solid(role));
    } else {
        paint_box(canvas, box_grown((Box){at.x, at.y, 0, 0}, radius), brush_solid(role));
    }
}

/* A point of the head, given in radii along it and to its right. */
static Vector on_head(SnakeHead head, double along, double across)
{
    const Vector local = vector_scale((Vector){along, across}, head.radius);
    return vector_place(head.at, way_vector(head.way), local);
}

static void draw_tongue(Canvas *canvas, SnakeHead head)
{
    const Brush brush = brush_dots(&ROLE_DANGER);
    const Vector fork = on_head(head, 1.9, 0);
    paint_line(canvas, on_head(head, 1, 0), fork, brush);
    paint_line(canvas, fork, on_head(head, 2.4, -0.45), brush);
    paint_line(canvas, fork, on_head(head, 2.4, 0.45), brush);
}

/* An eye takes a whole cell, so that its pupil can be a glyph. */
static void draw_eye(Canvas *canvas, SnakeHead head, double side)
{
    const Vector at = on_head(head, -0.1, 0.48 * side);
    const bool has_white = canvas_look(canvas)->has_palette;
    const Style style = has_white ? (Style){&ROLE_PUPIL, &ROLE_EYE, 0} : (Style){0};
    canvas_symbol(canvas, at, head.is_dead ? U'×' : U'●', style);
}

static void draw_round_head(Canvas *canvas, SnakeHead head, const Role *role)
{
    const double jaw = real_mix(0.2, 0.8, head.gape);
    const Vector mouth[] = {on_head(head, real_mix(0.65, 0.2, head.gape), 0),
                            on_head(head, 1.1, -jaw), on_head(head, 1.1, jaw)};
    paint_disc(canvas, head.at, head.radius, brush_solid(role));
    paint_polygon(canvas, mouth, COUNT_OF(mouth), brush_eraser());
    draw_eye(canvas, head, -1);
    draw_eye(canvas, head, 1);
}

static void draw_lettered_head(Canvas *canvas, SnakeHead head, const Role *role)
{
    static const char *const faces[WAY_COUNT][2] = {
        {"8>", "8<"}, {"\\/", "/\\"}, {"<8", ">8"}, {"/\\", "\\/"}};
    canvas_label(canvas, head.at, head.is_dead ? "XX" : faces[head.way][head.gape > 0],
                 (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

void snake_draw_head(Canvas *canvas, SnakeHead head)
{
    const Role *const role = head.is_dead ? &ROLE_DANGER : &ROLE_HEAD;
    const double dots = head.radius * canvas_scale(canvas);
    if (head.shows_tongue) {
        draw_tongue(canvas, head);
    }
    if (dots >= ROUND_HEAD) {
        draw_round_head(canvas, head, role);
    } else if (is_ascii(canvas)) {
        draw_lettered_head(canvas, head, role);
    } else {
        const bool is_upright = way_is_across(head.way, WAY_EAST);
        const Sprite *const sprite =
            dots < 3 ? &SMALL_HEADS[is_upright] : &HEADS[is_upright][head.gape > 0];
        sprite_paint(canvas, sprite, head.at, way_vector(head.way), brush_solid(role));
    }
}
