#include "games/flap/flap.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* Shapes are only a blot on a small bird, which gets a drawing instead. These are the least dots to
 * a unit of the bird at which shapes do better. */
#define LEAST_FIGURE_SCALE 1.45
#define LEAST_LETTERED_FIGURE_SCALE 2.2

static const Role PLUMAGE = {220, 214, HUE_YELLOW, WEIGHT_BOLD, '@'};
static const Role TAIL = {214, 208, HUE_YELLOW, WEIGHT_BOLD, '@'};
static const Role WING = {230, 130, HUE_RED, WEIGHT_BOLD, '='};
static const Role BEAK = {202, 160, HUE_RED, WEIGHT_BOLD, '>'};

enum {
    DRAWING_COLUMNS = 16,
    DRAWING_ROWS = 6,
};

typedef struct {
    double steepest; /* the tilt, in degrees, up to which it is used */
    const char *cartoon[2];

    /* Each letter is a quarter of a cell. A cell has two colours, so they meet between pairs of
     * columns, and the drawing looks the same on either half of a row. */
    const char *quadrants[DRAWING_ROWS];
} Drawing;

/* clang-format off */
static const Drawing DRAWINGS[] = {
    {-10, {"  .--o)>",
           "=(//_/ "},
     {"                ",
      "       ####     ",
      "    ####oo##>>> ",
      "  ##ww######    ",
      "####ww#####     ",
      "   www          "}},
    {10, {" .---o\\",
          "=(==__)>"},
     {"                ",
      "      #####     ",
      "#  #####oo##    ",
      "##wwww######>>> ",
      "    #######     ",
      "                "}},
    {36, {" \\\\--o\\",
          "=(____)>"},
     {"   www          ",
      "#   ww#####     ",
      "####ww##oo##    ",
      "  ##########>>> ",
      "    #######     ",
      "                "}},
    {90, {"\\\\\\\\-. ",
          " `\\__ov"},
     {" #  ww          ",
      " ###ww###       ",
      "  ##ww#####     ",
      "   #####oo##    ",
      "     #######>>  ",
      "          >>>>  "}},
};
/* clang-format on */

double flap_tilt(double fall)
{
    return real_clamp(fall * 0.4, -20, 50) * ANGLE_DEGREE;
}

/* Places a point given along the bird, toward its beak, and across it, toward its feet. */
static Vector place(FlapPose pose, Vector local)
{
    return vector_place(pose.centre, angle_direction(pose.tilt), vector_scale(local, pose.size));
}

static void draw_oval(Canvas *canvas, FlapPose pose, Vector centre, Vector radii, double turn,
                      Brush brush)
{
    paint_ellipse(canvas, place(pose, centre), vector_scale(radii, pose.size),
                  angle_direction(pose.tilt + turn), brush);
}

static void draw_wing(Canvas *canvas, FlapPose pose)
{
    const Vector shoulder = {-0.8, 0.4};
    const double turn = angle_cosine(pose.wingbeat * ANGLE_FULL_TURN) * 45 * ANGLE_DEGREE;
    const Vector centre = vector_advance(shoulder, angle_direction(turn), -2.8);
    /* With no colour to tell it from the body, it needs an outline. */
    if (!canvas_shows_colour(canvas)) {
        draw_oval(canvas, pose, centre, (Vector){3.9, 2.4}, turn, brush_eraser());
    }
    draw_oval(canvas, pose, centre, (Vector){3.2, 1.7}, turn, brush_solid(&WING));
}

/* Without black and white to paint with, an eye is a hole. */
static Brush eye_brush(const Canvas *canvas, const Role *role)
{
    return canvas_shows_paint(canvas) ? brush_solid(role) : brush_eraser();
}

