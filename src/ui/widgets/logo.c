#include "ui/widgets/logo.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "gfx/paint.h"

/* The logo has units of its own: at 80 columns, one is a dot. */
#define LOGO_WIDTH 160.0
#define LOGO_HEIGHT 32.0
#define LETTER_TOP 3.0
#define LETTER_HEIGHT 18.0
#define SLANT 0.22
#define PEN_RADIUS 2.1

enum {
    STROKE_POINTS_MAX = 12,
    PIECE_STEPS = 24,
    TYPED_ROWS = 4,
    TYPED_WIDTH = 50,
    DRAWN_ROWS_MIN = 3,
    LARGE_ROWS = 12,
};

/* Quadratic Béziers end to end: a start, then a control point and an end for each piece. */
typedef struct {
    int pieces;
    Vector points[STROKE_POINTS_MAX];
} Curve;

typedef struct {
    const Curve *curve;
    double left;
    Role role;
} Letter;

/* Curves cannot be read in ASCII unless they are large, so a small logo is typed. */
typedef struct {
    const char *rows[TYPED_ROWS];
} TypedLetter;

static const Curve LETTER_S = {5,
                               {{12, 2},
                                {9, 0},
                                {6, 0},
                                {-0.5, 0.5},
                                {0.5, 5},
                                {1, 8},
                                {6.5, 9},
                                {12.5, 10},
                                {12.5, 14},
                                {11, 21},
                                {0, 16}}};
static const Curve LETTER_W = {
    4, {{0, 0}, {1, 18}, {5, 18}, {8, 18}, {11, 5}, {13, 18}, {16, 18}, {21, 18}, {22, 0}}};
static const Curve LETTER_E = {5,
                               {{1, 9},
                                {7, 9},
                                {14, 9},
                                {14, 0},
                                {7, 0},
                                {0, 0},
                                {0, 9},
                                {0, 18},
                                {8, 18},
                                {11, 18},
                                {13, 16.5}}};
static const Curve LETTER_R = {3, {{0, 0}, {0, 9}, {0, 18}, {0, 14}, {0, 10}, {1, -1}, {10, 0.5}}};
static const Curve LETTER_V = {2, {{0, 0}, {4, 18}, {7, 18}, {10, 18}, {14, 0}}};

static const Letter LETTERS[] = {
    {&LETTER_S, 17, {51, 31, HUE_CYAN, WEIGHT_NORMAL, '#'}},
    {&LETTER_W, 36, {45, 32, HUE_CYAN, WEIGHT_NORMAL, '#'}},
    {&LETTER_E, 66, {75, 26, HUE_CYAN, WEIGHT_NORMAL, '#'}},
    {&LETTER_R, 88, {105, 62, HUE_MAGENTA, WEIGHT_NORMAL, '#'}},
    {&LETTER_V, 104, {171, 92, HUE_MAGENTA, WEIGHT_NORMAL, '#'}},
    {&LETTER_E, 124, {206, 162, HUE_MAGENTA, WEIGHT_NORMAL, '#'}},
};

static const TypedLetter TYPED[COUNT_OF(LETTERS)] = {
    {{" .ooo. ", " 8o..  ", "  ''88 ", " 'ooo' "}},
    {{"o       o ", "8   o   8 ", "'8 8'8 8' ", " '8' '8'  "}},
    {{" .ooo. ", "88ooo8 ", "88     ", " 'ooo' "}},
    {{"o.ooo ", "88'   ", "88    ", "88    "}},
    {{"o     o", "'8   8'", " '8 8' ", "  '8'  "}},
    {{" .ooo. ", "88ooo8 ", "88     ", " 'ooo' "}},
};

static const Curve FLOURISH = {4,
                               {{3, 22},
                                {6, 32},
                                {40, 29.5},
                                {70, 26},
                                {100, 28.5},
                                {140, 33},
                                {147, 22},
                                {151, 15},
                                {156, 9}}};

