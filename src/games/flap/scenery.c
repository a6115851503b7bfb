#include "games/flap/flap.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

/* Every layer repeats after this many units, of which MARGIN lie off to the plane's left. */
#define PERIOD 240.0
#define MARGIN 40.0

/* The share of the ground's speed at which each layer moves. */
#define CLOUD_DRIFT (1.0 / 32)
#define SKYLINE_DRIFT (1.0 / 10)

/* A dark terminal gets a dusk, and a light one a morning. */
static const Role ZENITH = BACKDROP(17, 117);
static const Role HIGH_SKY = BACKDROP(54, 153);
static const Role MIDDLE_SKY = BACKDROP(90, 189);
static const Role LOW_SKY = BACKDROP(132, 225);
static const Role HORIZON = BACKDROP(174, 230);
static const Role *const SKY[] = {&ZENITH,   &ZENITH,     &ZENITH,     &HIGH_SKY,
                                  &HIGH_SKY, &MIDDLE_SKY, &MIDDLE_SKY, &LOW_SKY,
                                  &HORIZON,  &HORIZON,    &HORIZON};

static const Role STAR = {146, 255, HUE_PLAIN, WEIGHT_FAINT, '.'};
static const Role SUN_OR_MOON = {230, 214, HUE_PLAIN, WEIGHT_FAINT, 'o'};
static const Role CLOUD = {139, 231, HUE_PLAIN, WEIGHT_FAINT, '~'};
static const Role TOWER = {235, 146, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role WINDOW = {179, 231, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role GRASS = {70, 70, HUE_GREEN, WEIGHT_NORMAL, '"'};
static const Role SOIL = {94, 180, HUE_YELLOW, WEIGHT_SUBTLE, ' '};
static const Role PEBBLE = {179, 94, HUE_YELLOW, WEIGHT_FAINT, '.'};

typedef struct {
    double x;
    double width;
    double height;
    unsigned windows; /* those that are lit: two bits a floor, from the top */
} Tower;

static const Tower TOWERS[] = {
    {0, 14, 14, 0x02},   {14, 10, 26, 0x49},  {24, 16, 10, 0x00},  {44, 12, 20, 0x12},
    {56, 8, 12, 0x00},   {64, 14, 30, 0x186}, {78, 12, 16, 0x01},  {96, 18, 8, 0x00},
    {114, 10, 22, 0x21}, {124, 14, 14, 0x08}, {142, 12, 28, 0x92}, {154, 16, 18, 0x04},
    {170, 10, 8, 0x00},  {186, 14, 24, 0x19}, {200, 10, 12, 0x00}, {210, 12, 18, 0x06},
    {222, 14, 8, 0x00},
};

static double rounded(double length, double step)
{
    return real_floor(length / step + 0.5) * step;
}

double flap_snap(const Canvas *canvas, double length, int dots)
{
    return rounded(length, dots / canvas_scale(canvas) / canvas_fineness(canvas));
}

double flap_snap_down(const Canvas *canvas, double length, int dots)
{
    const double dot = canvas_cell_size(canvas).y / CELL_DOTS_DOWN;
    return rounded(length, dots * dot / canvas_fineness(canvas));
}

/* Where something at `x` in a layer is on the plane, once the layer has moved by `shift`. */
static double scrolled(const Canvas *canvas, double x, double shift)
{
    /* The finest steps would send the whole layer again in every frame. */
    const int steps = real_round(sqrt(canvas_fineness(canvas)));
    const double moved = flap_snap(canvas, x, 1) - flap_snap(canvas, shift, steps);
    return real_wrap(moved + MARGIN, flap_snap(canvas, PERIOD, 1)) - MARGIN;
}

/* Blocks are too coarse for a cloud, if there is any other way. */
static Brush distant_brush(const Canvas *canvas, const Role *role)
{
    const bool is_dotted = canvas_shows_faint_shapes(canvas) && !canvas_shows_curves(canvas);
    return is_dotted ? brush_dots(role) : brush_solid(role);
}

/* These are too far off to move, which also makes them free to show. */
static void draw_sky(Canvas *canvas)
{
    static const Vector stars[] = {{7, 9},   {19, 27}, {31, 5},   {52, 17},  {66, 6},  {75, 34},
                                   {88, 13}, {99, 27}, {113, 41}, {147, 31}, {153, 6}, {11, 43}};
    const Vector centre = vector_add(canvas_spot(canvas, 1, 0), (Vector){-13, 15});
    /* Letters would be lost on it. */
    if (canvas_shows_solids(canvas)) {
        canvas_flood_bands(canvas, SKY, COUNT_OF(SKY));
    }
    paint_disc(canvas, centre, 6, distant_brush(canvas, &SUN_OR_MOON));
    if (canvas_look(canvas)->theme == THEME_LIGHT) {
        return;
    }
    /* At dusk the disc is cut to a crescent. */
    paint_disc(canvas, vector_add(centre, (Vector){-3.5, -1.5}), 5.5, brush_eraser());
    for (size_t i = 0; i < COUNT_OF(stars); i++) {
        paint_point(canvas, stars[i], brush_dots(&STAR));
    }
}

static void draw_clouds(Canvas *canvas, double shift)
{
    static const Vector clouds[] = {{14, 18}, {88, 34}, {168, 32}};
    static const Box puffs[] = {{0, -4, 26, 5}, {4, -8, 11, 8}, {12, -6.5, 9, 6}};
    for (size_t i = 0; i < COUNT_OF(clouds); i++) {
        const Vector corner = {scrolled(canvas, clouds[i].x, shift), clouds[i].y};
        for (size_t j = 0; j < COUNT_OF(puffs); j++) {
            paint_ellipse(canvas, vector_add(corner, box_centre(puffs[j])),
                          (Vector){puffs[j].width / 2, puffs[j].height / 2}, (Vector){1, 0},
                          distant_brush(canvas, &CLOUD));
        }
    }
}

static void draw_tower(Canvas *canvas, Tower tower, double ground, double shift)
{
    const double x = scrolled(canvas, tower.x, shift);
    const double top = flap_snap_down(canvas, ground - tower.height, CELL_DOTS_DOWN);
    paint_box(canvas, (Box){x, top, tower.width + 0.4, ground - top}, brush_solid(&TOWER));
    if (!canvas_shows_paint(canvas)) {
        return;
    }
    for (int bit = 0; tower.windows >> bit != 0; bit++) {
        const int floors_down = bit / 2;
        const Vector corner = {x + flap_snap(canvas, bit % 2 == 0 ? 3 : tower.width - 4, 1),
                               flap_snap_down(canvas, top + 2 + 4 * floors_down, 2)};
        if ((tower.windows >> bit & 1) != 0) {
            paint_box(
                canvas,
                (Box){corner.x, corner.y, flap_snap(canvas, 1, 1), flap_snap_down(canvas, 1.6, 2)},
                brush_solid(&WINDOW));
        }
    }
}

void flap_draw_backdrop(Canvas *canvas, double ground, double distance)
{
    draw_sky(canvas);
    draw_clouds(canvas, distance * CLOUD_DRIFT);
    for (size_t i = 0; i < COUNT_OF(TOWERS); i++) {
        draw_tower(canvas, TOWERS[i], ground, distance * SKYLINE_DRIFT);
    }
}

void flap_draw_ground(Canvas *canvas, double ground, double distance)
{
    /* Between dots, so that they step on different frames and the ground never seems to halt. */
    static const double pebbles[] = {3, 45.5, 78, 124.5, 160, 203.5};
    const double bottom = canvas_spot(canvas, 0, 1).y;
    const double turf = flap_snap_down(canvas, 2, 2);
    paint_box(canvas, (Box){0, ground, PLANE_WIDTH + 2, bottom - ground}, brush_solid(&SOIL));
    paint_box(canvas, (Box){0, ground, PLANE_WIDTH + 2, turf}, brush_solid(&GRASS));
    for (size_t i = 0; i < COUNT_OF(pebbles); i++) {
        const Vector at = {real_wrap(pebbles[i] - distance + MARGIN, PERIOD) - MARGIN,
                           real_min(bottom, PLANE_HEIGHT + 1) - 3.5 + (double)(i * 2 % 3)};
        paint_disc(canvas, at, 0.75 / sqrt(canvas_scale(canvas)), brush_dots(&PEBBLE));
    }
}
