#include "games/fish/view/sea.h"

#include "core/angle.h"
#include "core/random.h"
#include "games/fish/view/species.h"
#include "gfx/paint.h"

/* In plane units. */
#define BED_STRETCH 4.0 /* that is level */
#define CLUMP_SPACING 27.0

enum {
    FROND_STEP = 2, /* units of rise that are straight */
    CLUMPS = 3,     /* to each side of the middle */
    BANDS = 10,     /* of water */
};

typedef struct {
    int fronds;       /* to a clump */
    Interval heights; /* in plane units */
    double fan;       /* the slope between one frond and the next */
    double sway;      /* in plane units, to each side */
} Plant;

typedef struct {
    const char *place;
    Role water[3]; /* from the top down */
    Role bed;
    Role stone; /* of the landmark */
    Role leaf;
    Plant plant;
    Outline landmark; /* in plane units from its foot */
    double relief;    /* of the bed, in plane units */
    int landmark_gap; /* in clumps */
    bool shows_surface;
} Sea;

static const Role ROLE_SURFACE = {45, 75, HUE_BLUE, WEIGHT_FAINT, '~'};

static const Vector PEBBLES[] = {
    {-11, 0}, {-10, -6}, {-6, -8}, {-2, -6}, {0, -4}, {2, -6}, {6, -6}, {9, -4}, {10, 0},
};

static const Vector BOULDER[] = {{-11, 0}, {-9, -7}, {-4, -12}, {3, -12}, {8, -8}, {11, 0}};

static const Vector CORAL[] = {
    {-2, 0},   {-2, -6}, {-9, -9},  {-11, -17}, {-8, -17}, {-7, -12}, {-2, -10},
    {-3, -22}, {0, -22}, {1, -13},  {4, -15},   {5, -20},  {8, -20},  {7, -13},
    {2, -9},   {9, -9},  {11, -13}, {13, -12},  {11, -6},  {2, -5},   {2, 0},
};

static const Vector WRECK[] = {
    {-30, 0},  {-36, -19}, {-22, -17}, {-21, -13}, {-8, -12}, {-4, -30}, {-14, -32}, {-14, -34},
    {-4, -32}, {-3, -39},  {0, -39},   {-1, -31},  {9, -29},  {9, -27},  {-1, -29},  {-4, -12},
    {12, -10}, {15, -21},  {18, -19},  {16, -10},  {26, -9},  {40, -14}, {30, -4},   {27, 0},
};

static const Vector PEAKS[] = {{-28, 0}, {-15, -14}, {-10, -11}, {0, -26},
                               {9, -12}, {14, -16},  {28, 0}};

static const Vector SPIRES[] = {
    {-13, 0}, {-10, -22}, {-7, -24}, {-5, -10}, {-2, -38}, {2, -42}, {5, -14}, {8, -19}, {13, 0},
};

static const Vector RUIN[] = {
    {-17, 0}, {-17, -26}, {-20, -26}, {-20, -31}, {6, -31}, {3, -26},  {-1, -26},  {-1, -4},
    {10, -4}, {10, -17},  {15, -13},  {15, 0},    {-6, 0},  {-6, -26}, {-12, -26}, {-12, 0},
};

/* The scenery keeps to dull colours, and to none of the reds and violets that mean danger. */
/* clang-format off */
#define BED(dark, light) {dark, light, HUE_YELLOW, WEIGHT_FAINT, ':'}
#define STONE(dark, light) {dark, light, HUE_PLAIN, WEIGHT_SUBTLE, '.'}
#define LEAF(dark, light) {dark, light, HUE_GREEN, WEIGHT_FAINT, ':'}

static const Sea SEAS[FISH_RANKS] = {
    {"in the shallows", {BACKDROP(31, 231), BACKDROP(24, 195), BACKDROP(24, 159)},
     BED(137, 223), STONE(66, 251), LEAF(36, 71), {3, {7, 16}, 0.25, 0.3},
     OUTLINE(PEBBLES), 1, 2, true},
    {"in the lagoon", {BACKDROP(30, 195), BACKDROP(23, 194), BACKDROP(23, 158)},
     BED(101, 187), STONE(240, 250), LEAF(35, 35), {5, {10, 24}, 0.1, 1},
     OUTLINE(BOULDER), 1.5, 3, true},
    {"on the reef", {BACKDROP(26, 195), BACKDROP(25, 159), BACKDROP(19, 123)},
     BED(144, 222), STONE(25, 80), LEAF(32, 38), {5, {8, 13}, 0.55, 0},
     OUTLINE(CORAL), 1.5, 2, true},
    {"in the kelp forest", {BACKDROP(29, 159), BACKDROP(23, 158), BACKDROP(22, 152)},
     BED(58, 144), STONE(237, 108), LEAF(28, 108), {2, {35, 66}, 0.08, 1.6},
     OUTLINE(BOULDER), 2, 4, true},
    {"by the wreck", {BACKDROP(19, 195), BACKDROP(18, 153), BACKDROP(17, 117)},
     BED(95, 180), STONE(238, 110), LEAF(29, 30), {2, {8, 20}, 0.3, 1},
     OUTLINE(WRECK), 1.5, 7, false},
    {"in the deep", {BACKDROP(18, 189), BACKDROP(17, 153), BACKDROP(233, 111)},
     BED(238, 103), STONE(235, 110), LEAF(24, 25), {1, {12, 22}, 0, 0.6},
     OUTLINE(PEAKS), 3, 3, false},
    {"in the trench", {BACKDROP(17, 189), BACKDROP(234, 252), BACKDROP(232, 146)},
     BED(237, 244), STONE(236, 247), LEAF(60, 60), {4, {6, 14}, 0.05, 0},
     OUTLINE(SPIRES), 3.5, 2, false},
    {"in the abyss", {BACKDROP(233, 253), BACKDROP(232, 251), BACKDROP(16, 249)},
     BED(235, 241), STONE(236, 247), LEAF(30, 30), {3, {8, 15}, 0.7, 1.2},
     OUTLINE(RUIN), 1, 3, false},
};

