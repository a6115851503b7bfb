#include "games/arrow/view/scenery.h"

#include "core/angle.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    BLUEPRINT,
    NIGHT,
    MASONRY,
    SNOW,
    CAVERN,
    DUSK,
    FOREST,
    DESERT,
    WORKS,
    GLACIER,
    HARBOUR,
    THEATRE,
    SCENERY_COUNT,
};

/* Between motifs, in cells, so that the pattern is as sparse at every size. */
enum {
    PITCH_ACROSS = 12,
    PITCH_DOWN = 4,
};

/* clang-format off */
/* Yellow is the player's, red kills and green is home, so no wall has those. */
#define RIM(dark, light) {dark, light, HUE_PLAIN, WEIGHT_NORMAL, '#'}
#define INSIDE(dark, light) {dark, light, HUE_PLAIN, WEIGHT_FAINT, ':'}
#define BAND(dark, light) &(const Role)BACKDROP(dark, light)
/* clang-format on */

static const Scenery SCENERIES[SCENERY_COUNT] = {
    [BLUEPRINT] = {.rim = RIM(75, 67),
                   .inside = INSIDE(25, 153),
                   .sky = {BAND(17, 195)},
                   .pattern = BACKDROP(26, 117),
                   .motifs = {"+", "+"}},
    [NIGHT] = {.rim = RIM(104, 61),
               .inside = INSIDE(17, 147),
               .sky = {BAND(232, 189), BAND(232, 189), BAND(233, 255), BAND(234, 255)},
               .relief = {RELIEF_TOWERS, 10, 6, 30, BACKDROP(235, 254), false},
               .pattern = BACKDROP(103, 146),
               .motifs = {"·", "°"},
               .is_scattered = true},
    [MASONRY] = {.rim = RIM(180, 101),
                 .inside = INSIDE(101, 187),
                 .sky = {BAND(234, 230)},
                 .relief = {RELIEF_TOWERS, 8, 14, 18, BACKDROP(235, 229), false},
                 .pattern = BACKDROP(238, 187),
                 .motifs = {"─┴─", "─┬─"}},
    [SNOW] = {.rim = RIM(153, 66),
              .inside = INSIDE(67, 152),
              .sky = {BAND(232, 195)},
              .relief = {RELIEF_PEAKS, 44, 6, 44, BACKDROP(17, 231), false},
              .pattern = BACKDROP(244, 110),
              .motifs = {"*", "·"},
              .is_scattered = true},
    [CAVERN] = {.rim = RIM(134, 96),
                .inside = INSIDE(54, 182),
                .sky = {BAND(232, 231)},
                .relief = {RELIEF_PEAKS, 18, 2, 24, BACKDROP(234, 255), true},
                .pattern = BACKDROP(54, 182),
                .motifs = {")", "))"},
                .is_scattered = true},
    [DUSK] = {.rim = RIM(181, 95),
              .inside = INSIDE(95, 181),
              .sky = {BAND(17, 189), BAND(17, 189), BAND(17, 189), BAND(17, 225), BAND(53, 224)},
              .relief = {RELIEF_SWELLS, 70, 2, 10, BACKDROP(233, 223), false},
              .pattern = BACKDROP(96, 138),
              .motifs = {"v", "v"},
              .is_scattered = true},
    [FOREST] = {.rim = RIM(137, 94),
                .inside = INSIDE(94, 180),
                .sky = {BAND(232, 194)},
                .relief = {RELIEF_PEAKS, 14, 6, 28, BACKDROP(234, 151), false},
                .pattern = BACKDROP(28, 108),
                .motifs = {"^", "^"},
                .is_scattered = true},
    [DESERT] = {.rim = RIM(223, 130),
                .inside = INSIDE(137, 216),
                .sky = {BAND(232, 231), BAND(233, 230), BAND(234, 230), BAND(235, 229)},
                .relief = {RELIEF_SWELLS, 56, 6, 22, BACKDROP(232, 223), false},
                .pattern = BACKDROP(95, 180),
                .motifs = {"·", "."},
                .is_scattered = true},
    [WORKS] = {.rim = RIM(251, 240),
               .inside = INSIDE(240, 249),
               .sky = {BAND(233, 255)},
               .relief = {RELIEF_TOWERS, 6, 4, 20, BACKDROP(235, 254), true},
               .pattern = BACKDROP(94, 180),
               .motifs = {"+", "·"}},
    [GLACIER] = {.rim = RIM(195, 31),
                 .inside = INSIDE(31, 117),
                 .sky = {BAND(17, 195)},
                 .relief = {RELIEF_PEAKS, 10, 2, 18, BACKDROP(18, 159), true},
                 .pattern = BACKDROP(26, 117),
                 .motifs = {"*", "+"},
                 .is_scattered = true},
    [HARBOUR] = {.rim = RIM(116, 30),
                 .inside = INSIDE(30, 116),
                 .sky = {BAND(232, 231), BAND(233, 231), BAND(234, 195)},
                 .relief = {RELIEF_SWELLS, 20, 18, 24, BACKDROP(17, 153), false},
                 .pattern = BACKDROP(24, 110),
                 .motifs = {"~", "~~"},
                 .is_scattered = true},
    [THEATRE] = {.rim = RIM(218, 133),
                 .inside = INSIDE(132, 218),
                 .sky = {BAND(53, 225)},
                 .relief = {RELIEF_SWELLS, 32, 4, 14, BACKDROP(233, 231), true},
                 .pattern = BACKDROP(96, 182),
                 .motifs = {"·", "°"},
                 .is_scattered = true},
};

