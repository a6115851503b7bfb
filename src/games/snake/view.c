#include "games/snake/view.h"

#include <stdio.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/figure.h"
#include "games/snake/fruit.h"
#include "games/snake/garden_view.h"
#include "games/snake/maze/boards.h"
#include "games/snake/maze/rules.h"

/* In units. */
#define BODY_RADIUS 2.0
#define GAPE_RANGE 14.0 /* food this near ahead opens the mouth */

#define PAN_LEAD 1.6
#define BEND 0.5 /* tiles to each side of a corner over which the body curves */

enum {
    SLICES = 12 /* to a segment */
};

/* How wide the mouth is open, for the nearest food in the lane ahead. */
static double gape_of(const Snake *snake, Vector at, Vector forward)
{
    double nearest = GAPE_RANGE;
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            continue;
        }
        const Vector offset = vector_subtract(tile_centre(food->tile), at);
        if (fabs(vector_cross(forward, offset)) < 1 && vector_dot(forward, offset) > 0) {
            nearest = real_min(nearest, vector_length(offset));
        }
    }
    return real_min(1, (GAPE_RANGE - nearest) / 4);
}

static SnakeHead head_of(const Snake *snake, const Look *look)
{
    SnakeHead head = {
        .at = snake_head(snake),
        .forward = way_vector(snake_facing(snake)),
        .radius = snake->tuning->head_radius,
        .is_dead = snake->mishap != MISHAP_NONE,
    };
    head.gape = gape_of(snake, head.at, head.forward);
    const bool flicks = !look->reduces_motion && snake->body[0] % 7 < 2;
    head.shows_tongue = head.gape == 0 && (flicks || snake->phase == PHASE_READY);
    return head;
}

/* The spine with its corners rounded, but for where it leaps through an edge or a portal. */
static Vector curved_point(const Snake *snake, double place)
{
    const Vector at = snake_point(snake, place);
    const Vector ahead = snake_point(snake, real_max(place - BEND, snake_head_place(snake)));
    const Vector behind = snake_point(snake, real_min(place + BEND, snake_tail_place(snake)));
    const Vector chord = vector_subtract(ahead, behind);
    const bool is_bent = chord.x != 0 && chord.y != 0 && vector_length(chord) <= BOARD_PITCH;
    return is_bent ? vector_mix(at, vector_mix(ahead, behind, 0.5), 0.5) : at;
}

/* Slices and bands keep to the ground, so that a frame changes only the two ends of the snake,
 * however long it is. Neighbouring tiles differ in parity because the board's width is odd. */
static void draw_snake(Canvas *canvas, const Snake *snake)
{
    const double tail = snake_tail_place(snake);
    for (int slice = (int)(tail * SLICES); slice >= snake_head_place(snake) * SLICES; slice--) {
        const double place = (double)slice / SLICES;
        const Tile tile = snake->body[(slice + SLICES - 1) / SLICES];
        snake_draw_slice(canvas, curved_point(snake, place), BODY_RADIUS,
                         (tail - place) * BOARD_PITCH,
                         tile % 2 != 0 ? &ROLE_SNAKE_BAND : &ROLE_SNAKE);
    }
    snake_draw_head(canvas, head_of(snake, canvas_look(canvas)));
}

static void draw_foods(Canvas *canvas, const Snake *snake)
{
    for (const Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->fresh_steps > 0 && food->tile != TILE_NONE) {
            fruit_draw_plum(canvas, tile_centre(food->tile), food->radius, food_worth(food));
        } else if (food->tile != TILE_NONE) {
            fruit_draw_apple(canvas, tile_centre(food->tile), food->radius, food->flavour);
        }
    }
}

/* How far to move the view along a side of which a share is hidden, in whole lanes. It runs a
 * little ahead of the head, so that the edge is seen in time. */
static double pan(double head, double side, double hidden)
{
    const double wanted = real_clamp(side / 2 + PAN_LEAD * (head - side / 2), 0, side) * hidden;
    return BOARD_PITCH * real_round(wanted / BOARD_PITCH);
}

/* Letters and shades cannot show two lanes in one row, so a maze with too few rows is enlarged
 * until each lane runs through the middle of one. The head stays near its place on the screen, and
 * so a click to one side of it means what it did. */
static Camera camera_for(const Canvas *canvas, const Snake *snake)
{
    const double zoom = CELL_DOTS_DOWN / BOARD_PITCH / canvas_scale(canvas);
    if (snake->mode != SNAKE_MAZE || canvas_shows_paint(canvas) || zoom <= 1) {
        return CAMERA_PLANE;
    }
    const double hidden = 1 - 1 / zoom;
    const Vector head = snake_head(snake);
    return (Camera){{pan(head.x, PLANE_WIDTH, hidden) + 0.5, pan(head.y, PLANE_HEIGHT, hidden) - 1},
                    zoom};
}

