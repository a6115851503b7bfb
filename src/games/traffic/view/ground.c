#include "games/traffic/view/view.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/random.h"
#include "gfx/paint.h"

#define RAGGEDNESS 4.0   /* units by which a round patch may reach beyond its radii */
#define PLANTS_SCALE 0.7 /* dots to a unit */

/* A kind of ground: a colour where there are enough of them, and a sprinkling of one glyph. */
typedef struct {
    Role paint;
    Role ink;            /* its fill is the glyph */
    unsigned sparseness; /* one cell in so many has the glyph; 0 for none */
    bool is_square;      /* it comes in plots, with the glyphs in rows */
} GroundCover;

static const GroundCover LAND = {.paint = BACKDROP(22, 194)};
static const GroundCover BEACH = {.paint = BACKDROP(101, 223)};
static const GroundCover HILL = {.paint = BACKDROP(58, 187)};
static const GroundCover SEA = {
    BACKDROP(17, 153), {19, 111, HUE_BLUE, WEIGHT_FAINT, '~'}, 14, false};
static const GroundCover SHOAL = {
    BACKDROP(18, 195), {25, 117, HUE_BLUE, WEIGHT_FAINT, '~'}, 5, false};
static const GroundCover WOOD = {
    BACKDROP(22, 194), {28, 108, HUE_GREEN, WEIGHT_FAINT, '^'}, 3, false};
static const GroundCover CROP = {
    BACKDROP(22, 193), {64, 150, HUE_GREEN, WEIGHT_FAINT, '"'}, 2, true};
static const GroundCover HAY = {
    BACKDROP(58, 230), {64, 186, HUE_YELLOW, WEIGHT_FAINT, ','}, 2, true};

typedef struct {
    const GroundCover *cover; /* NULL ends a list */
    Vector centre;
    Vector radii;
} GroundPatch;

/* From the bottom up. The first covers the plane. */
static const GroundPatch AIRFIELD[] = {
    {&LAND, {80, 44}, {999, 999}}, {&WOOD, {10, 6}, {26, 14}},
    {&WOOD, {146, 4}, {24, 10}},   {&WOOD, {4, 84}, {18, 12}},
    {&CROP, {58, 10}, {12, 6}},    {&HAY, {82, 8}, {10, 4}},
    {&CROP, {106, 10}, {12, 6}},   {&HAY, {14, 46}, {10, 6}},
    {&CROP, {36, 50}, {10, 10}},   {&CROP, {14, 62}, {10, 6}},
    {&HAY, {42, 74}, {12, 6}},     {&CROP, {68, 78}, {12, 6}},
    {&BEACH, {176, 98}, {66, 58}}, {&SHOAL, {176, 98}, {63, 55}},
    {&SEA, {178, 100}, {58, 51}},  {0},
};
static const GroundPatch RIDGE[] = {
    {&LAND, {80, 44}, {999, 999}}, {&WOOD, {74, 12}, {24, 24}},
    {&WOOD, {104, 68}, {38, 20}},  {&WOOD, {2, 44}, {10, 14}},
    {&HILL, {73, 15}, {11, 17}},   {&HILL, {95, 65}, {13, 14}},
    {&HILL, {126, 59}, {8, 6}},    {&CROP, {16, 10}, {12, 6}},
    {&HAY, {38, 8}, {8, 4}},       {&CROP, {34, 46}, {12, 6}},
    {&HAY, {130, 8}, {12, 4}},     {&CROP, {34, 80}, {14, 4}},
    {&CROP, {150, 44}, {8, 8}},    {&SHOAL, {160, 88}, {24, 15}},
    {&SEA, {162, 90}, {19, 11}},   {0},
};
static const GroundPatch ISLAND[] = {
    {&SEA, {80, 44}, {999, 999}}, {&SHOAL, {80, 44}, {62, 36}}, {&BEACH, {80, 44}, {56, 32}},
    {&LAND, {80, 44}, {53, 29}},  {&WOOD, {42, 50}, {9, 7}},    {&CROP, {70, 44}, {10, 4}},
    {&HAY, {90, 44}, {8, 4}},     {&CROP, {118, 48}, {8, 4}},   {&WOOD, {96, 22}, {6, 2}},
    {&SHOAL, {10, 82}, {9, 5}},   {&BEACH, {10, 82}, {3, 1}},   {0},
};
static const GroundPatch OCEAN[] = {
    {&SEA, {80, 44}, {999, 999}},
    {&SHOAL, {164, -2}, {36, 22}},
    {&BEACH, {164, -2}, {28, 16}},
    {&WOOD, {164, -2}, {25, 13}},
    {&SHOAL, {12, 80}, {14, 7}},
    {&BEACH, {11, 80}, {5, 2}},
    {0},
};

