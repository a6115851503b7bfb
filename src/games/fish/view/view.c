#include "games/fish/fish.h"

#include <stdio.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/fish/view/species.h"
#include "gfx/canvas.h"
#include "gfx/paint.h"
#include "gfx/words.h"

#define WARNING_INSET 3.0 /* plane units from the edge */

enum {
    FADING_TICKS = 2 * TICKS_PER_SECOND, /* a shield with less left looks thin */
    HURRY_SECONDS = 5,                   /* the end of a stage is counted down in the pond */
};

static const Role ROLE_BUBBLE = {213, 127, HUE_MAGENTA, WEIGHT_BOLD, 'o'};

static const Role SHALLOWS = BACKDROP(19, 195);
static const Role MIDWATER = BACKDROP(18, 153);
static const Role DEEPS = BACKDROP(17, 117);
static const Role *const WATER[] = {&SHALLOWS, &MIDWATER, &MIDWATER, &MIDWATER, &DEEPS,
                                    &DEEPS,    &DEEPS,    &DEEPS,    &DEEPS,    &DEEPS};

static const Role ROLE_SURFACE = {39, 75, HUE_BLUE, WEIGHT_FAINT, '~'};
static const Role ROLE_SAND = {95, 223, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_ROCK = {60, 250, HUE_PLAIN, WEIGHT_SUBTLE, '.'};
static const Role ROLE_WEED = {29, 29, HUE_GREEN, WEIGHT_FAINT, ':'};

/* For where faint dots are too sparse to make a line. */
static const Role ROLE_THICK_WEED = {23, 151, HUE_GREEN, WEIGHT_NORMAL, ':'};

#define BED_STRETCH 4.0 /* plane units that are level */

enum {
    FROND_STEP = 2, /* units of rise that are straight */
    CLUMPS = 3,     /* to each side of the middle */
    FRONDS = 3,
};

/* The scenery stands upright in a picture of `size`. */
static double bed_level(Vector size, double x)
{
    const double along = x - size.x / 2;
    return size.y - 1 - (2 + 1.5 * angle_sine(along / 17) + angle_sine(along / 7) / 2);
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
static void draw_bed(Canvas *canvas, Vector size)
{
    const Vector corner = canvas_spot(canvas, 1, 1);
    const bool is_stepped = !canvas_shows_curves(canvas);
    for (int stretch = 0; stretch * BED_STRETCH <= corner.x; stretch++) {
        const double left = stretch * BED_STRETCH;
        const double right = left + BED_STRETCH;
        const Vector middle = {left, bed_level(size, left + BED_STRETCH / 2)};
        const double step =
            canvas_align(canvas, canvas_cells_from(canvas, middle, 0, -0.25), (Vector){1, 2}).y;
        const Vector corners[] = {{left, is_stepped ? step : bed_level(size, left)},
                                  {right, is_stepped ? step : bed_level(size, right)},
                                  {right, corner.y},
                                  {left, corner.y}};
        paint_polygon(canvas, corners, COUNT_OF(corners), brush_solid(&ROLE_SAND));
    }
}

static void draw_frond(Canvas *canvas, Vector root, double height, double lean)
{
    const bool is_thick = !canvas_shows_faint_shapes(canvas) && canvas_shows_paint(canvas);
    const Brush brush = brush_dots(is_thick ? &ROLE_THICK_WEED : &ROLE_WEED);
    Vector from = root;
    for (int rise = FROND_STEP; rise <= height; rise += FROND_STEP) {
        const Vector to = {root.x + lean * rise + angle_sine(rise / 2.2 + 9 * lean), root.y - rise};
        paint_line(canvas, from, to, brush);
        from = to;
    }
}

/* Weeds, and a rock beside every third. Clumps are numbered from the middle. */
static void draw_clump(Canvas *canvas, Vector size, int number)
{
    Random random = random_seeded((uint64_t)number);
    const double x = size.x / 2 + 27 * (number + random_between(&random, 0, 0.7));
    if (number % 3 == 0) {
        paint_ellipse(canvas, (Vector){x + 13, size.y - 2}, (Vector){9, 8}, (Vector){1, 0},
                      brush_solid(&ROLE_ROCK));
    }
    for (int frond = 0; frond < FRONDS; frond++) {
        const double height = random_between(&random, 9, 24);
        draw_frond(canvas, (Vector){x + 2 * frond, size.y}, height, (frond - 1) * 0.2);
    }
}

/* A thin link gets plain water. */
static void fish_draw_scenery(Canvas *canvas)
{
    if (!canvas_shows_scenery(canvas)) {
        canvas_flood(canvas, &DEEPS);
        return;
    }
    canvas_flood_bands(canvas, WATER, COUNT_OF(WATER));
    const Vector size = canvas_aim_upright(canvas);
    for (int number = -CLUMPS; number <= CLUMPS; number++) {
        draw_clump(canvas, size, number);
    }
    draw_bed(canvas, size);
    draw_surface(canvas);
}

/* The later breeds are the larger, and go behind, where they cannot hide a shark. */
static void draw_others(Canvas *canvas, const Pond *pond, Relation relation)
{
    for (int breed = BREED_COUNT - 1; breed >= 0; breed--) {
        for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
            if (fish->breed == (Breed)breed && pond_relation(pond, fish) == relation &&
                !pond_hides(pond, fish)) {
                fish_draw_figure(canvas, fish, breed_species(pond, fish), false);
            }
        }
    }
}

/* Marks the edge where a shark is about to come into sight. */
static void draw_warnings(Canvas *canvas, const Pond *pond)
{
    const Box edge = box_grown(pond_bounds(pond), -WARNING_INSET * pond->scale);
    for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        const Vector at = box_nearest(edge, fish->at);
        const Vector inward = vector_subtract(at, fish->at);
        if (pond_relation(pond, fish) == RELATION_THREAT &&
            vector_length(inward) > 1.3 * fish->radius &&
            vector_dot(inward, angle_direction(fish->heading)) > 0) {
            canvas_label(canvas, at, "!",
                         (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
        }
    }
}

/* Under something round. */
static void draw_name(Canvas *canvas, Vector centre, double radius, const char *name,
                      const Role *role)
{
    const double rows = radius / vector_most(canvas_cell_size(canvas)) + 1;
    words_write(canvas, canvas_cells_from(canvas, centre, 0, rows), name,
                (Style){role, NULL, ATTRIBUTE_REVERSE});
}

static void draw_introductions(Canvas *canvas, const Pond *pond)
{
    for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        if (fish->is_novel && box_contains(pond_bounds(pond), fish->at)) {
            draw_name(canvas, fish->at, 1.4 * fish->radius, breed_introduction(fish->breed),
                      breed_species(pond, fish)->role);
        }
    }
}

static void draw_pickup(Canvas *canvas, const Pond *pond)
{
    static const struct {
        Glyph symbol;
        const char *name;
    } kinds[] = {
        [PICKUP_SPEED] = {U'»', "speed"},
        [PICKUP_SHIELD] = {U'◆', "shield"},
        [PICKUP_SHRINK] = {U'▼', "shrink"},
    };
    const Vector at = pond_from_plane(pond, pond->pickup_at);
    const double radius = pond->tuning->pickup_radius * pond->scale;
    paint_ring(canvas, at, radius, brush_dots(&ROLE_BUBBLE));
    canvas_symbol(canvas, at, kinds[pond->pickup].symbol,
                  (Style){&ROLE_BUBBLE, NULL, ATTRIBUTE_BOLD});
    draw_name(canvas, at, radius, kinds[pond->pickup].name, &ROLE_BUBBLE);
}

static void draw_powers(Canvas *canvas, const Pond *pond)
{
    const Fish *const player = &pond->player;
    const Vector forward = angle_direction(player->heading);
    const Brush brush = brush_dots(&ROLE_BUBBLE);
    const Vector middle = vector_advance(player->at, forward, -0.3 * player->radius);
    if (pond->shield_ticks > FADING_TICKS) {
        paint_ring(canvas, middle, 1.8 * player->radius, brush);
    } else if (pond->shield_ticks > 0) {
        paint_dotted_ring(canvas, middle, 1.8 * player->radius, 4, brush);
    }
    for (int lane = -1; lane <= 1 && pond->boost_ticks > 0; lane++) {
        const Vector from = vector_scale((Vector){-2.1, 0.55 * lane}, player->radius);
        const Vector to = {from.x - (lane == 0 ? 9 : 6) * pond->scale, from.y};
        paint_line(canvas, vector_place(player->at, forward, from),
                   vector_place(player->at, forward, to), brush);
    }
}

static void draw_circle(Canvas *canvas, const Pond *pond, const Fish *fish)
{
    paint_ring(canvas, fish->at, pond->tuning->body_share * fish->radius, brush_dots(&ROLE_TEXT));
}

/* The seconds left of `ticks`, on the top row and a share `across` it. */
static void draw_timer(Canvas *canvas, double across, const char *name, int ticks, const Role *role)
{
    if (ticks > 0) {
        char text[32];
        snprintf(text, sizeof text, " %s %d ", name, pond_seconds(ticks));
        words_write(canvas, canvas_spot(canvas, across, 0), text,
                    (Style){role, NULL, ATTRIBUTE_REVERSE});
    }
}

static void draw_timers(Canvas *canvas, const Pond *pond)
{
    draw_timer(canvas, 0.25, "speed", pond->boost_ticks, &ROLE_BUBBLE);
    draw_timer(canvas, 0.75, "shield", pond->shield_ticks, &ROLE_BUBBLE);
    if (pond->mode == FISH_MODE_STAGES && pond_seconds(pond->stage_ticks) <= HURRY_SECONDS) {
        draw_timer(canvas, 0.5, "hurry", pond->stage_ticks, &ROLE_DANGER);
    } else {
        draw_timer(canvas, 0.5, "stung", pond->sting_ticks, &ROLE_DANGER);
    }
}

static const char *const RANK_NAMES[FISH_RANKS] = {"Fry",  "Minnow", "Perch",    "Bass",
                                                   "Pike", "Tuna",   "Sturgeon", "Leviathan"};

static void write_figures(const Pond *pond, Caption *caption)
{
    if (pond->mode == FISH_MODE_STAGES) {
        snprintf(caption->title, sizeof caption->title, "Stage %d/%d, %s", pond->stage + 1,
                 FISH_STAGES, RANK_NAMES[pond->rank]);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d/%d", pond->score,
                    pond->stage_goal);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Time %d", pond_seconds(pond->stage_ticks));
        return;
    }
    snprintf(caption->title, sizeof caption->title, "%s, rank %d/%d", RANK_NAMES[pond->rank],
             pond->rank + 1, FISH_RANKS);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", pond->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Size %d", (int)pond->player.radius);
}

