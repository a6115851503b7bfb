#include "games/arrow/players/players.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    SHAKE_STEPS = 24, /* between independent shakes */
    ROOM_COLUMNS = (int)PLANE_WIDTH + 1,
    ROOM_ROWS = (int)PLANE_HEIGHT + 1,
};
#define STEP 0.5       /* units between looks at which cell the hand is in */
#define ROOM_AMPLE 1.0 /* the smoother cares for no more than this */
#define JUMP_LEAST 4.0 /* in a tick, which only a portal can do */
#define CELL ((Vector){2, 4})

struct ShakyHand {
    const Level *level;
    Level unwalled;
    float *rooms; /* between the walls at each whole point, row by row; 0 until it is wanted */
    int counts[LEVEL_ARROWS_MAX];
    Vector *steps[LEVEL_ARROWS_MAX];
    Vector blends[SHAKE_STEPS]; /* the weights of the last shake and the next */
    Stroke stroke;
    Plan drawn;
    Flight flight;
};

ShakyHand *shaky_hand_create(const Level *level, const Plan *plan)
{
    ShakyHand *const hand = memory_zeroed(1, sizeof *hand);
    hand->level = level;
    hand->unwalled = *level;
    level_remove(&hand->unwalled, element_kinds(HAZARD_FIXED));
    hand->rooms = memory_zeroed((size_t)ROOM_COLUMNS * ROOM_ROWS, sizeof *hand->rooms);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Path *const path = &plan->paths[arrow];
        hand->counts[arrow] = 1 + (int)real_ceil(path_length(path) / STEP);
        hand->steps[arrow] = memory_zeroed((size_t)hand->counts[arrow], sizeof(Vector));
        for (int step = 0; step < hand->counts[arrow]; step++) {
            hand->steps[arrow][step] = path_point_at(path, step * STEP);
        }
    }
    /* Blending by sine and cosine keeps the deviation the same all along. */
    for (int step = 0; step < SHAKE_STEPS; step++) {
        const double share = (double)step / SHAKE_STEPS;
        hand->blends[step] = angle_direction(ANGLE_QUARTER_TURN * share * share * (3 - 2 * share));
    }
    return hand;
}

void shaky_hand_destroy(ShakyHand *hand)
{
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        free(hand->steps[arrow]);
    }
    free(hand->rooms);
    free(hand);
}

static Vector reported_centre(Vector point)
{
    const Vector held = box_nearest(box_grown(PLANE_BOX, -0.5), point);
    return (Vector){(real_floor(held.x / CELL.x) + 0.5) * CELL.x,
                    (real_floor(held.y / CELL.y) + 0.5) * CELL.y};
}

void shaky_hand_drag(const ShakyHand *hand, int arrow, double shake, Random *random,
                     Stroke *reports)
{
    Vector from = {0, 0};
    Vector to = random_bell_vector(random, shake);
    for (int step = 0; step < hand->counts[arrow]; step++) {
        if (step % SHAKE_STEPS == 0) {
            from = to;
            to = random_bell_vector(random, shake);
        }
        const Vector blend = hand->blends[step % SHAKE_STEPS];
        const Vector offset = vector_advance(vector_scale(from, blend.x), to, blend.y);
        stroke_add(reports, reported_centre(vector_add(hand->steps[arrow][step], offset)), CELL);
    }
}

/* As level_wall_clearance, but where the room is ample it may say less than there is. Every drag
 * passes much the same points, so remembering them saves half the time. */
static double room_for_hand(const void *context, Segment segment)
{
    const ShakyHand *const hand = context;
    const Vector held = box_nearest(PLANE_BOX, segment.from);
    const int column = real_round(held.x);
    const int row = real_round(held.y);
    const Vector point = {column, row};
    float *const room = &hand->rooms[row * ROOM_COLUMNS + column];
    if (*room == 0) {
        *room = (float)level_wall_clearance(hand->level, (Segment){point, point});
    }
    const double sure = (double)*room - real_max(vector_distance(point, segment.from),
                                                 vector_distance(point, segment.to));
    return sure >= ROOM_AMPLE ? sure : level_wall_clearance(hand->level, segment);
}

/* Flies what was drawn, seeing to the walls itself. */
static bool clears(ShakyHand *hand)
{
    Flight *const flight = &hand->flight;
    flight_begin(flight, &hand->unwalled, ARROW_RULES);
    while (!phase_is_over(flight->phase)) {
        Vector before[LEVEL_ARROWS_MAX];
        const int arrows = flight->arrow_count;
        for (int arrow = 0; arrow < arrows; arrow++) {
            before[arrow] = flight->arrows[arrow].at;
        }
        flight_step(flight, &hand->unwalled, &hand->drawn, NULL);
        for (int arrow = 0; arrow < arrows; arrow++) {
            const Segment sweep = {before[arrow], flight->arrows[arrow].at};
            if (segment_length(sweep) < JUMP_LEAST && room_for_hand(hand, sweep) < 0) {
                return false;
            }
        }
    }
    return flight->phase == PHASE_WON;
}

bool shaky_hand_clears(ShakyHand *hand, double shake, Random *random)
{
    for (int arrow = 0; arrow < level_count(hand->level, ELEMENT_START); arrow++) {
        stroke_clear(&hand->stroke);
        stroke_add(&hand->stroke, level_start(hand->level, arrow), CELL);
        shaky_hand_drag(hand, arrow, shake, random, &hand->stroke);
        path_clear(&hand->drawn.paths[arrow]);
        smooth_stroke(&hand->stroke, &(Obstacles){room_for_hand, hand}, &hand->drawn.paths[arrow]);
    }
    return clears(hand);
}

const Plan *shaky_hand_drawn(const ShakyHand *hand)
{
    return &hand->drawn;
}
