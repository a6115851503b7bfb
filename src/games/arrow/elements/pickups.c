/* What an arrow picks up in passing: gems for the second star, and keys, which open doors. */
#include "games/arrow/elements/beat.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

/* A whole cell at 80x24, as a mouse can aim no better. */
#define PICKUP_RADIUS 4.0

static const Role ROLE_SETTING = {178, 172, HUE_YELLOW, WEIGHT_NORMAL, '.'};

static double pickup_distance(const Element *pickup, Segment sweep, Moment moment)
{
    (void)moment;
    return segment_distance_to_point(sweep, element_position(pickup)) - PICKUP_RADIUS;
}

static bool is_reached(const Element *pickup, const Encounter *encounter)
{
    return pickup_distance(pickup, encounter->sweep, (Moment){0}) <= 0;
}

static void gem_meet(const Element *gem, Encounter *encounter)
{
    if (is_reached(gem, encounter)) {
        encounter->is_taken = true;
        encounter->gems++;
    }
}

/* A glyph is easy to overlook, so it is set in a diamond that shows how near an arrow must pass. */
static void gem_draw_setting(const Element *gem, Canvas *canvas)
{
    if (!canvas_shows_dots(canvas)) {
        return;
    }
    const Vector centre = canvas_snap(canvas, element_position(gem));
    Vector spoke = {PICKUP_RADIUS, 0};
    for (int side = 0; side < 4; side++) {
        const Vector next = vector_perpendicular(spoke);
        paint_line(canvas, vector_add(centre, spoke), vector_add(centre, next),
                   brush_dots(&ROLE_SETTING));
        spoke = next;
    }
}

static void gem_draw(const Element *gem, Moment moment, Canvas *canvas)
{
    static const Quadrilateral STONE = {{{-2.8, 0}, {0, -2.8}, {2.8, 0}, {0, 2.8}}};
    (void)moment;
    const Vector centre = element_position(gem);
    palette_figure(canvas, &STONE, canvas_snap(canvas, centre), 0, &ROLE_PRIZE);
    paint_point(canvas, centre, brush_dots(&ROLE_PRIZE));
    palette_mark(canvas, centre, U'◆', &ROLE_PRIZE);
}

const ElementType GEM_TYPE = {
    .keyword = "gem",
    .summary = "Taking every gem earns the second star",
    .legend = "Take every ◆ for two stars; within par for three.",
    .fields = {POINT_FIELDS},
    .depth = DEPTH_TOKEN,
    .distance = pickup_distance,
    .meet = gem_meet,
    .draw = gem_draw,
    .draw_guide = gem_draw_setting,
};

static int letter_of(const Element *key_or_door)
{
    return (int)key_or_door->values[key_or_door->kind == ELEMENT_KEY ? 2 : 4];
}

static const Role *lock_role(const Element *element)
{
    return palette_letter_role(letter_of(element), &ROLE_PRIZE);
}

static void key_meet(const Element *key, Encounter *encounter)
{
    if (is_reached(key, encounter)) {
        encounter->is_taken = true;
        encounter->keys |= 1U << letter_of(key);
    }
}

/* Its letter is the bow of the key, with the blade to the right. */
static void key_draw(const Element *key, Moment moment, Canvas *canvas)
{
    (void)moment;
    const Vector centre = element_position(key);
    const Role *const role = lock_role(key);
    const Vector cell = canvas_cells_from(canvas, (Vector){0, 0}, 1, 0);
    Vector bow = vector_subtract(centre, cell);
    if (palette_is_roomy(canvas)) {
        bow = canvas_snap(canvas, (Vector){centre.x - 2, centre.y});
        paint_disc(canvas, bow, 2.2, brush_solid(role));
        paint_box(canvas, palette_tidy_box(canvas, (Box){bow.x, bow.y - 0.5, 6.5, 1}),
                  brush_solid(role));
        paint_box(canvas, palette_tidy_box(canvas, (Box){bow.x + 4.6, bow.y, 1.2, 2.2}),
                  brush_solid(role));
    } else {
        paint_point(canvas, centre, brush_dots(role));
        palette_mark(canvas, centre, U'─', role);
        palette_mark(canvas, vector_add(centre, cell), U'┬', role);
    }
    palette_badge(canvas, bow, letter_capital(letter_of(key)), role);
}

const ElementType KEY_TYPE = {
    .keyword = "key",
    .summary = "Opens every door with its letter",
    .fields = {POINT_FIELDS, LETTER_FIELD},
    .depth = DEPTH_TOKEN,
    .distance = pickup_distance,
    .meet = key_meet,
    .draw = key_draw,
};

static bool is_unlocked(const Element *door, Moment moment)
{
    return (moment.keys >> letter_of(door) & 1) != 0;
}

static double door_range(const Element *door, Segment sweep)
{
    return shape_box_distance(door, sweep, (Moment){0});
}

static double door_distance(const Element *door, Segment sweep, Moment moment)
{
    return is_unlocked(door, moment) ? HUGE_VAL : door_range(door, sweep);
}

static void door_draw(const Element *door, Moment moment, Canvas *canvas)
{
    if (!is_unlocked(door, moment)) {
        const Box box = shape_box(door);
        /* With no colour to tell it from a wall, it is a shade. */
        const bool is_mono = !canvas_shows_colour(canvas);
        paint_box(canvas, palette_tidy_box(canvas, box),
                  palette_fill(canvas, is_mono ? &ROLE_FAINT : lock_role(door)));
        palette_badge(canvas, box_centre(box), letter_capital(letter_of(door)), lock_role(door));
    }
}

static void door_draw_sill(const Element *door, Canvas *canvas)
{
    paint_frame(canvas, shape_box(door), brush_dots(&ROLE_FAINT));
}

static void door_draw_state(const Element *door, Moment moment, Canvas *canvas)
{
    if (is_unlocked(door, moment)) {
        const Vector centre = box_centre(shape_box(door));
        beat_draw_note(canvas, (Segment){centre, centre}, (const char *const[]){"open"}, 1,
                       beat_verdict_style(true));
    }
}

const ElementType DOOR_TYPE = {
    .keyword = "door",
    .summary = "A wall until the key with its letter is taken",
    .legend = "A door opens once you hold the key with its letter.",
    .fields = {BOX_FIELDS(4, 16), LETTER_FIELD},
    .hazard = HAZARD_LOCKED,
    .crash = "hit a locked door",
    .depth = DEPTH_MOVING,
    .distance = door_distance,
    .range = door_range,
    .draw = door_draw,
    .draw_guide = door_draw_sill,
    .draw_state = door_draw_state,
};
