#include "games/arrow/view/view.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "games/arrow/flight/rules.h"
#include "gfx/paint.h"

enum {
    WAKE_AGE = 16,  /* stretches of trail */
    NAMES_MAX = 8,  /* more would hide the level */
    ROWS_TRIED = 6, /* above the start, and below */
    STEPS_TRIED = 3 /* to each side, each half of the name */
};
#define DART_ROOM 6.0 /* units beyond a start's edge */

/* None is the player's colour, on dark or on light. */
static const Role GHOST_ROLES[] = {
    {147, 98, HUE_MAGENTA, WEIGHT_NORMAL, '.'}, {121, 29, HUE_GREEN, WEIGHT_NORMAL, '.'},
    {218, 162, HUE_RED, WEIGHT_NORMAL, '.'},    {117, 130, HUE_CYAN, WEIGHT_NORMAL, '.'},
    {252, 240, HUE_PLAIN, WEIGHT_NORMAL, '.'},
};

/* Faint, so that a line is drawn over it. It is written in bold, which labels keep off. */
static const Role ROLE_GHOST_NAME = {147, 98, HUE_MAGENTA, WEIGHT_FAINT, '.'};

static bool is_clear(const Level *level, Segment label, double margin)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const ElementType *const type = element_type(element->kind);
        const bool is_ground = type->draw == NULL && type->draw_rim == NULL;
        const double room = element->kind == ELEMENT_START ? DART_ROOM : margin;
        if (!is_ground && element_range(element, label) < room) {
            return false;
        }
    }
    return true;
}

/* With no clear place nearby, it goes just above the start. */
static Vector find_place(const Canvas *canvas, const Level *level, const char *words)
{
    const Vector start = level_start(level, 0);
    const double margin = vector_most(canvas_cell_size(canvas)) / 2;
    const double half = text_width(words) / 2.0; /* in columns */
    Vector best = palette_label_place(canvas, canvas_cells_from(canvas, start, 0, -2), words);
    double least = HUGE_VAL;
    for (int row = -ROWS_TRIED; row <= ROWS_TRIED; row++) {
        for (int step = -STEPS_TRIED; step <= STEPS_TRIED; step++) {
            const Vector wanted = canvas_cells_from(canvas, start, step * half, row);
            const Vector at = canvas_snap(canvas, palette_label_place(canvas, wanted, words));
            const Segment label = {canvas_cells_from(canvas, at, -half, 0),
                                   canvas_cells_from(canvas, at, half, 0)};
            if (vector_distance(at, start) < least && is_clear(level, label, margin)) {
                least = vector_distance(at, start);
                best = at;
            }
        }
    }
    return best;
}

void ghost_draw_waiting(const Scene *scene, Canvas *canvas)
{
    if (scene->ghost_count == 0) {
        return;
    }
    char words[64];
    text_format(words, sizeof words, "vs %s", scene->ghosts[0].name);
    for (int i = 1; i < scene->ghost_count; i++) {
        const size_t used = strlen(words);
        text_format(words + used, sizeof words - used, ", %s", scene->ghosts[i].name);
    }
    const Level *const level = &((const ArrowState *)scene->state)->level;
    canvas_label(canvas, find_place(canvas, level, words), words,
                 (Style){&ROLE_GHOST_NAME, NULL, ATTRIBUTE_BOLD});
}

/* Only the player has a dart, as several in a race would merge into one shape. */
static void draw_ghost(Canvas *canvas, const Flight *flight, const Role *role, int wake)
{
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Flyer *const flyer = &flight->arrows[arrow];
        const Trail *const trail = &flight->trails[arrow];
        for (int age = 0; age < trail_count(trail) && age < wake; age++) {
            paint_point(canvas, trail_stretch(trail, age).to, brush_dots(role));
        }
        const bool has_crashed = flight->phase == PHASE_LOST && arrow == flight->culprit;
        if (palette_is_roomy(canvas)) {
            paint_ring(canvas, flyer->at, 2.5, brush_dots(role));
        }
        palette_badge(canvas, flyer->at,
                      has_crashed ? U'×' : glyph_arrow(canvas_octant(canvas, flyer->octant)), role);
    }
}

static const Flight *flight_of(const Scene *scene, int ghost)
{
    return &((const ArrowState *)scene->ghosts[ghost].state)->flight;
}

static const Role *role_of(const Scene *scene, int ghost)
{
    const Role *const seats = scene->ghosts[ghost].role;
    return seats != NULL ? seats : &GHOST_ROLES[(size_t)ghost % COUNT_OF(GHOST_ROLES)];
}

/* A racer leaves its whole trail, so that the lines can be compared when all are in. */
void ghost_draw_flying(const Scene *scene, Canvas *canvas)
{
    for (int i = 0; i < scene->ghost_count; i++) {
        const int wake = scene->ghosts[i].role != NULL ? INT_MAX
                         : view_shows_wakes(canvas)    ? WAKE_AGE
                                                       : 0;
        draw_ghost(canvas, flight_of(scene, i), role_of(scene, i), wake);
    }
}

void ghost_draw_names(const Scene *scene, Canvas *canvas)
{
    for (int i = 0; i < int_min(scene->ghost_count, NAMES_MAX); i++) {
        palette_label_near(canvas, flight_of(scene, i)->arrows[0].at, scene->ghosts[i].name,
                           (Style){.ink = role_of(scene, i)});
    }
}
