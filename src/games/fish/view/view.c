#include "games/fish/fish.h"

#include <stdio.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/fish/view/sea.h"
#include "games/fish/view/species.h"
#include "gfx/canvas.h"
#include "gfx/paint.h"
#include "gfx/words.h"

#define WARNING_INSET 3.0 /* plane units from the edge */

enum {
    FADING_TICKS = 2 * TICKS_PER_SECOND,        /* a shield with less left looks thin */
    HURRY_SECONDS = 5,                          /* the end of a stage is counted down in the pond */
    PROMOTION_TICKS = 5 * TICKS_PER_SECOND / 2, /* for which a new rank is announced */
    BAR_CELLS_MAX = 32,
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

static Style label_style(const Role *role)
{
    return (Style){role, &ROLE_PANEL, ATTRIBUTE_REVERSE};
}

/* Under something round. */
static void draw_name(Canvas *canvas, Vector centre, double radius, const char *name,
                      const Role *role)
{
    const double rows = radius / vector_most(canvas_cell_size(canvas)) + 1;
    words_write(canvas, canvas_cells_from(canvas, centre, 0, rows), name, label_style(role));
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
        [PICKUP_SHRINK] = {U'▼', "shrink sharks"},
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

/* On the second row, and a share `across` it. */
static void draw_notice(Canvas *canvas, double across, const char *text, const Role *role)
{
    words_write(canvas, canvas_cells_from(canvas, canvas_spot(canvas, across, 0), 0, 1.5), text,
                label_style(role));
}

static void draw_timer(Canvas *canvas, double across, const char *words, int ticks,
                       const Role *role)
{
    if (ticks > 0) {
        char text[32];
        snprintf(text, sizeof text, " %s %d s ", words, pond_seconds(ticks));
        draw_notice(canvas, across, text, role);
    }
}

static void draw_timers(Canvas *canvas, const Pond *pond)
{
    draw_timer(canvas, 0.2, "Faster for", pond->boost_ticks, &ROLE_BUBBLE);
    draw_timer(canvas, 0.8, "Safe for", pond->shield_ticks, &ROLE_BUBBLE);
    if (pond->mode == FISH_MODE_STAGES && pond_seconds(pond->stage_ticks) <= HURRY_SECONDS) {
        draw_timer(canvas, 0.5, "Time is up in", pond->stage_ticks, &ROLE_DANGER);
    } else {
        draw_timer(canvas, 0.5, "Stung: slow for", pond->sting_ticks, &ROLE_DANGER);
    }
}

static void draw_promotion(Canvas *canvas, const Pond *pond)
{
    if (pond->rank > 0 && pond->ticks - pond->rank_tick < PROMOTION_TICKS &&
        pond->fate == FATE_ALIVE) {
        char text[64];
        snprintf(text, sizeof text, " ★ Now a %s, %s ★ ", SPECIES_OF_RANK[pond->rank].name,
                 sea_place(pond->rank));
        draw_notice(canvas, 0.5, text, &ROLE_PLAYER);
    }
}

/* A bar on the top row, which fills from the name of this rank toward that of the next. */
static void draw_growth(Canvas *canvas, const Pond *pond)
{
    if (pond->rank + 1 == FISH_RANKS) {
        return;
    }
    const int cells =
        int_clamp((int)canvas_size(canvas).x / CELL_DOTS_ACROSS / 4, 4, BAR_CELLS_MAX);
    const int full = (int)(pond_growth(pond) * cells);
    char text[32 + BAR_CELLS_MAX * sizeof "█"];
    text_format(text, sizeof text, " %s ", SPECIES_OF_RANK[pond->rank].name);
    for (int cell = 0; cell < cells; cell++) {
        text_format(text, sizeof text, "%s%s", text, cell < full ? "█" : "·");
    }
    text_format(text, sizeof text, "%s %s ", text, SPECIES_OF_RANK[pond->rank + 1].name);
    canvas_label(canvas, canvas_cells_from(canvas, canvas_spot(canvas, 0.5, 0), 0, 0.5), text,
                 (Style){&ROLE_PLAYER, &ROLE_PANEL, 0});
}

static void draw_player(Canvas *canvas, const Pond *pond)
{
    const Fish *const player = &pond->player;
    draw_powers(canvas, pond);
    fish_draw_figure(canvas, player, &SPECIES_OF_RANK[pond->rank], pond->fate == FATE_EATEN);
    if (pond->phase == PHASE_READY) {
        draw_name(canvas, player->at, player->radius, " you ", &ROLE_PLAYER);
    } else if (pond_is_dozing(pond) && pond->fate == FATE_ALIVE) {
        draw_name(canvas, player->at, player->radius, " dozing: swim to eat ", &ROLE_PLAYER);
    }
}

static void write_figures(const Pond *pond, Caption *caption)
{
    if (pond->mode == FISH_MODE_STAGES) {
        snprintf(caption->title, sizeof caption->title, "Stage %d/%d, %s", pond->stage + 1,
                 FISH_STAGES, SPECIES_OF_RANK[pond->rank].name);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d/%d", pond->score,
                    pond->stage_goal);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Time %d", pond_seconds(pond->stage_ticks));
        return;
    }
    snprintf(caption->title, sizeof caption->title, "%s, rank %d/%d",
             SPECIES_OF_RANK[pond->rank].name, pond->rank + 1, FISH_RANKS);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", pond->score);
}

static void write_advice(const Pond *pond, Caption *caption)
{
    char *const text = caption->advice;
    const size_t size = sizeof caption->advice;
    if (pond->phase == PHASE_WON) {
        snprintf(text, size, "You cleared all eight stages.");
    } else if (pond->fate == FATE_EATEN) {
        snprintf(text, size, "A bigger fish ate you.");
    } else if (pond->fate == FATE_TOO_SLOW) {
        snprintf(text, size, "Time ran out, %d short of the target.",
                 pond->stage_goal - pond->score);
    } else {
        snprintf(text, size, "Steer by mouse or arrows, and keep swimming.");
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
    caption_offer(caption, ACTION_REVEAL, "hit circles");
}

void fish_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Pond *const pond = scene->state;
    const FishControls *const controls = scene->controls;
    const Camera camera = {pond_from_plane(pond, (Vector){0, 0}), 1 / pond->scale};
    sea_draw(canvas, pond->rank);
    canvas_aim(canvas, camera);
    draw_growth(canvas, pond);
    draw_others(canvas, pond, RELATION_EQUAL);
    draw_others(canvas, pond, RELATION_PREY);
    draw_others(canvas, pond, RELATION_STINGER);
    draw_others(canvas, pond, RELATION_THREAT);
    draw_player(canvas, pond);
    if (controls != NULL && controls->shows_circles) {
        for (int i = 0; i < pond->other_count; i++) {
            draw_circle(canvas, pond, &pond->others[i]);
        }
        draw_circle(canvas, pond, &pond->player);
    }
    if (pond->pickup != PICKUP_NONE) {
        draw_pickup(canvas, pond);
    }
    draw_warnings(canvas, pond);
    draw_promotion(canvas, pond);
    draw_timers(canvas, pond);
    draw_introductions(canvas, pond);
    write_caption(pond, caption);
}

void fish_picture_endless(Canvas *canvas)
{
    fish_draw_figure(canvas, &(Fish){.at = {60, 48}, .radius = 34}, &SPECIES_OF_RANK[2], false);
    fish_draw_figure(canvas, &(Fish){.at = {138, 26}, .radius = 13}, &SPECIES_PREY, false);
    fish_draw_figure(canvas, &(Fish){.at = {142, 66}, .radius = 11}, &SPECIES_PREY, false);
}

/* A fish and an hourglass. */
void fish_picture_stages(Canvas *canvas)
{
    static const Vector glass[] = {{-22, -36}, {22, -36}, {22, -28}, {4, 0},  {22, 28},
                                   {22, 36},   {-22, 36}, {-22, 28}, {-4, 0}, {-22, -28}};
    fish_draw_figure(canvas, &(Fish){.at = {54, 44}, .radius = 29}, &SPECIES_OF_RANK[0], false);
    paint_shape(canvas, glass, COUNT_OF(glass), (Vector){131, 44}, (Vector){1, 0},
                brush_solid(&ROLE_ACCENT));
}
