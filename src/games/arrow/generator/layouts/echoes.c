/* Echo puzzles. A search is poor at finding a pattern, so each draws the pattern first and builds
 * the level round it. */
#include "games/arrow/generator/layouts/layouts.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight/flyer.h"
#include "games/arrow/generator/layouts/trace.h"

enum {
    WAVE_POINTS = 5
};
#define BERTH 7.0     /* from the wave to a post: wide, as every lap adds to a hand's error */
#define WIDE_GOAL 9.0 /* its radius, for the same reason */
#define GATE_SHUT 1.0
#define GATE_OPEN 1.5

typedef enum {
    POST_PLAIN,
    POST_BALL,  /* with a ball on its end */
    POST_STOUT, /* thick, with a round end */
} PostStyle;

typedef struct {
    Path *path; /* of one lap */
    Vector lap;
    int laps;
    PostStyle style;
} Wave;

static void draw_wave(Draft *draft, Wave *wave)
{
    /* In shares of a lap's width and of the wave's height: round, square, and leaning each way. */
    static const Vector SHAPES[][WAVE_POINTS] = {
        {{0.15, -1}, {0.35, -1}, {0.65, 1}, {0.85, 1}, {1, 0}},
        {{0, -0.8}, {0.5, -0.8}, {0.5, 0.8}, {1, 0.8}, {1, 0}},
        {{0.2, -1}, {0.55, -1}, {0.5, 1}, {0.85, 1}, {1, 0}},
        {{-0.05, -1}, {0.3, -1}, {0.7, 1}, {1.05, 1}, {1, 0}},
    };
    const Vector *const shape = SHAPES[draft_pick(draft, 0, COUNT_OF(SHAPES) - 1)];
    wave->style = (PostStyle)draft_pick(draft, POST_PLAIN, POST_STOUT);
    /* Only a wide, tall wave has room for more than a plain post, and then it has none to climb. */
    const bool is_plain = wave->style == POST_PLAIN;
    wave->laps = is_plain ? 3 : 2;
    wave->lap = (Vector){is_plain ? 44 : 66, CELL_HEIGHT * draft_pick(draft, 0, is_plain ? 2 : 1)};
    const double height = is_plain ? draft_pick(draft, 20, 26) : draft_pick(draft, 29, 32);

    const Vector start = {13, 42 - CELL_HEIGHT *
                                       real_floor(wave->laps * wave->lap.y / 2 / CELL_HEIGHT)};
    path_add(wave->path, start);
    for (int i = 0; i < WAVE_POINTS; i++) {
        const Vector along = vector_advance(start, wave->lap, shape[i].x);
        path_add(wave->path,
                 (Vector){real_floor(along.x), real_floor(along.y + shape[i].y * height)});
    }
}

/* How far along `path` it comes nearest to `point`. */
static double nearest_along(const Path *path, Vector point)
{
    int nearest = 0;
    double least = HUGE_VAL;
    for (int along = 0; along < path_length(path); along++) {
        const double distance = vector_distance(path_point_at(path, along), point);
        nearest = distance < least ? along : nearest;
        least = real_min(distance, least);
    }
    return nearest;
}

static double end_radius(PostStyle style)
{
    return style == POST_PLAIN ? THIN / 2.0 : 6;
}

/* How far a post under `crest` can reach toward it, from `side`, and leave room for the wave. */
static Vector post_tip(const Wave *wave, Vector crest, int side)
{
    const double room = BERTH + end_radius(wave->style);
    Vector tip = {CELL_WIDTH * real_round(crest.x / CELL_WIDTH), crest.y};
    while (vector_distance(path_point_at(wave->path, nearest_along(wave->path, tip)), tip) < room) {
        tip.y += side;
    }
    return tip;
}

static void draw_post(Draft *draft, PostStyle style, Vector tip, int side)
{
    const double top = side > 0 ? tip.y : 0;
    const double bottom = side > 0 ? PLANE_HEIGHT : tip.y;
    if (style == POST_STOUT) {
        const Vector foot = {tip.x, side > 0 ? PLANE_HEIGHT : 0};
        draft_line(draft, ELEMENT_BAR, (Segment){tip, foot}, 2 * end_radius(style));
        return;
    }
    draft_wall(draft, (Box){tip.x - THIN / 2.0, top, THIN, bottom - top});
    if (style == POST_BALL) {
        draft_disc(draft, tip, end_radius(style));
    }
}

/* A gate from a post to the far edge, halfway through being open when the wave has gone `along`. */
static void draw_gate(Draft *draft, Vector tip, int side, double along)
{
    const double cycle = GATE_SHUT + GATE_OPEN;
    const double seconds = along / arrow_tuning(ARROW_RULES)->speed;
    const double lead = real_wrap(GATE_SHUT + GATE_OPEN / 2 - seconds, cycle);
    const Vector from = draft_place(draft, tip);
    const Vector to = draft_place(draft, (Vector){tip.x, side > 0 ? 0 : PLANE_HEIGHT});
    draft_add(draft, (Element){.kind = ELEMENT_GATE,
                               .values = {from.x, from.y, to.x, to.y, GATE_SHUT, GATE_OPEN,
                                          real_floor(100 * lead / cycle)}});
}

