#include "games/fish/figure.h"

#include <stdio.h>
#include <string.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Radii, in dots. */
#define SPRITE_RADIUS 4.4  /* under which prey is a sprite */
#define LETTERS_RADIUS 7.0 /* under which a fish in ASCII is a row of text */
#define PLAIN_RADIUS 7.5   /* under which a fish stays level, and a solid one is a sprite */
#define GILLS_RADIUS 13.0
#define PUPIL_RADIUS 18.0 /* from which an eye is larger than a glyph */

/* Sines of the angle from level. */
#define LEVEL_SLOPE 0.4 /* under which a fish of middling size is drawn level */
#define TILTED_SLOPE 0.5

#define RIM_DOTS 2.0
#define TAIL_ROOT (-1.15) /* in radii: what is behind this swings with each stroke */

static const Sprite FRY[] = {
    {1, {"# ## ", " ####", "# ## "}},
    {1, {"#  ### ", " ######", "#  ### "}},
    {1, {"    ###  ", "#  ###o# ", "#########", "#  ##### ", "    ###  "}},
    {1, {"#    ####  ", "## #####o# ", " ##########", "## ####### ", "#    ####  "}},
};

/* A solid fish, small and then less so: its fins, and its body. */
/* clang-format off */
static const Sprite YOUNG[2][2] = {
    {{2, {"#    ##       ",
          "###           ",
          " ###          ",
          "###           ",
          "#             "}},
     {2, {"       #####  ",
          "     ####oo## ",
          "    ##########",
          "     #######  ",
          "       ####   "}}},
    {{2, {"##    ###         ",
          "####              ",
          " ####             ",
          "####              ",
          "##                "}},
     {2, {"         ######   ",
          "      ######oo### ",
          "     #############",
          "      #########   ",
          "        ########  "}}},
};
/* clang-format on */

/* How a fish lies in the picture. */
typedef struct {
    const Species *species;
    Vector at;
    Vector forward;
    double radius;
    double dots;  /* its radius on the screen */
    double side;  /* 1, or -1 where it is mirrored */
    double swing; /* of the tail, in radii */
    bool is_dead;
} Pose;

/* A shape that moves by whole steps keeps its outline, rather than shimmering. */
static Vector snapped(const Canvas *canvas, Vector point, double row_height)
{
    const Vector dots = canvas_to_dots(canvas, point);
    const Vector whole = {real_round(dots.x), row_height * real_round(dots.y / row_height)};
    return vector_advance(point, vector_subtract(whole, dots), 1 / canvas_scale(canvas));
}

/* The smaller a fish, the less it can tilt and still look like one. */
static double shown_slope(double heading, double dots)
{
    const double slope = angle_sine(heading);
    if (dots >= GILLS_RADIUS) {
        return slope;
    }
    if (dots < PLAIN_RADIUS || fabs(slope) < LEVEL_SLOPE) {
        return 0;
    }
    return slope < 0 ? -TILTED_SLOPE : TILTED_SLOPE;
}

static Pose pose_of(const Canvas *canvas, const Fish *fish, const Species *species)
{
    Pose pose = {
        .species = species,
        .at = snapped(canvas, fish->at, species->build == BUILD_SOLID ? 2 : 1),
        .radius = fish->radius,
        .dots = fish->radius * canvas_scale(canvas),
        .side = fish->faces_west ? -1 : 1,
    };
    const double slope = shown_slope(fish->heading, pose.dots);
    pose.forward = (Vector){pose.side * sqrt(real_max(0, 1 - slope * slope)), slope};
    if (!canvas_look(canvas)->reduces_motion) {
        pose.swing = 0.12 * real_round(angle_sine(fish->swum / 16));
    }
    return pose;
}

static Vector on_fish(const Pose *pose, Vector local)
{
    const double across = local.y + (local.x < TAIL_ROOT ? pose->swing : 0);
    return vector_place(pose->at, pose->forward,
                        vector_scale((Vector){local.x, across * pose->side}, pose->radius));
}

static void fill_outline(Canvas *canvas, const Pose *pose, Outline outline, Brush brush)
{
    Vector corners[OUTLINE_MAX];
    for (size_t i = 0; i < outline.count; i++) {
        corners[i] = on_fish(pose, outline.points[i]);
    }
    paint_polygon(canvas, corners, outline.count, brush);
}

/* Joins each `stride`th point to the next. */
static void trace_outline(Canvas *canvas, const Pose *pose, Outline outline, size_t stride,
                          Brush brush)
{
    for (size_t i = 0; i < outline.count; i += stride) {
        paint_line(canvas, on_fish(pose, outline.points[i]),
                   on_fish(pose, outline.points[(i + 1) % outline.count]), brush);
    }
}