/* It goes over the top edge, where it hides nothing. */
static void draw_notice(Canvas *canvas, const Snake *snake)
{
    const BoardHeading *const heading = &snake->tour.heading;
    if (snake->tour.halt == HALT_ARRIVED) {
        char text[sizeof heading->hint + 2];
        text_format(text, sizeof text, " %s ",
                    heading->hint[0] != '\0' ? heading->hint : heading->name);
        canvas_label(canvas, (Vector){PLANE_WIDTH / 2, 1}, text,
                     (Style){&ROLE_ACCENT, NULL, ATTRIBUTE_REVERSE});
    }
}

static const char *rank_of(const Snake *snake)
{
    static const struct {
        int score;
        const char *name;
    } ranks[] = {{200, "Titanoboa"}, {150, "Anaconda"}, {110, "Python"},     {75, "Cobra"},
                 {50, "Viper"},      {30, "Adder"},     {12, "Grass snake"}, {0, "Hatchling"}};
    size_t index = 0;
    while (snake->score < ranks[index].score) {
        index++;
    }
    return ranks[index].name;
}

static const char *advice_for(const Snake *snake)
{
    static const char *const by_mishap[] = {
        [MISHAP_NONE] = "Steer with the arrows, or swipe with the mouse.",
        [MISHAP_WALL] = "You ran into the wall.",
        [MISHAP_BITE] = "You bit yourself.",
        [MISHAP_GATE] = "The gate was shut.",
        [MISHAP_STING] = "A wasp stung you.",
    };
    if (snake->phase != PHASE_WON) {
        return by_mishap[snake->mishap];
    }
    return snake->mode == SNAKE_MAZE ? "You cleared every board." : "You filled the whole garden.";
}

static void describe_tour(const Snake *snake, Caption *caption)
{
    const MazeTour *const tour = &snake->tour;
    Figures *const figures = &caption->figures;
    snprintf(caption->title, sizeof caption->title, "%d/%d %s", tour->board + 1, MAZE_BOARDS,
             tour->heading.name);
    figures_add(figures, IMPORTANCE_MIDDLING, "Score %d ×%d", snake->score, tour->multiplier);
    figures_add(figures, IMPORTANCE_HIGH, "Fruit %d/%d", tour->eaten, tour->heading.target);
    figures_add(figures, IMPORTANCE_HIGH, "Lives %d", tour->lives);
}

static void write_caption(const Snake *snake, Caption *caption)
{
    if (snake->mode == SNAKE_MAZE) {
        describe_tour(snake, caption);
    } else {
        const int pace = real_round(100 * snake_speed(snake) / snake->tuning->first_speed);
        snprintf(caption->title, sizeof caption->title, "%s", rank_of(snake));
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", snake->score);
        figures_add(&caption->figures, IMPORTANCE_LOW, "Speed %d%%", pace);
    }
    caption->player = snake_head(snake);
    snprintf(caption->advice, sizeof caption->advice, "%s", advice_for(snake));
    if (phase_is_over(snake->phase)) {
        caption->verdict = snake->phase == PHASE_WON ? "Cleared" : "Game over";
    }
}

void snake_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Snake *const snake = scene->state;
    const Camera camera = camera_for(canvas, snake);
    canvas_aim(canvas, camera);
    garden_draw_lawn(&snake->garden, canvas);
    draw_foods(canvas, snake);
    /* After the fruit, which would leave holes in them where the two share a cell. */
    garden_draw_walls(&snake->garden, snake->steps, canvas);
    draw_snake(canvas, snake);
    garden_draw_portals_and_wasps(&snake->garden, snake->steps + snake->stride, canvas);
    canvas_aim(canvas, CAMERA_PLANE);
    draw_notice(canvas, snake);
    canvas_aim(canvas, camera);
    write_caption(snake, caption);
}

void snake_picture(Canvas *canvas)
{
    enum {
        NECK = 104
    };
    for (int x = 4; x <= NECK; x++) {
        const double swing = 22 * real_min(1, (NECK - x) / 24.0);
        const Vector at = {x, 44 + swing * angle_sine((NECK - x) * ANGLE_FULL_TURN / 72)};
        snake_draw_slice(canvas, at, 9, 2 * x, &ROLE_SNAKE);
    }
    snake_draw_head(canvas,
                    (SnakeHead){.at = {114, 44}, .forward = {1, 0}, .radius = 20, .gape = 1});
    fruit_draw_apple(canvas, (Vector){149, 44}, 10, 0);
}