/* The point `step` steps along, of PIECE_STEPS in each piece. */
static Vector curve_point(const Curve *curve, int step)
{
    const int piece = int_min(step / PIECE_STEPS, curve->pieces - 1);
    const double share = (double)step / PIECE_STEPS - piece;
    const Vector *const points = curve->points + 2 * (ptrdiff_t)piece;
    return vector_mix(vector_mix(points[0], points[1], share),
                      vector_mix(points[1], points[2], share), share);
}

static void draw_letter(Canvas *canvas, const Letter *letter, Medium medium)
{
    for (int step = 0; step <= letter->curve->pieces * PIECE_STEPS; step++) {
        const Vector upright = curve_point(letter->curve, step);
        const Vector slanted = {letter->left + upright.x + SLANT * (LETTER_HEIGHT - upright.y),
                                LETTER_TOP + upright.y};
        paint_disc(canvas, slanted, PEN_RADIUS, (Brush){medium, &letter->role});
    }
}

static void type_letters(Grid *grid, Area area)
{
    const int top = area.row + (area.height - TYPED_ROWS - 1) / 2;
    for (int row = 0; row < TYPED_ROWS; row++) {
        int column = area.column + (area.width - TYPED_WIDTH) / 2;
        for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
            column = 1 + grid_write(grid, column, top + row, TYPED[i].rows[row],
                                    (Style){&LETTERS[i].role, NULL, ATTRIBUTE_BOLD});
        }
    }
}

static void draw_flourish(Canvas *canvas, double progress)
{
    const int steps = int_max(1, real_round(progress * FLOURISH.pieces * PIECE_STEPS));
    for (int step = 0; step < steps; step++) {
        paint_line(canvas, curve_point(&FLOURISH, step), curve_point(&FLOURISH, step + 1),
                   brush_dots(3 * step < steps ? &ROLE_FAINT : &ROLE_PLAYER));
    }
    const Vector tip = curve_point(&FLOURISH, steps);
    const double heading = angle_of(vector_subtract(tip, curve_point(&FLOURISH, steps - 1)));
    canvas_symbol(canvas, tip, glyph_arrow(steer_nearest_octant(heading)),
                  (Style){&ROLE_PLAYER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

/* For a screen with no room for more. */
static void spell_letters(Grid *grid, Area room)
{
    static const char NAME[] = "swerve";
    const int count = (int)COUNT_OF(LETTERS);
    Area cell = {room.column + room.width / 2 - count, room.row + room.height / 2, 1, 1};
    for (int i = 0; i < count && room.height > 0; i++, cell.column += 2) {
        grid_fill(grid, cell, (Glyph)NAME[i], (Style){&LETTERS[i].role, NULL, ATTRIBUTE_BOLD});
    }
}

void logo_draw(Frame *frame, Area room, double progress)
{
    const Viewport viewport =
        viewport_fit_shape(&frame->grid.look, room, (Vector){LOGO_WIDTH, LOGO_HEIGHT});
    canvas_begin(frame->canvas, &frame->grid, viewport);
    const Look *const look = canvas_look(frame->canvas);
    const bool is_large = viewport.area.height >= LARGE_ROWS;
    const bool is_typed = !canvas_shows_solids(frame->canvas) && !is_large;
    if (room.height < DRAWN_ROWS_MIN ||
        (is_typed && (room.width < TYPED_WIDTH || room.height <= TYPED_ROWS))) {
        spell_letters(&frame->grid, room);
        return;
    }
    /* Dots keep small curves smooth, but a field of them looks pale. */
    const bool is_smooth = is_large || canvas_shows_curves(frame->canvas);
    const Medium medium = is_smooth || look->theme == THEME_LIGHT ? MEDIUM_SOLID : MEDIUM_DOTS;
    for (size_t i = 0; i < COUNT_OF(LETTERS) && !is_typed; i++) {
        draw_letter(frame->canvas, &LETTERS[i], medium);
    }
    draw_flourish(frame->canvas, progress);
    canvas_finish(frame->canvas);
    if (is_typed) {
        type_letters(&frame->grid, viewport.area);
    }
}