/* All round patches share it. */
typedef struct {
    Vector ways[PAINT_CORNERS_MAX];   /* from the centre to each corner */
    double beyond[PAINT_CORNERS_MAX]; /* units by which that lies outside the radii */
} RaggedEdge;

static void make_edge(RaggedEdge *edge)
{
    for (size_t i = 0; i < PAINT_CORNERS_MAX; i++) {
        const double angle = ANGLE_FULL_TURN * (double)i / PAINT_CORNERS_MAX;
        const double wander = 2 + angle_sine(7 * angle + 1) + angle_sine(12 * angle);
        edge->ways[i] = angle_direction(angle);
        edge->beyond[i] = RAGGEDNESS * wander / 4;
    }
}

static void paint_patch(Canvas *canvas, const GroundPatch *patch, const RaggedEdge *edge)
{
    const Brush brush = brush_solid(&patch->cover->paint);
    if (patch->cover->is_square) {
        /* Whole cells, so that what flies over an edge does not break it. */
        const Vector cell = {CELL_DOTS_ACROSS, CELL_DOTS_DOWN};
        const Vector low = canvas_align(canvas, vector_subtract(patch->centre, patch->radii), cell);
        const Vector high = canvas_align(canvas, vector_add(patch->centre, patch->radii), cell);
        paint_box(canvas, (Box){low.x, low.y, high.x - low.x, high.y - low.y}, brush);
        return;
    }
    Vector corners[PAINT_CORNERS_MAX];
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const double beyond = edge->beyond[i];
        const Vector way = edge->ways[i];
        corners[i] = (Vector){patch->centre.x + way.x * (patch->radii.x + beyond),
                              patch->centre.y + way.y * (patch->radii.y + beyond)};
    }
    paint_polygon(canvas, corners, COUNT_OF(corners), brush);
}

static bool patch_contains(const GroundPatch *patch, Vector point)
{
    const Vector offset = vector_subtract(point, patch->centre);
    if (patch->cover->is_square) {
        return fabs(offset.x) < patch->radii.x && fabs(offset.y) < patch->radii.y;
    }
    const Vector share = {offset.x / (patch->radii.x + RAGGEDNESS / 2),
                          offset.y / (patch->radii.y + RAGGEDNESS / 2)};
    return vector_dot(share, share) < 1;
}

/* Gives some of every other cell the glyph of the topmost patch there. */
static void sprinkle(Canvas *canvas, const GroundPatch *bottom, const GroundPatch *top)
{
    const Vector size = canvas_size(canvas);
    /* With no colour to dull them, or on a small screen, they would hide the routes. */
    const bool shows_plants = canvas_shows_paint(canvas) && canvas_scale(canvas) > PLANTS_SCALE;
    Random random = random_seeded(1);
    for (int row = 0; row * CELL_DOTS_DOWN < size.y; row++) {
        for (int column = row % 2; column * CELL_DOTS_ACROSS < size.x; column += 2) {
            const Vector dots = {(column + 0.5) * CELL_DOTS_ACROSS, (row + 0.5) * CELL_DOTS_DOWN};
            const Vector at = canvas_from_dots(canvas, dots);
            const GroundPatch *patch = top;
            while (patch > bottom && !patch_contains(patch, at)) {
                patch--;
            }
            const GroundCover *const cover = patch->cover;
            const bool is_shown = shows_plants || cover == &SEA || cover == &SHOAL;
            if (is_shown && cover->sparseness > 0 && random_bits(&random) % cover->sparseness < 2) {
                canvas_symbol(canvas, at, (Glyph)cover->ink.fill, (Style){.ink = &cover->ink});
            }
        }
    }
}

void traffic_draw_ground(Canvas *canvas, TrafficMode map)
{
    static const GroundPatch *const MAPS[TRAFFIC_MAPS] = {AIRFIELD, RIDGE, ISLAND, OCEAN};
    const GroundPatch *top = MAPS[map];
    RaggedEdge edge;
    make_edge(&edge);
    canvas_flood(canvas, &top->cover->paint);
    while (top[1].cover != NULL) {
        top++;
        const bool makes_coast = top->cover == &LAND || top->cover == &SEA;
        if (canvas_shows_paint(canvas) && (makes_coast || canvas_shows_scenery(canvas))) {
            paint_patch(canvas, top, &edge);
        }
    }
    if (canvas_shows_scenery(canvas)) {
        sprinkle(canvas, MAPS[map], top);
    }
}