/* Stands a post in the crook of every crest, from below if `side` is 1; or every trough, if -1. */
static void draw_posts(Draft *draft, const Wave *wave, int side)
{
    const Vector crest = path_piece_point(wave->path, side > 0 ? 1 : 3, 1);
    const Vector first_tip = post_tip(wave, crest, side);
    const int gem_lap = draft_pick(draft, 0, wave->laps - 1);
    const int gate_lap = (gem_lap + draft_pick(draft, 1, wave->laps - 1)) % wave->laps;
    for (int i = 0; i < wave->laps; i++) {
        const Vector tip = vector_advance(first_tip, wave->lap, i);
        draw_post(draft, wave->style, tip, side);
        if (i == gem_lap) {
            draft_gem(draft, vector_advance(crest, wave->lap, i));
        }
        if (i == gate_lap && draft->hardness > 0.6 && side > 0) {
            const double jut = wave->style == POST_PLAIN ? 0 : end_radius(wave->style) - 1;
            draw_gate(draft, (Vector){tip.x, tip.y - side * jut}, side,
                      i * path_length(wave->path) + nearest_along(wave->path, crest));
        }
    }
}

/* A wave between two rows of posts. */
void layout_waves(Draft *draft)
{
    Wave wave = {.path = memory_zeroed(1, sizeof(Path))};
    draw_wave(draft, &wave);
    draw_posts(draft, &wave, 1);
    draw_posts(draft, &wave, -1);

    const Vector start = wave.path->points[0];
    draft_start(draft, start, 0);
    draft_goal(draft, vector_advance(start, wave.lap, wave.laps),
               wave.laps == 2 ? WIDE_GOAL : BERTH, 0);
    for (int i = 1; i < wave.path->count; i++) {
        draft_bend(draft, wave.path->points[i]);
    }
    draft->level->echoes = true;
    free(wave.path);
}

/* Begins the level with a pattern that swings `height` to one side of its lap, and perhaps to the
 * other. Returns its length, in steps of a Trace. */
static int draw_pattern(Draft *draft, Vector start, Vector lap, double height)
{
    const double first = random_between(draft->random, 0.2, 0.45);
    const double second = random_between(draft->random, 0.6, 0.8);
    const double swing = draft_pick(draft, -1, draft->hardness < 0.3 ? 1 : 0);
    const Vector points[] = {
        {start.x + first * lap.x, start.y + first * lap.y + height},
        {start.x + second * lap.x, start.y + second * lap.y + swing * height},
        vector_add(start, lap),
    };
    draft_clear(draft);
    draft->level->echoes = true;
    draft_start(draft, start, 0);
    draft_curve(draft, points, COUNT_OF(points));
    return (int)(path_length(&draft->plan->paths[0]) / TRACE_STEP);
}

/* Each gem is in another lap and at another part of it, so that together they tell the pattern. */
static bool furnish_laps(Draft *draft, const Trace *trace, int lap)
{
    int parts[3];
    draft_shuffle(draft, parts, 3);
    if (!trace_end_in_goal(trace, draft, WIDE_GOAL)) {
        return false;
    }
    int gems = 0;
    for (int i = 0; i < 3; i++) {
        const int first = i * lap + (1 + 2 * parts[i]) * lap / 8;
        gems += trace_add_gem(trace, draft, first, first + lap / 6);
    }
    return gems >= (draft->hardness < 0.3 ? 2 : 3) &&
           trace_add_discs(trace, draft, PLANE_BOX, BERTH + 1, draft_scale(draft, 2, 4)) >= 2;
}

static bool try_rebound(Draft *draft)
{
    const double across = CELL_WIDTH * draft_pick(draft, 32, 40);
    const double down = CELL_HEIGHT * draft_pick(draft, 4, 6);
    const double height = draft_pick(draft, 8, 14);
    const double sign = random_chance(draft->random, 0.5) ? 1 : -1;
    const double mirror = CELL_WIDTH * draft_pick(draft, 58, 68);
    const Vector start = {13, 10 + CELL_HEIGHT * draft_pick(draft, 0, 2)};
    const int lap = draw_pattern(draft, start, (Vector){across, down}, sign * height);
    draft_mirror(draft, (Vector){mirror, 0}, (Vector){mirror, PLANE_HEIGHT});
    draft_wall(draft, (Box){mirror + THIN, 0, PLANE_WIDTH - mirror - THIN, PLANE_HEIGHT});
    Trace trace;
    return trace_fly(&trace, draft, draft_pick(draft, 26, 29) * lap / 10) &&
           trace_room(&trace, PLANE_BOX) >= BERTH && furnish_laps(draft, &trace, lap);
}

/* The goal is behind the arrow, which has to go away from it, to a mirror. */
void layout_rebound(Draft *draft)
{
    while (!try_rebound(draft)) {
    }
}

static bool try_reprise(Draft *draft)
{
    const Vector across = {CELL_WIDTH * draft_pick(draft, 34, 42), 0};
    const double height = draft_pick(draft, 9, 13);
    const double sign = random_chance(draft->random, 0.5) ? 1 : -1;
    const Vector start = {9, 18 + CELL_HEIGHT * draft_pick(draft, -1, 1)};
    const int lap = draw_pattern(draft, start, across, sign * height);
    const Vector twin = {15, 66 + CELL_HEIGHT * draft_pick(draft, -2, 2)};
    Trace trace;
    if (!trace_fly(&trace, draft, draft_pick(draft, 12, 17) * lap / 10)) {
        return false;
    }
    draft_wall(draft, (Box){0, 40, PLANE_WIDTH, THIN});
    draft_line(draft, ELEMENT_PORTAL, (Segment){trace.at[trace.count - 1], twin}, 0);
    return trace_fly(&trace, draft, trace.count + draft_pick(draft, 13, 17) * lap / 10) &&
           trace_room(&trace, (Box){0, 0, PLANE_WIDTH, 40}) >= BERTH - 1 &&
           trace_room(&trace, (Box){0, 44, PLANE_WIDTH, 44}) >= BERTH &&
           furnish_laps(draft, &trace, lap);
}

/* Two halls, joined by a portal. The pattern goes on in the second from where it had got to. */
void layout_reprise(Draft *draft)
{
    while (!try_reprise(draft)) {
    }
}
