#include "games/arrow/flight/flight.h"

#include "core/angle.h"
#include "core/random.h"
#include "games/arrow/levels/built_in.h"
#include "support/suite.h"

static bool lists(const Vicinity *vicinity, int element)
{
    bool is_listed = false;
    for (int i = 0; i < vicinity->count; i++) {
        is_listed |= vicinity->elements[i] == element;
    }
    return is_listed;
}

static bool misses_any(const Vicinity *vicinity, const Level *level, Segment sweep, Moment moment)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (!lists(vicinity, i) &&
            element_type(element->kind)->distance(element, sweep, moment) <= ARROW_RADIUS) {
            return true;
        }
    }
    return false;
}

START_TEST(nothing_that_an_arrow_touches_is_left_out)
{
    Random random = random_seeded(1);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Level level;
        Error error;
        Vicinity vicinity = {0};
        ck_assert(level_parse(&level, campaign_text(number), &error));
        Segment sweep = {.to = level_start(&level, 0)};
        for (int tick = 0; tick < 2000; tick++) {
            const Vector way = angle_direction(random_between(&random, 0, ANGLE_FULL_TURN));
            const double step = random_chance(&random, 0.05) ? 40 : 2;
            sweep =
                (Segment){sweep.to, box_nearest(PLANE_BOX, vector_advance(sweep.to, way, step))};
            vicinity_cover(&vicinity, &level, sweep);
            if (misses_any(&vicinity, &level, sweep, (Moment){tick * 0.37, 0})) {
                ck_abort_msg("level %d, tick %d", number, tick);
            }
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, nothing_that_an_arrow_touches_is_left_out);
}
