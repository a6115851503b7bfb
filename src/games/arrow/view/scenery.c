#include "games/arrow/view/scenery.h"

#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/view/palette.h"

enum {
    BLUEPRINT,
    NIGHT,
    MASONRY,
    SNOW,
    CAVERN,
    DUSK,
    SCENERY_COUNT,
};

/* Between motifs, in cells, so that the pattern is as sparse at every size. */
enum {
    PITCH_ACROSS = 12,
    PITCH_DOWN = 4,
};

/* Yellow is the player's, red kills and green is home, so no wall has those. */
static const Scenery SCENERIES[SCENERY_COUNT] = {
    [BLUEPRINT] = {.rim = {32, 25, HUE_PLAIN, WEIGHT_NORMAL, '#'},
                   .inside = {24, 111, HUE_PLAIN, WEIGHT_FAINT, ':'},
                   .sky = {233, 255, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                   .pattern = {24, 153, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                   .motifs = {"+", "+"}},
    [NIGHT] = {.rim = {61, 61, HUE_PLAIN, WEIGHT_NORMAL, '#'},
               .inside = {17, 147, HUE_PLAIN, WEIGHT_FAINT, ':'},
               .sky = {232, 255, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
               .pattern = {60, 146, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
               .motifs = {"·", "°"},
               .is_scattered = true},
    [MASONRY] = {.rim = {144, 101, HUE_PLAIN, WEIGHT_NORMAL, '#'},
                 .inside = {101, 187, HUE_PLAIN, WEIGHT_FAINT, ':'},
                 .sky = {234, 230, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                 .pattern = {237, 187, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                 .motifs = {"─┴─", "─┬─"}},
    [SNOW] = {.rim = {110, 66, HUE_PLAIN, WEIGHT_NORMAL, '#'},
              .inside = {60, 152, HUE_PLAIN, WEIGHT_FAINT, ':'},
              .sky = {233, 195, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
              .pattern = {239, 152, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
              .motifs = {"*", "·"},
              .is_scattered = true},
    [CAVERN] = {.rim = {97, 96, HUE_PLAIN, WEIGHT_NORMAL, '#'},
                .inside = {53, 182, HUE_PLAIN, WEIGHT_FAINT, ':'},
                .sky = {232, 255, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                .pattern = {53, 182, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
                .motifs = {")", "))"},
                .is_scattered = true},
    [DUSK] = {.rim = {138, 95, HUE_PLAIN, WEIGHT_NORMAL, '#'},
              .inside = {95, 181, HUE_PLAIN, WEIGHT_FAINT, ':'},
              .sky = {234, 255, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
              .pattern = {238, 181, HUE_PLAIN, WEIGHT_SUBTLE, ' '},
              .motifs = {"v", "v"},
              .is_scattered = true},
};

static int suited_to(const Level *level)
{
    static const int TEACHERS[ELEMENT_KINDS] = {
        [ELEMENT_PATROL] = NIGHT, [ELEMENT_ROTOR] = NIGHT,    [ELEMENT_GATE] = NIGHT,
        [ELEMENT_DOOR] = MASONRY, [ELEMENT_ONEWAY] = MASONRY, [ELEMENT_NODRAW] = SNOW,
        [ELEMENT_MIRROR] = SNOW,  [ELEMENT_PORTAL] = SNOW,
    };
    if (level_count(level, ELEMENT_START) > 1) {
        return DUSK;
    }
    int latest = level->echoes ? CAVERN : level->forbids_crossing ? MASONRY : BLUEPRINT;
    for (int i = 0; i < level->element_count; i++) {
        latest = int_max(latest, TEACHERS[level->elements[i].kind]);
    }
    return latest;
}

const Scenery *scenery_of_chapter(int chapter)
{
    return &SCENERIES[(chapter - 1) % SCENERY_COUNT];
}

const Scenery *scenery_choose(const Level *level, int chapter)
{
    return chapter > 0 ? scenery_of_chapter(chapter) : &SCENERIES[suited_to(level)];
}

void scenery_draw(const Scenery *scenery, Canvas *canvas)
{
    if (!canvas_shows_scenery(canvas) || !canvas_shows_paint(canvas)) {
        return;
    }
    canvas_flood(canvas, &scenery->sky);
    const Vector cell = palette_cell_size(canvas);
    const Vector pitch = {PITCH_ACROSS * cell.x, PITCH_DOWN * cell.y};
    Random random = random_seeded(0);
    for (int row = 0; palette_shows_detail(canvas) && row * pitch.y < PLANE_HEIGHT; row++) {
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