static int scenery_that_teaches(const Level *level)
{
    static const int TAUGHT_IN[ELEMENT_KINDS] = {
        [ELEMENT_PATROL] = NIGHT, [ELEMENT_ROTOR] = NIGHT,    [ELEMENT_GATE] = NIGHT,
        [ELEMENT_DOOR] = MASONRY, [ELEMENT_ONEWAY] = MASONRY, [ELEMENT_NODRAW] = SNOW,
        [ELEMENT_MIRROR] = SNOW,  [ELEMENT_PORTAL] = SNOW,
    };
    if (level_count(level, ELEMENT_START) > 1) {
        return DUSK;
    }
    int latest = level->echoes ? CAVERN : level->forbids_crossing ? MASONRY : BLUEPRINT;
    for (int i = 0; i < level->element_count; i++) {
        latest = int_max(latest, TAUGHT_IN[level->elements[i].kind]);
    }
    return latest;
}

const Scenery *scenery_of_chapter(int chapter)
{
    return &SCENERIES[(chapter - 1) % SCENERY_COUNT];
}

const Scenery *scenery_choose(const Level *level, int chapter)
{
    return chapter > 0 ? scenery_of_chapter(chapter) : &SCENERIES[scenery_that_teaches(level)];
}

static double relief_height(const Relief *relief, double x)
{
    const double along = x / relief->period;
    const double whole = real_floor(along);
    Random random = random_seeded((uint64_t)whole);
    const double size = random_between(&random, 0, 1);
    double share = size;
    if (relief->shape == RELIEF_PEAKS) {
        share = (1 + size) / 2 * (1 - fabs(2 * (along - whole) - 1));
    } else if (relief->shape == RELIEF_SWELLS) {
        share = (1 + angle_sine(along * ANGLE_FULL_TURN)) / 2;
    }
    return real_mix(relief->lowest, relief->highest, share);
}

/* In whole cells, as a cell has no third colour for a wall that crosses the skyline. */
static void draw_relief(const Relief *relief, Canvas *canvas)
{
    const Vector cell = canvas_cell_size(canvas);
    const Vector size = vector_scale(canvas_size(canvas), 1 / canvas_scale(canvas));
    const Brush brush = brush_solid(&relief->role);
    for (int column = 0; relief->shape != RELIEF_NONE && column * cell.x < size.x; column++) {
        const double x = column * cell.x;
        const double rise = cell.y * real_ceil(relief_height(relief, x) / cell.y);
        const double drop =
            cell.y * real_ceil(relief_height(relief, x + 1.5 * PLANE_WIDTH) / cell.y);
        paint_box(canvas, (Box){x, size.y - rise, cell.x, rise}, brush);
        if (relief->is_hung) {
            paint_box(canvas, (Box){x, 0, cell.x, drop}, brush);
        }
    }
}

static void draw_pattern(const Scenery *scenery, Canvas *canvas)
{
    const Vector cell = canvas_cell_size(canvas);
    const Vector pitch = {PITCH_ACROSS * cell.x, PITCH_DOWN * cell.y};
    Random random = random_seeded(0);
    for (int row = 0; row * pitch.y < PLANE_HEIGHT; row++) {
        for (int column = 0; column * pitch.x < PLANE_WIDTH; column++) {
            Vector share = {0.3, 0.4};
            if (scenery->is_scattered) {
                share.x = random_between(&random, 0.2, 0.8);
                share.y = random_between(&random, 0, 1);
            }
            const Vector at = {(column + share.x) * pitch.x, (row + share.y) * pitch.y};
            canvas_label(canvas, at, scenery->motifs[(row + column) % 2],
                         (Style){.ink = &scenery->pattern});
        }
    }
}

static bool has_zones(const Level *level)
{
    return level_count(level, ELEMENT_FAST) > 0 || level_count(level, ELEMENT_SLOW) > 0 ||
           level_count(level, ELEMENT_NODRAW) > 0;
}

void scenery_draw(const Scenery *scenery, const Level *level, Canvas *canvas)
{
    if (!canvas_shows_scenery(canvas) || !canvas_shows_paint(canvas)) {
        return;
    }
    if (!palette_shows_detail(canvas)) {
        canvas_flood(canvas, scenery->sky[0]);
        return;
    }
    const bool is_flat = has_zones(level);
    size_t bands = 1;
    while (!is_flat && bands < SCENERY_BANDS && scenery->sky[bands] != NULL) {
        bands++;
    }
    canvas_flood_bands(canvas, scenery->sky, bands);
    if (!is_flat) {
        draw_relief(&scenery->relief, canvas);
    }
    draw_pattern(scenery, canvas);
}
