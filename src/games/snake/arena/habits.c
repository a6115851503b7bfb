#include "games/snake/arena/habits.h"

#include "core/angle.h"
#include "core/scalar.h"

#define MOMENT 0.15 /* seconds between the points at which a way is checked */
#define LEAD 16.0   /* how far ahead of its prey a hunter aims */

enum {
    MOMENTS = 5,
    SWERVES = 9,                       /* headings tried */
    SPARE_LENGTH = 18,                 /* under which it eats rather than hunt or burst */
    MOOD_TICKS = 7 * TICKS_PER_SECOND, /* of hunting, and then of feeding, in turn */
};

const Habit HABITS[ARENA_SERPENTS] = {
    {"You", 0.01, 10, 1, .glance_ticks = 6, .flee_range = 24, .bursts = true},
    {"Fang", 0.04, 3, 1, .glance_ticks = 10, .hunt_range = 55, .bursts = true},
    {"Bully", 0.05, 3, 1, .glance_ticks = 12, .hunt_range = 80, .bears_grudge = true,
     .bursts = true},
    {"Gobble", 0.08, 3, 0.5, .glance_ticks = 12},
    {"Vulture", 0.03, 4, 6, .glance_ticks = 10, .hunt_range = 20, .bursts = true},
    {"Skitter", 0.02, 8, 1, .glance_ticks = 8, .flee_range = 40, .bursts = true},
    {"Dozy", 0.15, 5, 1, .glance_ticks = 26},
};

const Habit *habit_of(const Arena *arena, int index)
{
    static const Habit IN_MELEE = {"bot",         0.02, 7, 2, .glance_ticks = 6, .hunt_range = 35,
                                   .bursts = true};
    return arena->is_together ? &IN_MELEE : &HABITS[index];
}

/* A meal to the side costs a turn, and one inside its turning circle would be circled for ever. */
static Intent seek_food(const Arena *arena, const Habit *habit, const Serpent *self)
{
    Intent intent = {self->heading, false};
    double most = 0;
    for (const Morsel *morsel = arena->morsels; morsel < arena->morsels + ARENA_MORSELS; morsel++) {
        const Vector way = vector_subtract(morsel->at, self->at);
        const bool is_plum = morsel >= arena->morsels + ARENA_CHERRIES;
        const double value = morsel->worth * (is_plum ? habit->greed : 1);
        /* Most are too far off to be the best, even if they lay dead ahead. */
        if (value * value <= most * most * vector_dot(way, way)) {
            continue;
        }
        const double distance = vector_length(way);
        const double ahead = vector_dot(vector_unit(way), self->forward);
        const double appeal = value / (distance + 16 - 12 * ahead);
        if (appeal > most && (distance > 12 || ahead > 0.5)) {
            most = appeal;
            intent = (Intent){angle_of(way), is_plum && distance > 40 && ahead > 0.9};
        }
    }
    return intent;
}

/* Fleeing comes first, then hunting, then food. */
static Intent choose_wish(const Arena *arena, int index, const Serpent *self)
{
    const Habit *const habit = habit_of(arena, index);
    Intent intent = seek_food(arena, habit, self);
    const bool is_in_mood = (arena->ticks / MOOD_TICKS + index) % 2 != 0;
    double nearest = is_in_mood && self->length >= SPARE_LENGTH ? habit->hunt_range : 0;
    for (int i = 0; i < arena->count; i++) {
        const Serpent *const other = &arena->serpents[i];
        if (i == index || !other->is_alive) {
            continue;
        }
        const Vector away = vector_subtract(self->at, other->at);
        const Vector forward = other->forward;
        const double distance = vector_length(away);
        if (distance < habit->flee_range && other->length >= self->length) {
            return (Intent){angle_of(away), distance < habit->flee_range / 2};
        }
        /* It is no use chasing a tail. */
        const bool is_abreast = vector_dot(away, forward) > -LEAD;
        if (distance < nearest && is_abreast && (i == ARENA_PLAYER || !habit->bears_grudge)) {
            nearest = distance;
            intent = (Intent){angle_of(vector_subtract(vector_scale(forward, LEAD), away)),
                              distance < 1.5 * LEAD};
        }
    }
    return intent;
}

/* The gap to where the other heads will have got to in `seconds`, if they hold their course. */
static double gap_to_courses(const Arena *arena, int index, Vector at, double seconds, double limit)
{
    for (int i = 0; i < arena->count; i++) {
        const Serpent *const other = &arena->serpents[i];
        const double run = serpent_speed(other) * seconds;
        if (i != index && other->is_alive &&
            vector_distance(other->at, at) < run + limit + serpent_radius(other)) {
            const Segment course = {other->at, vector_advance(other->at, other->forward, run)};
            limit = real_min(limit, segment_distance_to_point(course, at) - serpent_radius(other));
        }
    }
    return limit;
}

/* How far short of its berth a turn to `wanted` comes; what comes sooner counts for more. That
 * is added to `toll`, and the count is given up once the sum reaches `enough`. */
static double risk_of(const Arena *arena, int index, const Serpent *self, double wanted,
                      bool is_lapse, double toll, double enough)
{
    const double berth = habit_of(arena, index)->berth + serpent_radius(self);
    const double delay = vector_distance(self->at, arena->serpents[index].at) / SERPENT_SPEED;
    Vector at = self->at;
    double heading = self->heading;
    double risk = 0;
    for (int moment = 1; moment <= MOMENTS && risk + toll < enough; moment++) {
        const double midway = serpent_turn(heading, wanted, MOMENT / 2);
        heading = serpent_turn(heading, wanted, MOMENT);
        at = vector_advance(at, angle_direction(midway), serpent_speed(self) * MOMENT);
        double gap = arena_fence_gap(at);
        if (!is_lapse) {
            gap = arena_gap(arena, index, at, berth, NULL);
            gap = gap_to_courses(arena, index, at, delay + moment * MOMENT, gap);
        }
        const double shortfall = real_max(berth - gap, 0);
        risk += shortfall * shortfall / moment;
    }
    return risk + toll;
}

Intent habit_decide(const Arena *arena, int index, const Serpent *self, bool is_lapse)
{
    Intent intent = choose_wish(arena, index, self);
    double least = risk_of(arena, index, self, intent.heading, is_lapse, 0, HUGE_VAL);
    const double wish = intent.heading;
    intent.bursts = intent.bursts && least == 0 && habit_of(arena, index)->bursts &&
                    self->length >= SPARE_LENGTH;
    for (int i = 0; i < SWERVES && least > 0; i++) {
        const double heading = angle_wrap(self->heading + (i - (SWERVES - 1) / 2.0) * 0.6);
        const double toll = fabs(angle_between(wish, heading));
        const double cost = risk_of(arena, index, self, heading, is_lapse, toll, least);
        if (cost < least) {
            least = cost;
            intent.heading = heading;
        }
    }
    return intent;
}
