#include "games/snake/arena/arena.h"

#include <ctype.h>
#include <string.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/arena/habits.h"
#include "games/snake/figure.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"
#include "gfx/words.h"

/* In units. */
#define SLICE_GAP 1.0
#define CHERRY_RADIUS 1.9
#define PLUM_RADIUS 3.2
#define HEAD_SWELL 1.3
#define PLAYER_HEAD_SWELL 1.8 /* enough for a whole face at 80x24 */
#define MAP_BERTH 60.0 /* the map moves while the player is this near the corner that it covers */

#define MAP_SCALE 0.7 /* dots to a unit of the field, under which there is no room for a map */

enum {
    LEADERS = 3,
    LEADER_NAME_SIZE = 11, /* bytes */
};

/* They are faint so that, where there is no palette, only the player is solid. */
static const Role RIVALS[ARENA_SERPENTS - 1] = {
    {167, 167, HUE_RED, WEIGHT_FAINT, 'f'}, {172, 172, HUE_YELLOW, WEIGHT_FAINT, 'b'},
    {68, 68, HUE_BLUE, WEIGHT_FAINT, 'g'},  {246, 245, HUE_PLAIN, WEIGHT_FAINT, 'v'},
    {37, 37, HUE_CYAN, WEIGHT_FAINT, 's'},  {98, 104, HUE_MAGENTA, WEIGHT_FAINT, 'd'},
};

static const Role *role_of(const Scene *scene, int index)
{
    const Arena *const arena = scene->state;
    if (index == scene->seat) {
        return &ROLE_SNAKE;
    }
    return arena->is_together ? seat_role(index) : &RIVALS[index - 1];
}

static const char *name_of(const Scene *scene, int index)
{
    const Arena *const arena = scene->state;
    return arena->is_together ? seating_name(&arena->seating, scene->names, index)
                              : HABITS[index].name;
}

/* A name that begins with a wide character has the number of its seat instead. */
static Glyph initial_of(const Scene *scene, int index)
{
    const char *name = name_of(scene, index);
    const uint32_t first = text_decode(&name, name + strlen(name));
    if (text_character_width(first) != 1) {
        return (Glyph)('1' + index);
    }
    return first < 0x80 ? (Glyph)toupper((int)first) : first;
}

/* Slices keep to the ground, so that while the view rests only the two ends change. */
static void draw_body(Canvas *canvas, const Serpent *serpent, const Role *role)
{
    const double lead = real_wrap(vector_distance(serpent->at, serpent->joints[0]), SLICE_GAP);
    for (int slice = (int)((serpent->extent - lead) / SLICE_GAP); slice >= 0; slice--) {
        const double back = lead + slice * SLICE_GAP;
        snake_draw_slice(canvas, serpent_point(serpent, back), serpent_radius(serpent),
                         serpent->extent - back, role);
    }
}

/* It wears its initial, which the list of leaders explains. One that has just hatched swells. */
static void draw_rival(Canvas *canvas, const Scene *scene, int index)
{
    const Serpent *const rival = &((const Arena *)scene->state)->serpents[index];
    const Role *const role = role_of(scene, index);
    const double growth = real_min(rival->extent / serpent_full_extent(rival) * 2, 1);
    const double radius = growth * (serpent_radius(rival) + HEAD_SWELL);
    const Vector forward = angle_direction(rival->heading);
    draw_body(canvas, rival, role);
    paint_ellipse(canvas, rival->at, (Vector){1.15 * radius, 0.9 * radius}, forward,
                  brush_solid(role));
    for (int side = -1; side <= 1 && canvas_scale(canvas) * canvas_fineness(canvas) * radius >= 5;
         side += 2) {
        sprite_eye(canvas,
                   vector_place(rival->at, forward, (Vector){0.5 * radius, 0.5 * side * radius}),
                   0.25 * radius, false);
    }
    const Role *const badge = canvas_look(canvas)->has_palette ? role : &ROLE_TEXT;
    canvas_symbol(canvas, rival->at, initial_of(scene, index), snake_badge(canvas, badge));
}

static void draw_player(Canvas *canvas, const Arena *arena, const Serpent *player)
{
    draw_body(canvas, player, &ROLE_SNAKE);
    snake_draw_head(canvas, (SnakeHead){.at = player->at,
                                        .forward = angle_direction(player->heading),
                                        .radius = serpent_radius(player) + PLAYER_HEAD_SWELL,
                                        .gape = player->burst_ticks > 0,
                                        .shows_tongue = arena->phase == PHASE_READY,
                                        .is_dead = arena->phase == PHASE_LOST});
}

/* Each rival is its initial, as on its head. */
static void draw_map(Canvas *canvas, const Scene *scene)
{
    const Arena *const arena = scene->state;
    const Camera camera = canvas_camera(canvas);
    const Vector covered = {ARENA_FIELD.width, 0};
    arena_draw_map_ground(canvas,
                          vector_distance(arena->serpents[scene->seat].at, covered) < MAP_BERTH);
    const Box inside = box_grown(ARENA_FIELD, -1.5 * canvas_cell_size(canvas).x);
    for (int i = arena->count - 1; i >= 0; i--) {
        if (arena->serpents[i].is_alive) {
            canvas_symbol(canvas, box_nearest(inside, arena->serpents[i].at),
                          i == scene->seat ? U'◉' : initial_of(scene, i),
                          (Style){role_of(scene, i), NULL, ATTRIBUTE_BOLD});
        }
    }
    canvas_aim(canvas, camera);
}

