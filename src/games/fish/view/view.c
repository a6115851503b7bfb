#include "games/fish/view/view.h"

#include <stdio.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/fish/controls.h"
#include "games/fish/view/breed_looks.h"
#include "games/fish/view/figure.h"
#include "games/fish/view/scenery.h"
#include "gfx/paint.h"

#define WARNING_INSET 3.0 /* plane units from the edge */

enum {
    FADING_TICKS = 2 * TICKS_PER_SECOND, /* a shield with less left looks thin */
    HURRY_SECONDS = 5,                   /* the end of a stage is counted down in the pond */
};

static const Role ROLE_BUBBLE = {213, 127, HUE_MAGENTA, WEIGHT_BOLD, 'o'};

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
    const Vector at = {centre.x, centre.y + radius + canvas_cell_size(canvas).y};
    canvas_label(canvas, at, name, (Style){role, NULL, ATTRIBUTE_REVERSE});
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

/* The seconds left of `ticks`, on the top row at `x` plane units. */
static void draw_timer(Canvas *canvas, double x, const char *name, int ticks, const Role *role)
{
    if (ticks > 0) {
        char text[32];
        snprintf(text, sizeof text, " %s %d ", name, pond_seconds(ticks));
        canvas_label(canvas, (Vector){x, 0}, text, (Style){role, NULL, ATTRIBUTE_REVERSE});
    }
}

static void draw_timers(Canvas *canvas, const Pond *pond)
{
    draw_timer(canvas, PLANE_WIDTH / 4, "speed", pond->boost_ticks, &ROLE_BUBBLE);
    draw_timer(canvas, PLANE_WIDTH * 3 / 4, "shield", pond->shield_ticks, &ROLE_BUBBLE);
    if (pond->mode == FISH_MODE_STAGES && pond_seconds(pond->stage_ticks) <= HURRY_SECONDS) {
        draw_timer(canvas, PLANE_WIDTH / 2, "hurry", pond->stage_ticks, &ROLE_DANGER);
    } else {
        draw_timer(canvas, PLANE_WIDTH / 2, "stung", pond->sting_ticks, &ROLE_DANGER);
    }
}

void fish_draw(const Scene *scene, Canvas *canvas)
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
    draw_introductions(canvas, pond);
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
    canvas_aim(canvas, CAMERA_PLANE);
    draw_timers(canvas, pond);
    canvas_aim(canvas, camera);
}

void fish_picture(Canvas *canvas)
{
    fish_draw_figure(canvas, &(Fish){.at = {66, 46}, .radius = 36}, &SPECIES_PLAYER, false);
    fish_draw_figure(canvas, &(Fish){.at = {138, 28}, .radius = 13}, &SPECIES_PREY, false);
    fish_draw_figure(canvas, &(Fish){.at = {142, 66}, .radius = 11}, &SPECIES_PREY, false);
}