/* The white is centred on the cell that shows the pupil. */
static void draw_eye(Canvas *canvas, FlapPose pose)
{
    const Vector at = place(pose, (Vector){2.5, -1.2});
    if (canvas_shows_curves(canvas)) {
        sprite_eye(canvas, at, 1.5 * pose.size, pose.is_dazed);
        return;
    }
    const Vector centre = canvas_snap(canvas, at);
    const Brush white = eye_brush(canvas, &ROLE_EYE);
    paint_disc(canvas, centre, 1.3 * pose.size, white);
    canvas_symbol(canvas, centre, pose.is_dazed ? U'×' : U'●',
                  (Style){white.role != NULL ? &ROLE_PUPIL : NULL, white.role, 0});
}

static void draw_figure(Canvas *canvas, FlapPose pose)
{
    static const Vector beak[] = {{4, -1.4}, {8.4, 0.6}, {4, 2.4}};
    static const Vector tail[] = {{-3, -1}, {-8.4, -0.6}, {-4, 3}};
    const Vector forward = vector_scale(angle_direction(pose.tilt), pose.size);
    paint_shape(canvas, beak, COUNT_OF(beak), pose.centre, forward, brush_solid(&BEAK));
    paint_shape(canvas, tail, COUNT_OF(tail), pose.centre, forward, brush_solid(&TAIL));
    draw_oval(canvas, pose, (Vector){0, 0}, (Vector){5.4, 4.1}, 0, brush_solid(&PLUMAGE));
    draw_wing(canvas, pose);
    draw_eye(canvas, pose);
}

static const Drawing *drawing_for(FlapPose pose)
{
    size_t index = 0;
    while (index + 1 < COUNT_OF(DRAWINGS) && pose.tilt > DRAWINGS[index].steepest * ANGLE_DEGREE) {
        index++;
    }
    return &DRAWINGS[index];
}

static Brush quadrant_brush(const Canvas *canvas, char letter)
{
    switch (letter) {
    case 'w':
        return brush_solid(&WING);
    case '>':
        return brush_solid(&BEAK);
    case 'o':
        return eye_brush(canvas, &ROLE_PUPIL);
    default:
        return brush_solid(&PLUMAGE);
    }
}

static void draw_quadrants(Canvas *canvas, FlapPose pose)
{
    const Vector centre = canvas_to_dots(canvas, pose.centre);
    const int left = 2 * real_round(centre.x / 2) - DRAWING_COLUMNS / 2;
    const int top = 2 * real_round(centre.y / 2) - DRAWING_ROWS;
    const Drawing *const drawing = drawing_for(pose);
    for (int y = 0; y < DRAWING_ROWS; y++) {
        for (int x = 0; x < DRAWING_COLUMNS; x++) {
            const char letter = drawing->quadrants[y][x];
            const Region quadrant = region_box((Vector){left + x, top + 2 * y},
                                               (Vector){left + x + 1, top + 2 * y + 2});
            if (letter != ' ') {
                canvas_fill(canvas, &quadrant, quadrant_brush(canvas, letter));
            }
        }
    }
}

static void draw_cartoon(Canvas *canvas, FlapPose pose)
{
    const Drawing *const drawing = drawing_for(pose);
    for (int row = 0; row < 2; row++) {
        for (int column = 0; drawing->cartoon[row][column] != '\0'; column++) {
            const char letter = drawing->cartoon[row][column];
            const Vector at = canvas_cells_from(canvas, pose.centre, column - 3.5, row - 0.5);
            const Role *const role = letter == '>' || letter == 'v' ? &BEAK : &PLUMAGE;
            if (letter != ' ') {
                canvas_symbol(canvas, at, (Glyph)letter, (Style){role, NULL, ATTRIBUTE_BOLD});
            }
        }
    }
}

void flap_draw_bird(Canvas *canvas, FlapPose pose)
{
    const bool is_lettered = !canvas_shows_solids(canvas);
    const double scale = pose.size * canvas_scale(canvas) * canvas_fineness(canvas);
    if (scale >= (is_lettered ? LEAST_LETTERED_FIGURE_SCALE : LEAST_FIGURE_SCALE)) {
        draw_figure(canvas, pose);
    } else if (is_lettered) {
        draw_cartoon(canvas, pose);
    } else {
        draw_quadrants(canvas, pose);
    }
}
