#include "games/snake/arena/arena.h"

#include <stdio.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/arena/habits.h"
#include "games/snake/figure.h"
#include "gfx/paint.h"
#include "gfx/sprite.h"

/* In units. */
#define SLICE_GAP 1.0
#define CHERRY_RADIUS 1.9
#define PLUM_RADIUS 3.2
#define HEAD_SWELL 1.3
#define PLAYER_HEAD_SWELL 1.8 /* enough for a whole face at 80x24 */
#define MAP_BERTH 60.0 /* the map moves while the player is this near the corner that it covers */

#define MAP_SCALE 0.7 /* dots to a unit of the field, under which there is no room for a map */

enum {
    LEADERS = 3
};

/* They are faint so that, where there is no palette, only the player is solid. */
static const Role RIVALS[ARENA_SERPENTS - 1] = {
    {167, 167, HUE_RED, WEIGHT_FAINT, 'f'}, {172, 172, HUE_YELLOW, WEIGHT_FAINT, 'b'},
    {68, 68, HUE_BLUE, WEIGHT_FAINT, 'g'},  {246, 245, HUE_PLAIN, WEIGHT_FAINT, 'v'},
    {37, 37, HUE_CYAN, WEIGHT_FAINT, 's'},  {98, 104, HUE_MAGENTA, WEIGHT_FAINT, 'd'},
};

static const Role *role_of(int index)
{
    return index == ARENA_PLAYER ? &ROLE_SNAKE : &RIVALS[index - 1];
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
static void draw_rival(Canvas *canvas, const Serpent *rival, int index)
{
    const Role *const role = role_of(index);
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
    canvas_symbol(canvas, rival->at, (Glyph)HABITS[index].name[0], snake_badge(canvas, badge));
}

static void draw_player(Canvas *canvas, const Arena *arena)
{
    const Serpent *const player = &arena->serpents[ARENA_PLAYER];
    draw_body(canvas, player, &ROLE_SNAKE);
    snake_draw_head(canvas, (SnakeHead){.at = player->at,
                                        .forward = angle_direction(player->heading),
                                        .radius = serpent_radius(player) + PLAYER_HEAD_SWELL,
                                        .gape = player->burst_ticks > 0,
                                        .shows_tongue = arena->phase == PHASE_READY,
                                        .is_dead = arena->phase == PHASE_LOST});
}

/* Each rival is its initial, as on its head. */
static void draw_map(Canvas *canvas, const Arena *arena)
{
    const Camera camera = canvas_camera(canvas);
    const Vector covered = {ARENA_FIELD.width, 0};
    arena_draw_map_ground(canvas,
                          vector_distance(arena->serpents[ARENA_PLAYER].at, covered) < MAP_BERTH);
    const Box inside = box_grown(ARENA_FIELD, -1.5 * canvas_cell_size(canvas).x);
    for (int i = ARENA_SERPENTS - 1; i >= 0; i--) {
        if (arena->serpents[i].is_alive) {
            canvas_symbol(canvas, box_nearest(inside, arena->serpents[i].at),
                          i == ARENA_PLAYER ? U'◉' : (Glyph)HABITS[i].name[0],
                          (Style){role_of(i), NULL, ATTRIBUTE_BOLD});
        }
    }
    canvas_aim(canvas, camera);
}

/* In the top row, as many as fit. */
static void draw_leaders(Canvas *canvas, const Arena *arena)
{
    const double columns = canvas_size(canvas).x / CELL_DOTS_ACROSS;
    const double rows = canvas_size(canvas).y / CELL_DOTS_DOWN;
    int column = 0;
    for (int rank = 1; rank <= LEADERS; rank++) {
        int index = 0;
        while (arena_rank(arena, index) != rank) {
            index++;
        }
        char text[32];
        const int width = snprintf(text, sizeof text, " %d %s %d ", rank, HABITS[index].name,
                                   arena->serpents[index].length);
        if (column + width <= columns) {
            canvas_label(canvas, canvas_spot(canvas, (column + width / 2.0) / columns, 0.5 / rows),
                         text,
                         (Style){role_of(index), &ROLE_PANEL, ATTRIBUTE_BOLD | ATTRIBUTE_ON_TOP});
        }
        column += width;
    }
}

static void write_caption(const Arena *arena, Caption *caption)
{
    const Serpent *const player = &arena->serpents[ARENA_PLAYER];
    Figures *const figures = &caption->figures;
    caption->player = player->at;
    figures_add(figures, IMPORTANCE_HIGH, "Score %d", arena->score);
    figures_add(figures, IMPORTANCE_LOW, "Kills %d", arena->kills);
    figures_add(figures, IMPORTANCE_LOW, "Length %d", player->length);
    figures_add(figures, IMPORTANCE_MIDDLING, "Place %d/%d", arena_rank(arena, ARENA_PLAYER),
                ARENA_SERPENTS);
    if (arena->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        snprintf(caption->advice, sizeof caption->advice, "You ran into %s.",
                 arena->killer == ARENA_FENCE ? "the fence" : HABITS[arena->killer].name);
        return;
    }
    snprintf(caption->advice, sizeof caption->advice,
             "Point or use the arrows. Click or Space for a burst.");
    if (arena->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "burst");
    }
}

void arena_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Arena *const arena = scene->state;
    arena_aim_canvas(arena, canvas);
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
        draw_map(canvas, arena);
    }
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        if (arena->serpents[i].is_alive) {
            draw_rival(canvas, &arena->serpents[i], i);
        }
    }
    draw_player(canvas, arena);
    draw_leaders(canvas, arena);
    write_caption(arena, caption);
}