static void draw_bright_eye(Canvas *canvas, const Pose *pose, Vector at)
{
    const bool has_white = canvas_look(canvas)->has_palette;
    if (pose->dots >= PUPIL_RADIUS) {
        paint_disc(canvas, at, 0.2 * pose->radius,
                   has_white ? brush_solid(&ROLE_EYE) : brush_eraser());
    }
    if (pose->dots >= PUPIL_RADIUS && !pose->is_dead) {
        paint_disc(canvas, vector_advance(at, pose->forward, 0.04 * pose->radius),
                   0.1 * pose->radius, brush_solid(has_white ? &ROLE_PUPIL : &ROLE_TEXT));
    } else {
        sprite_eye(canvas, at, pose->is_dead);
    }
}

static void draw_eye(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const Vector at = on_fish(pose, species->eye);
    const double dot = pose->radius / pose->dots;
    if (species->build == BUILD_SOLID && pose->dots >= PLAIN_RADIUS) {
        draw_bright_eye(canvas, pose, at);
    } else if (canvas_look(canvas)->glyphs == GLYPHS_ASCII) {
        canvas_symbol(canvas, at, 'o', (Style){species->role, NULL, ATTRIBUTE_BOLD});
    } else if (species->build == BUILD_HOLLOW) {
        paint_disc(canvas, at, 0.08 * pose->radius, brush_dots(species->role));
    } else {
        paint_disc(canvas, snapped(canvas, at, 1), real_max(0.1 * pose->radius, dot),
                   brush_eraser());
    }
}

static void draw_shape(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    Brush gill = brush_eraser();
    if (species->build == BUILD_SOLID) {
        gill = brush_solid(species->fin_role);
        fill_outline(canvas, pose, species->fins, gill);
        fill_outline(canvas, pose, species->body, brush_solid(species->role));
    } else if (species->build == BUILD_HOLLOW) {
        trace_outline(canvas, pose, species->body, 1, brush_dots(species->role));
    } else {
        /* A clear rim sets it off from whatever it passes. */
        Pose rim = *pose;
        rim.radius *= 1 + RIM_DOTS / pose->dots;
        fill_outline(canvas, &rim, species->body, brush_eraser());
        fill_outline(canvas, pose, species->body, brush_dots(species->role));
    }
    if (pose->dots >= GILLS_RADIUS) {
        trace_outline(canvas, pose, species->gills, 2, gill);
    }
    draw_eye(canvas, pose);
}

static void draw_letters(Canvas *canvas, const Pose *pose)
{
    enum {
        ENDS = 4, /* characters */
        MIDDLE_MAX = 8,
    };
    const Species *const species = pose->species;
    const bool is_westward = pose->forward.x < 0;
    const Lettering *const parts = is_westward ? &species->westward : &species->eastward;
    const int length = real_round(1.3 * pose->dots);
    char middle[MIDDLE_MAX + 1] = "";
    char text[ENDS + MIDDLE_MAX + 1];
    memset(middle, parts->middle, (size_t)int_clamp(length - ENDS, 0, MIDDLE_MAX));
    snprintf(text, sizeof text, "%s%s%s", parts->left, middle, parts->right);
    const char *const shortest = is_westward ? "<><" : "><>";
    canvas_label(
        canvas, pose->at, length < ENDS ? shortest : text,
        (Style){species->role, NULL, species->build == BUILD_SOLID ? ATTRIBUTE_REVERSE : 0});
}

static void draw_pose(Canvas *canvas, const Pose *pose)
{
    const Species *const species = pose->species;
    const GlyphSet glyphs = canvas_look(canvas)->glyphs;
    const double dots = pose->dots;
    const bool is_fry = species == &SPECIES_PREY && dots < SPRITE_RADIUS;
    const Vector facing = {pose->forward.x, pose->is_dead ? -1 : 1};
    if (glyphs == GLYPHS_ASCII ? dots < LETTERS_RADIUS : glyphs == GLYPHS_BLOCKS && is_fry) {
        draw_letters(canvas, pose);
    } else if (is_fry) {
        const int size = (dots >= 1.6) + (dots >= 2.6) + (dots >= 3.5);
        sprite_paint(canvas, &FRY[size], pose->at, facing, brush_dots(species->role));
    } else if (species->build == BUILD_SOLID && dots < PLAIN_RADIUS) {
        const Sprite *const parts = YOUNG[dots >= 6];
        sprite_paint(canvas, &parts[0], pose->at, facing, brush_solid(species->fin_role));
        sprite_paint(canvas, &parts[1], pose->at, facing, brush_solid(species->role));
    } else {
        draw_shape(canvas, pose);
    }
}

void fish_draw_figure(Canvas *canvas, const Fish *fish, const Species *species)
{
    const Pose pose = pose_of(canvas, fish, species);
    draw_pose(canvas, &pose);
}

void fish_draw_victim(Canvas *canvas, const Fish *fish, const Species *species)
{
    Pose pose = pose_of(canvas, fish, species);
    pose.side = -pose.side;
    pose.is_dead = true;
    draw_pose(canvas, &pose);
}
