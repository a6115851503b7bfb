#include "games/arrow/view/scenery.h"

#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"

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
    PITCH_ACROSS = 16,
    PITCH_DOWN = 4,
};

/* clang-format off */
/* Yellow is the player's, red kills and green is home, so no wall has those. Open air is nearly
 * black or nearly white, and no colour of air is a wall's in any chapter. */
#define RIM(dark, light) {dark, light, HUE_PLAIN, WEIGHT_NORMAL, '#'}
#define INSIDE(dark, light) {dark, light, HUE_PLAIN, WEIGHT_FAINT, ':'}

/* Whatever matters on the plane is a dot or a single glyph, so a motif is a row of thin strokes. */
static const Scenery SCENERIES[SCENERY_COUNT] = {
    [BLUEPRINT] = {RIM(75, 25), INSIDE(26, 111), BACKDROP(17, 195),
                   BACKDROP(19, 153), {"─┼─", "─┼─"}, false},
    [NIGHT]     = {RIM(104, 61), INSIDE(60, 147), BACKDROP(232, 255),
                   BACKDROP(236, 253), {"───", "──"}, true},
    [MASONRY]   = {RIM(180, 101), INSIDE(101, 144), BACKDROP(234, 230),
                   BACKDROP(237, 187), {"─ ──", "── ─"}, false},
    [SNOW]      = {RIM(153, 66), INSIDE(67, 110), BACKDROP(233, 231),
                   BACKDROP(237, 254), {"__", "___"}, true},
    [CAVERN]    = {RIM(140, 54), INSIDE(97, 140), BACKDROP(232, 231),
                   BACKDROP(236, 254), {"''", "' '"}, true},
    [DUSK]      = {RIM(181, 95), INSIDE(95, 181), BACKDROP(17, 189),
                   BACKDROP(19, 146), {"────", "───"}, true},
    [FOREST]    = {RIM(137, 94), INSIDE(94, 180), BACKDROP(232, 194),
                   BACKDROP(22, 151), {"\\|/", "\\|/"}, true},
    [DESERT]    = {RIM(223, 130), INSIDE(137, 216), BACKDROP(234, 230),
                   BACKDROP(237, 187), {"_-_", "__"}, true},
    [WORKS]     = {RIM(251, 240), INSIDE(243, 248), BACKDROP(233, 255),
                   BACKDROP(237, 253), {"┌──", "──┘"}, false},
    [GLACIER]   = {RIM(195, 31), INSIDE(31, 117), BACKDROP(17, 231),
                   BACKDROP(19, 254), {"─┐", "└─"}, true},
    [HARBOUR]   = {RIM(116, 30), INSIDE(30, 116), BACKDROP(233, 195),
                   BACKDROP(237, 153), {"~~~", "~~"}, true},
    [THEATRE]   = {RIM(218, 133), INSIDE(132, 218), BACKDROP(232, 231),
                   BACKDROP(236, 254), {"||", "|||"}, false},
};
/* clang-format on */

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

static bool is_open_air(const Level *level, Vector point, double margin)
{
    for (int i = 0; i < level->element_count; i++) {
        if (element_distance(&level->elements[i], point, (Moment){0}) < margin) {
            return false;
        }
    }
    return true;
}

static void draw_pattern(const Scenery *scenery, const Level *level, Canvas *canvas)
{
    const Vector size = canvas_size(canvas);
    const Vector pitch = {PITCH_ACROSS * CELL_DOTS_ACROSS, PITCH_DOWN * CELL_DOTS_DOWN};
    const double margin = 2 * CELL_DOTS_ACROSS / canvas_scale(canvas);
    Random random = random_seeded(0);
    for (int row = 0; row * pitch.y < size.y; row++) {
        for (int column = 0; column * pitch.x < size.x; column++) {
            Vector share = {row % 2 == 0 ? 0.25 : 0.75, 0.4};
            if (scenery->is_scattered) {
                share.x = random_between(&random, 0.2, 0.8);
                share.y = random_between(&random, 0, 1);
            }
            const Vector at = canvas_from_dots(
                canvas, (Vector){(column + share.x) * pitch.x, (row + share.y) * pitch.y});
            if (is_open_air(level, at, margin)) {
                canvas_label(canvas, at, scenery->motifs[(row + column) % 2],
                             (Style){.ink = &scenery->pattern});
            }
        }
    }
}

void scenery_draw(const Scenery *scenery, const Level *level, Canvas *canvas)
{
    if (!canvas_shows_scenery(canvas) || !canvas_shows_paint(canvas)) {
        return;
    }
    canvas_flood(canvas, &scenery->air);
    if (palette_shows_detail(canvas)) {
        draw_pattern(scenery, level, canvas);
    }
}
