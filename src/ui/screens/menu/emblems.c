#include "ui/screens/menu/emblems.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "games/seating.h"
#include "gfx/paint.h"
#include "store/calendar_clock.h"

static const Role SHEET = {253, 252, HUE_PLAIN, WEIGHT_NORMAL, '='};
static const Role PRINT = {16, 16, HUE_PLAIN, WEIGHT_BOLD, '#'};
static const Role BLUE = {75, 33, HUE_BLUE, WEIGHT_NORMAL, '#'};
static const Role SKY = BACKDROP(25, 25);
static const Role SUN = {220, 220, HUE_YELLOW, WEIGHT_BOLD, '*'};
static const Role PINK = {213, 163, HUE_MAGENTA, WEIGHT_NORMAL, '%'};

static void paint_dart(Canvas *canvas, Vector at, Vector forward, const Role *role)
{
    static const Vector SHAPE[] = {{1, 0}, {-0.8, 0.75}, {-0.4, 0}, {-0.8, -0.75}};
    paint_shape(canvas, SHAPE, COUNT_OF(SHAPE), at, forward, brush_solid(role));
}

/* Writes on a pale solid. */
static void print(Canvas *canvas, Vector at, const char *text)
{
    canvas_label(canvas, at, text,
                 (Style){canvas_shows_paint(canvas) ? &PRINT : NULL, NULL, ATTRIBUTE_BOLD});
}

/* A leaf of a calendar, with today's date over a rising sun. */
void emblem_daily(Canvas *canvas)
{
    const Day today = calendar_today();
    const Vector sun = {80, 66};
    char date[16];
    text_format(date, sizeof date, "%.3s %d", calendar_month_name(today).text,
                today - calendar_month_start(today) + 1);
    paint_box(canvas, (Box){32, 0, 96, 88}, brush_solid(&SKY));
    for (int ray = 1; ray < 6; ray++) {
        const Vector way = angle_direction(-ANGLE_HALF_TURN * ray / 6);
        const Segment spine = {vector_advance(sun, way, 28), vector_advance(sun, way, 40)};
        paint_capsule(canvas, spine, 1.5, brush_dots(&SUN));
    }
    paint_disc(canvas, sun, 22, brush_solid(&SUN));
    paint_box(canvas, (Box){32, 70, 96, 18}, brush_solid(&ROLE_GOOD));
    paint_box(canvas, (Box){32, 0, 96, 20}, brush_solid(&SHEET));
    print(canvas, (Vector){80, 8}, date);
}

/* A flight of steps, with a flag part of the way up. */
void emblem_practice(Canvas *canvas)
{
    static const Vector FLAG[] = {{80, 0}, {118, 13}, {80, 26}};
    for (int step = 0; step < 3; step++) {
        const double height = 22.0 * (step + 1);
        paint_box(canvas, (Box){14 + 44.0 * step, 88 - height, 44, height},
                  step < 2 ? brush_solid(&ROLE_GOOD) : brush_dots(&ROLE_FAINT));
    }
    paint_box(canvas, (Box){74, 0, 6, 44}, brush_solid(&SHEET));
    paint_polygon(canvas, FLAG, COUNT_OF(FLAG), brush_solid(&ROLE_PRIZE));
}

/* A figure of eight on its side. */
void emblem_endless(Canvas *canvas)
{
    enum {
        PIECES = 32
    };
    Vector from = {150, 44};
    for (int piece = 1; piece <= PIECES; piece++) {
        const Vector turn = angle_direction(ANGLE_FULL_TURN * piece / PIECES);
        const Vector to = {80 + 70 * turn.x, 44 + 66 * turn.x * turn.y};
        paint_capsule(canvas, (Segment){from, to}, 4, brush_dots(&ROLE_ACCENT));
        from = to;
    }
    paint_dart(canvas, (Vector){44, 12}, (Vector){-22, 0}, &ROLE_PLAYER);
}

/* A hand of cards. */
void emblem_packs(Canvas *canvas)
{
    static const Role *const ROLES[] = {&PINK, &BLUE, &SUN};
    for (size_t card = 0; card < COUNT_OF(ROLES); card++) {
        paint_box(canvas, (Box){14 + 28 * (double)card, 16 * (double)card, 76, 56},
                  brush_solid(ROLES[card]));
    }
    print(canvas, (Vector){108, 60}, "★★★");
}

/* Three darts, racing for a line. */
void emblem_sprint(Canvas *canvas)
{
    static const Role *const ROLES[] = {&PINK, &ROLE_PLAYER, &BLUE};
    static const double REACHES[] = {72, 112, 52};
    for (size_t lane = 0; lane < COUNT_OF(ROLES); lane++) {
        const Vector at = {REACHES[lane], 15 + 29 * (double)lane};
        paint_capsule(canvas, (Segment){{4, at.y}, at}, 2, brush_dots(ROLES[lane]));
        paint_dart(canvas, at, (Vector){20, 0}, ROLES[lane]);
    }
    for (int square = 0; square < 4; square++) {
        paint_box(canvas, (Box){136 + 12.0 * (square % 2), 22.0 * square, 12, 22},
                  brush_solid(&SHEET));
    }
}

/* A pencil, drawing a wall. */
void emblem_editor(Canvas *canvas)
{
    static const Vector POINT[] = {{0, 0}, {24, -12}, {24, 12}};
    static const Vector SHAFT[] = {{24, -12}, {76, -12}, {76, 12}, {24, 12}};
    static const Vector RUBBER[] = {{76, -12}, {92, -12}, {92, 12}, {76, 12}};
    const Vector tip = {70, 66};
    const Vector along = {0.82, -0.58};
    paint_box(canvas, (Box){8, 70, 62, 18}, brush_solid(&BLUE));
    paint_frame(canvas, (Box){76, 70, 72, 18}, brush_dots(&ROLE_FAINT));
    paint_shape(canvas, POINT, COUNT_OF(POINT), tip, along, brush_solid(&SHEET));
    paint_shape(canvas, SHAFT, COUNT_OF(SHAFT), tip, along, brush_solid(&ROLE_PRIZE));
    paint_shape(canvas, RUBBER, COUNT_OF(RUBBER), tip, along, brush_solid(&PINK));
}

/* An envelope. */
void emblem_code(Canvas *canvas)
{
    static const Vector FLAP[] = {{22, 8}, {138, 8}, {80, 54}};
    paint_box(canvas, (Box){22, 8, 116, 72}, brush_solid(&SHEET));
    paint_polygon(canvas, FLAP, COUNT_OF(FLAP), brush_solid(&BLUE));
}

/* Three people, in the colours of their seats. */
void emblem_together(Canvas *canvas)
{
    for (int seat = 0; seat < 3; seat++) {
        const double x = 30 + 50 * seat;
        const Brush brush = brush_solid(seat_role(seat));
        paint_disc(canvas, (Vector){x, 22}, 14, brush);
        paint_capsule(canvas, (Segment){{x, 66}, {x, PLANE_HEIGHT}}, 19, brush);
    }
}