/* By length; or, in a melee, by points. */
static Placings rank_leaders(const Arena *arena)
{
    Placings placings = seating_rank(&arena->seating);
    for (int i = 0; i < arena->count && !arena->is_together; i++) {
        const int rank = arena_rank(arena, i);
        placings.items[rank - 1] = (Placing){i, arena->serpents[i].length, rank};
        placings.count = LEADERS;
    }
    return placings;
}

/* In the top row, as many as fit. */
static void draw_leaders(Canvas *canvas, const Scene *scene)
{
    const Arena *const arena = scene->state;
    const Placings leaders = rank_leaders(arena);
    const double columns = canvas_size(canvas).x / CELL_DOTS_ACROSS;
    const double rows = canvas_size(canvas).y / CELL_DOTS_DOWN;
    int column = 0;
    for (const Placing *one = leaders.items; one < leaders.items + leaders.count; one++) {
        char name[LEADER_NAME_SIZE];
        char text[48];
        text_format(name, sizeof name, "%s",
                    arena->is_together ? placing_name(&arena->seating, scene->names, *one)
                                       : HABITS[one->seat].name);
        text_format(text, sizeof text, " %.0d%s%s %d ", one->place, one->place > 0 ? " " : "", name,
                    one->points);
        const int width = text_width(text);
        if (column + width <= columns) {
            canvas_label(
                canvas, canvas_spot(canvas, (column + width / 2.0) / columns, 0.5 / rows), text,
                (Style){role_of(scene, one->seat), &ROLE_PANEL, ATTRIBUTE_BOLD | ATTRIBUTE_ON_TOP});
        }
        column += width;
    }
}

static void write_figures(const Arena *arena, int seat, Figures *figures)
{
    const Seating *const seating = &arena->seating;
    figures_add(figures, IMPORTANCE_HIGH, "Score %d",
                arena->is_together ? seating->points[seat][seating->sitters[seat]] : arena->score);
    figures_add(figures, IMPORTANCE_LOW, "Kills %d", arena->pilots[seat].kills);
    figures_add(figures, IMPORTANCE_LOW, "Length %d", arena->serpents[seat].length);
    if (arena->is_together) {
        figures_add_time(figures, MELEE_TICKS - arena->ticks);
        return;
    }
    figures_add(figures, IMPORTANCE_MIDDLING, "Place %d/%d", arena_rank(arena, seat), arena->count);
}

static const char *name_killer(const Scene *scene)
{
    const int killer = ((const Arena *)scene->state)->pilots[scene->seat].killer;
    return killer == ARENA_FENCE ? "the fence" : name_of(scene, killer);
}

static void write_caption(const Scene *scene, Caption *caption)
{
    const Arena *const arena = scene->state;
    caption->player = arena->serpents[scene->seat].at;
    write_figures(arena, scene->seat, &caption->figures);
    if (arena->phase == PHASE_WON) {
        caption->verdict = "Time is up";
        seating_name_winner(&arena->seating, scene->names, caption->advice, sizeof caption->advice);
    } else if (arena->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        text_format(caption->advice, sizeof caption->advice, "You ran into %s.",
                    name_killer(scene));
    } else {
        text_format(caption->advice, sizeof caption->advice,
                    "Point or use the arrows. Click or Space for a burst.");
    }
    if (arena->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "burst");
    }
}

void arena_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Arena *const arena = scene->state;
    const Serpent *const player = &arena->serpents[scene->seat];
    arena_aim_canvas(arena, scene->seat, canvas);
    if (canvas_shows_scenery(canvas)) {
        arena_draw_ground(canvas);
    }
    for (int i = 0; i < ARENA_MORSELS; i++) {
        const Morsel *const morsel = &arena->morsels[i];
        if (morsel->worth > 0 && i < ARENA_CHERRIES) {
            fruit_draw_apple(canvas, morsel->at, CHERRY_RADIUS, 0);
        } else if (morsel->worth > 0) {
            fruit_draw_plum(canvas, morsel->at, PLUM_RADIUS, morsel->worth);
        }
    }
    arena_draw_fence(canvas);
    /* Under the snakes, so that it hides no danger. */
    if (canvas_scale(canvas) >= MAP_SCALE) {
        draw_map(canvas, scene);
    }
    for (int i = 0; i < arena->count; i++) {
        if (i != scene->seat && arena->serpents[i].is_alive) {
            draw_rival(canvas, scene, i);
        }
    }
    if (player->is_alive) {
        draw_player(canvas, arena, player);
    } else if (arena->waits[scene->seat] > 0) {
        char words[SEAT_NAME_SIZE + 16];
        text_format(words, sizeof words, " Ran into %s ", name_killer(scene));
        words_write(canvas, player->at, words, (Style){&ROLE_TEXT, &ROLE_PANEL, ATTRIBUTE_BOLD});
    }
    draw_leaders(canvas, scene);
    write_caption(scene, caption);
}