static void write_advice(const Pond *pond, Caption *caption)
{
    char *const text = caption->advice;
    const size_t size = sizeof caption->advice;
    if (pond->phase == PHASE_WON) {
        snprintf(text, size, "Every stage is cleared: the pond is yours.");
    } else if (pond->fate == FATE_EATEN) {
        snprintf(text, size, "There is always a bigger fish.");
    } else if (pond->fate == FATE_TOO_SLOW) {
        snprintf(text, size, "Time ran out, %d short of the target.",
                 pond->stage_goal - pond->score);
    } else {
        snprintf(text, size, "Lead it with the mouse, or steer with the arrows.");
    }
}

static void write_caption(const Pond *pond, Caption *caption)
{
    caption->player = pond->player.at;
    write_figures(pond, caption);
    write_advice(pond, caption);
    if (phase_is_over(pond->phase)) {
        caption->verdict = pond->phase == PHASE_WON ? "Cleared" : "Game over";
        return;
    }
    if (pond->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "stop");
    }
    caption_offer(caption, ACTION_REVEAL, "circles");
}

void fish_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Pond *const pond = scene->state;
    const FishControls *const controls = scene->controls;
    const Camera camera = {pond_from_plane(pond, (Vector){0, 0}), 1 / pond->scale};
    fish_draw_scenery(canvas);
    canvas_aim(canvas, camera);
    draw_others(canvas, pond, RELATION_EQUAL);
    draw_others(canvas, pond, RELATION_PREY);
    draw_others(canvas, pond, RELATION_STINGER);
    draw_others(canvas, pond, RELATION_THREAT);
    draw_powers(canvas, pond);
    fish_draw_figure(canvas, &pond->player, &SPECIES_PLAYER, pond->fate == FATE_EATEN);
    if (controls != NULL && controls->shows_circles) {
        for (int i = 0; i < pond->other_count; i++) {
            draw_circle(canvas, pond, &pond->others[i]);
        }
        draw_circle(canvas, pond, &pond->player);
    }
    if (pond->phase == PHASE_READY) {
        draw_name(canvas, pond->player.at, pond->player.radius, " you ", &ROLE_PLAYER);
    }
    if (pond->pickup != PICKUP_NONE) {
        draw_pickup(canvas, pond);
    }
    draw_warnings(canvas, pond);
    draw_timers(canvas, pond);
    draw_introductions(canvas, pond);
    write_caption(pond, caption);
}

void fish_picture(Canvas *canvas)
{
    fish_draw_figure(canvas, &(Fish){.at = {66, 46}, .radius = 36}, &SPECIES_PLAYER, false);
    fish_draw_figure(canvas, &(Fish){.at = {138, 28}, .radius = 13}, &SPECIES_PREY, false);
    fish_draw_figure(canvas, &(Fish){.at = {142, 66}, .radius = 11}, &SPECIES_PREY, false);
}