/* The colours of each sea's water, band by band. */
#define BANDS_OF(rank) \
    {&SEAS[rank].water[0], &SEAS[rank].water[1], &SEAS[rank].water[1], &SEAS[rank].water[1], \
     &SEAS[rank].water[2], &SEAS[rank].water[2], &SEAS[rank].water[2], &SEAS[rank].water[2], \
     &SEAS[rank].water[2], &SEAS[rank].water[2]}

static const Role *const WATERS[FISH_RANKS][BANDS] = {
    BANDS_OF(0), BANDS_OF(1), BANDS_OF(2), BANDS_OF(3),
    BANDS_OF(4), BANDS_OF(5), BANDS_OF(6), BANDS_OF(7),
};
/* clang-format on */

/* For where faint dots are too sparse to make a line. */
static const Role ROLE_THICK_WEED = {29, 108, HUE_GREEN, WEIGHT_NORMAL, ':'};

/* The scenery stands upright in a picture of `size`. */
static double bed_level(const Sea *sea, Vector size, double x)
{
    const double along = x - size.x / 2;
    return size.y - 2.5 - sea->relief * (1 + angle_sine(along / 17) + angle_sine(along / 7) / 3);
}

static void draw_surface(Canvas *canvas)
{
    const int width = (int)canvas_size(canvas).x;
    const double dot = 1 / canvas_scale(canvas);
    for (int column = 0; column < width; column++) {
        const int y = (int)((1.5 + angle_sine(column * dot / 2.5)) / dot);
        canvas_dot(canvas, column, y, brush_dots(&ROLE_SURFACE));
    }
}

/* Half a cell is the finest step up that blocks can make cleanly. */
static void draw_bed(Canvas *canvas, const Sea *sea, Vector size)
{
    const Vector corner = canvas_spot(canvas, 1, 1);
    const bool is_stepped = !canvas_shows_curves(canvas);
    for (int stretch = 0; stretch * BED_STRETCH <= corner.x; stretch++) {
        const double left = stretch * BED_STRETCH;
        const double right = left + BED_STRETCH;
        const Vector middle = {left, bed_level(sea, size, left + BED_STRETCH / 2)};
        const double step =
            canvas_align(canvas, canvas_cells_from(canvas, middle, 0, -0.25), (Vector){1, 2}).y;
        const Vector corners[] = {{left, is_stepped ? step : bed_level(sea, size, left)},
                                  {right, is_stepped ? step : bed_level(sea, size, right)},
                                  {right, corner.y},
                                  {left, corner.y}};
        paint_polygon(canvas, corners, COUNT_OF(corners), brush_solid(&sea->bed));
    }
}

static void draw_frond(Canvas *canvas, const Sea *sea, Vector root, double height, double lean)
{
    const bool is_thick = !canvas_shows_faint_shapes(canvas) && canvas_shows_paint(canvas);
    const Brush brush = brush_dots(is_thick ? &ROLE_THICK_WEED : &sea->leaf);
    Vector from = root;
    for (int rise = FROND_STEP; rise <= height; rise += FROND_STEP) {
        const double sway = sea->plant.sway * angle_sine(rise / 2.2 + 9 * lean);
        const Vector to = {root.x + lean * rise + sway, root.y - rise};
        paint_line(canvas, from, to, brush);
        from = to;
    }
}

/* Plants, and a landmark beside some. Clumps are numbered from the middle. */
static void draw_clump(Canvas *canvas, const Sea *sea, Vector size, int number)
{
    const Plant *const plant = &sea->plant;
    Random random = random_seeded((uint64_t)number);
    const double x = size.x / 2 + CLUMP_SPACING * (number + random_between(&random, 0, 0.7));
    for (int frond = 0; frond < plant->fronds; frond++) {
        const double height = random_between(&random, plant->heights.least, plant->heights.most);
        draw_frond(canvas, sea, (Vector){x + 2 * frond, size.y}, height,
                   (frond - (plant->fronds - 1) / 2.0) * plant->fan);
    }
    if (number % sea->landmark_gap == 0) {
        paint_shape(canvas, sea->landmark.points, sea->landmark.count, (Vector){x - 10, size.y},
                    (Vector){1, 0}, brush_solid(&sea->stone));
    }
}

void sea_draw(Canvas *canvas, int rank)
{
    const Sea *const sea = &SEAS[rank];
    if (!canvas_shows_scenery(canvas)) {
        canvas_flood(canvas, WATERS[rank][BANDS - 1]);
        return;
    }
    canvas_flood_bands(canvas, WATERS[rank], BANDS);
    const Vector size = canvas_aim_upright(canvas);
    for (int number = -CLUMPS; number <= CLUMPS; number++) {
        draw_clump(canvas, sea, size, number);
    }
    draw_bed(canvas, sea, size);
    if (sea->shows_surface) {
        draw_surface(canvas);
    }
}

const char *sea_place(int rank)
{
    return SEAS[rank].place;
}
