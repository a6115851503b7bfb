#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/arrow.h"
#include "games/arrow/levels/built_in.h"
#include "support/arrow_player.h"
#include "support/random_plan.h"
#include "support/sample_flight.h"
#include "support/scratch.h"
#include "support/suite.h"

#define ENDS "start 10 44 0\ngoal 150 44 6\n"
#define PAIR "start 10 20 0 A\nstart 10 60 0 B\n"
#define SWAPPED_PAIR "start 10 60 0 B\nstart 10 20 0 A\n"

enum {
    BUILT_IN = CAMPAIGN_LEVELS + MASTER_LEVELS,
    SPELLINGS = 20,
};

static const char *built_in_text(int index)
{
    return index < CAMPAIGN_LEVELS ? CAMPAIGN_TEXTS[index] : MASTER_TEXTS[index - CAMPAIGN_LEVELS];
}

static Hash identity_of(const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    const Hash identity = level_identity(&state->level);
    free(state);
    return identity;
}

/* Players' results are kept under these: mend a failure in the code, not here. */
START_TEST(an_identity_never_changes)
{
    char *const text = scratch_read(&(Scratch){TEST_DATA}, "every-element-1.level");
    ck_assert_uint_eq(game_level_facts(&ARROW_GAME, text).identity, UINT64_C(0x318cb50115da894a));
    ck_assert_uint_eq(identity_of(ENDS), UINT64_C(0xac1271bf09a9702b));
    ck_assert_uint_eq(ARROW_GAME.levels->hash_as_written(campaign_text(1)),
                      UINT64_C(0x5429d3e67111ebb8));
    ck_assert_uint_eq(ARROW_GAME.levels->hash_as_written(campaign_text(2)),
                      UINT64_C(0x6d1d5e2fd36175b3));
    free(text);
}
END_TEST

START_TEST(a_built_in_pack_lists_the_identities_of_its_levels)
{
    const Pack *const pack = &ARROW_GAME.levels->packs[_i];
    Buffer right = {0};
    bool is_right = true;
    for (int number = 1; number <= pack->count; number++) {
        const Hash identity = game_level_facts(&ARROW_GAME, pack_level(pack, number)).identity;
        buffer_print(&right, " 0x%016" PRIx64 ",", identity);
        is_right &= pack_find(pack, identity) == number;
    }
    ck_assert_msg(is_right, "those of %s are:%s", pack->name, buffer_text(&right));
    buffer_release(&right);
}
END_TEST

static const char *const ALIKE[][2] = {
    {ENDS, "# mine\ngoal 150 44 6\nname Mine\nSTART 10.0 44.04 +0\nsolution 150 44\n"},
    {"start 10 44 -90\ngoal 150 44 6\n", "start 10 44 270\ngoal 150 44 6\n"},
    {ENDS, "start 10 44 -360 C\ngoal 150 44 6 C\n"},
    {PAIR "goal 150 20 6 A\ngoal 150 60 6 B\n",
     "start 10 60 0 A\nstart 10 20 0 F\ngoal 150 60 6 A\ngoal 150 20 6 F\n"},
    {ENDS "bar 50 10 60 30\n", ENDS "bar 60 30 50 10 3\n"},
    {ENDS "gate 50 10 50 30 1 2\n", ENDS "gate 50 30 50 10 1 2 100\n"},
    {ENDS "rotor 80 44 9 10 60\n", ENDS "rotor 80 44 9 -170 60 2\n"},
    {ENDS "rotor 80 44 9 10 60 3\n", ENDS "rotor 80 44 9 130 60 3\n"},
    {ENDS "oneway 80 44 9 180\n", ENDS "oneway 80 44 9 -180\n"},
    {ENDS "portal 50 20 90 60\n", ENDS "portal 90 60 50 20 D\n"},
    {ENDS "key 30 9 A\ndoor 50 0 4 9 A\n", ENDS "door 50 0 4 9 E\nkey 30 9 E\n"},
    {ENDS "mirror 50 9 60 9\nmirror 60 9 70 9\n", ENDS "mirror 70 9 60 9\nmirror 50 9 60 9\n"},
    {ENDS "mirror 50 9 60 9\nmirror 62 9 62 30\n", ENDS "mirror 62 9 62 30\nmirror 50 9 60 9\n"},
    {ENDS "patrol 50 10 4 20 0 90 30\n", ENDS "patrol 50 10 4 20 100 90 30 50 10\n"},
    {ENDS "patrol 50 10 4 20 10 90 30\n", ENDS "patrol 90 30 4 20 60 70 20 70 20 50 10\n"},
    {ENDS "patrol 50 10 4 20 25 70 10 70 30 50 30 50 10\n",
     ENDS "patrol 70 10 4 20 0 70 30 50 30 50 10 70 10\n"},
    {ENDS "patrol 50 10 4 20 0 50 10\n", ENDS "patrol 50 10 4 99 35 50 10 50 10\n"},
};

START_TEST(two_spellings_of_a_level_have_one_identity)
{
    ck_assert_uint_eq(identity_of(ALIKE[_i][0]), identity_of(ALIKE[_i][1]));
}
END_TEST

static const char *const UNLIKE[][2] = {
    {ENDS, ENDS "echo\n"},
    {ENDS "echo\n", ENDS "nocross\n"},
    {ENDS "par 150\n", ENDS "ink 150\n"},
    {ENDS "par 150\n", ENDS "par 150.1\n"},
    {ENDS "fast 50 0 9 88\n", ENDS "slow 50 0 9 88\n"},
    {ENDS "fast 50 0 9 88\nslow 50 0 9 88\n",
     ENDS "fast 50 0 9 88\nslow 50 0 9 88\nfast 50 0 9 88\n"},
    {ENDS "gem 50 10\ngem 60 20\n", ENDS "gem 50 20\ngem 60 10\n"},
    {PAIR "goal 150 20 6 A\ngoal 150 60 6 B\n", PAIR "goal 150 20 6 B\ngoal 150 60 6 A\n"},
    {PAIR "goal 150 20 6 A\ngoal 150 60 6 B\n", PAIR "goal 150 20 6 A\ngoal 150 60 6\n"},
    {ENDS "key 30 9 A\nkey 30 70 B\ndoor 50 0 4 9 A\n",
     ENDS "key 30 9 A\nkey 30 70 B\ndoor 50 0 4 9 B\n"},
    {ENDS "portal 50 20 90 20\nportal 50 60 90 60\n",
     ENDS "portal 50 20 90 60\nportal 50 60 90 20\n"},
    {ENDS "portal 50 20 58 20\n", ENDS "portal 58 20 50 20\n"},
    {ENDS "rotor 80 44 9 10 60 3\n", ENDS "rotor 80 44 9 190 60 3\n"},
    {ENDS "oneway 80 44 9 0\n", ENDS "oneway 80 44 9 180\n"},
    {ENDS "patrol 50 10 4 20 0 90 30\n", ENDS "patrol 90 30 4 20 0 50 10\n"},
    {ENDS "patrol 50 10 4 20 25 90 30\n", ENDS "patrol 50 10 4 20 75 90 30\n"},
    {ENDS "patrol 50 10 4 20 0 70 10 70 30 50 10\n",
     ENDS "patrol 50 10 4 20 0 70 30 70 10 50 10\n"},
};

START_TEST(levels_that_play_differently_have_two)
{
    ck_assert_uint_ne(identity_of(UNLIKE[_i][0]), identity_of(UNLIKE[_i][1]));
}
END_TEST

#define KEY_AND_DOOR \
    "key 53.1 20 A\ndoor 50.1 50 4 20 A\ngoal 150 40 40\nsolution A 150 20\nsolution B 150 60\n"
#define CORNER "start 10 44 0\ngoal 50 10 6\nsolution 150 44\n"
#define MOUTHS "start 10 44 0\ngoal 150 10 6\nsolution 150 44\n"

/* In each, the first is cleared by its solution and the second is not. */
static const char *const REORDERED[][2] = {
    {PAIR KEY_AND_DOOR, SWAPPED_PAIR KEY_AND_DOOR},
    {CORNER "mirror 50.3 44 56.3 50\nmirror 50.3 44 56.3 38\n",
     CORNER "mirror 50.3 44 56.3 38\nmirror 50.3 44 56.3 50\n"},
    {MOUTHS "portal 50 46 100 78\nportal 50 42 100 10\n",
     MOUTHS "portal 50 42 100 10\nportal 50 46 100 78\n"},
};

START_TEST(the_order_of_lines_counts_where_it_decides_a_flight)
{
    ck_assert_str_eq(sample_flight_outcome(REORDERED[_i][0]), "cleared");
    ck_assert_str_ne(sample_flight_outcome(REORDERED[_i][1]), "cleared");
    ck_assert_uint_ne(identity_of(REORDERED[_i][0]), identity_of(REORDERED[_i][1]));
}
END_TEST

static void swap_values(double *a, double *b)
{
    const double kept = *a;
    *a = *b;
    *b = kept;
}

/* Begins a route that goes there and back from its other end. */
static void reverse_route(Element *patrol)
{
    const Element old = *patrol;
    const int last = old.route_count - 1;
    if (vector_distance(old.route[last], element_position(&old)) == 0) {
        return;
    }
    patrol->values[0] = old.route[last].x;
    patrol->values[1] = old.route[last].y;
    for (int i = 0; i <= last; i++) {
        patrol->route[i] = i < last ? old.route[last - 1 - i] : element_position(&old);
    }
    element_set(patrol, PATROL_PHASE, real_wrap(old.values[PATROL_PHASE] + 50, 100));
}

static void respell_element(Element *element, int letter_shift, Random *random)
{
    const Field *const fields = element_type(element->kind)->fields;
    for (int i = 0; i < element_field_count(element->kind); i++) {
        double *const value = &element->values[i];
        if (fields[i].role == FIELD_LETTER && *value > 0) {
            *value = ((int)*value + letter_shift) % ELEMENT_LETTERS + 1;
        } else if (fields[i].role == FIELD_ANGLE && random_chance(random, 0.5)) {
            const double turn =
                element->kind == ELEMENT_ROTOR ? 360 / element->values[ROTOR_ARMS] : 360;
            element_set(element, i, *value > 0 ? *value - turn : *value + turn);
        }
    }
    if (fields[2].role == FIELD_X && fields[2].name != NULL && random_chance(random, 0.5)) {
        swap_values(&element->values[0], &element->values[2]);
        swap_values(&element->values[1], &element->values[3]);
    } else if (element->kind == ELEMENT_PATROL && random_chance(random, 0.5)) {
        reverse_route(element);
    }
}

/* Some built-in levels have mirrors that meet, and the order of those counts. */
static bool can_reorder(const Level *level, ElementKind kind)
{
    if (kind == ELEMENT_START) {
        return !level->forbids_crossing && level_count(level, ELEMENT_DOOR) == 0;
    }
    return kind != ELEMENT_MIRROR;
}

/* Appends the text of `level` with no name or solution, and with its lines shuffled and respelled.
 */
static void write_respelled(const Level *level, Random *random, Buffer *text)
{
    Level other = *level;
    other.name[0] = '\0';
    memset(other.solutions, 0, sizeof other.solutions);
    const int letter_shift = random_below(random, ELEMENT_LETTERS);
    for (int i = 0; i < other.element_count; i++) {
        Element *const element = &other.elements[i];
        Element *const earlier = &other.elements[random_below(random, i + 1)];
        respell_element(element, letter_shift, random);
        if (can_reorder(level, element->kind) && can_reorder(level, earlier->kind)) {
            const Element kept = *earlier;
            *earlier = *element;
            *element = kept;
        }
    }
    level_write(&other, text);
}

static Status fly(const char *text, const Commands *launch)
{
    ArrowPlayer *const player = arrow_player_create(text);
    arrow_step(&player->state, launch->items, launch->count, &(Effects){0});
    const Status status = arrow_player_finish(player);
    free(player);
    return status;
}

START_TEST(a_level_respelled_at_random_has_its_identity_and_plays_alike)
{
    const char *const text = built_in_text(_i);
    ArrowPlayer *const player = arrow_player_create(text);
    const Level *const level = &player->state.level;
    Commands *const launch = &player->commands;
    Random random = random_seeded((uint64_t)_i);
    Buffer respelled = {0};
    for (int i = 0; i < SPELLINGS; i++) {
        Level other;
        buffer_clear(&respelled);
        write_respelled(level, &random, &respelled);
        level_parse_valid(&other, respelled.bytes);
        ck_assert_msg(level_identity(&other) == level_identity(level), "%s", respelled.bytes);

        launch->count = 0;
        random_plan(&player->state.plan, level, &random);
        plan_launch(&player->state.plan, level, launch);
        const Status expected = fly(text, launch);
        for (size_t j = 0; j < launch->count; j++) {
            launch->items[j] = plan_renumber(launch->items[j], level, &other);
        }
        const Status found = fly(respelled.bytes, launch);
        ck_assert_int_eq(found.stars, expected.stars);
        ck_assert_int_eq(found.length, expected.length);
    }
    launch->count = 0;
    ARROW_GAME.levels->author(respelled.bytes, launch);
    ck_assert_int_eq(fly(respelled.bytes, launch).stars, 3);
    ck_assert_int_eq(fly(respelled.bytes, launch).length,
                     game_level_facts(&ARROW_GAME, respelled.bytes).medal);
    buffer_release(&respelled);
    free(player);
}
END_TEST

START_TEST(the_least_change_to_any_number_makes_another_level)
{
    Level level;
    level_parse_valid(&level, built_in_text(_i));
    const Hash identity = level_identity(&level);
    for (Element *element = level.elements; element < level.elements + level.element_count;
         element++) {
        const Element kept = *element;
        for (int i = 0; i < element_field_count(kept.kind); i++) {
            const Field *const field = &element_type(kept.kind)->fields[i];
            const double step = field->role == FIELD_COUNT ? 1 : 0.1;
            element_set(element, i, kept.values[i] + (kept.values[i] < field->most ? step : -step));
            ck_assert_msg(field->role == FIELD_LETTER || level_identity(&level) != identity,
                          "the %s on line %d", field->name, kept.line);
            *element = kept;
        }
        for (int i = 0; i < kept.route_count; i++) {
            element->route[i] = vector_add(kept.route[i], (Vector){0.1, 0.2});
            ck_assert_uint_ne(level_identity(&level), identity);
            *element = kept;
        }
    }
}
END_TEST

START_TEST(a_best_flight_is_recalled_on_a_level_with_its_starts_swapped)
{
    static const char FLOWN[] = "swerve-level 1\n" PAIR "goal 150 40 40\n";
    static const Commands LAUNCH = {
        3, {{0, 15000, 2000, 0}, {1, 15000, 6000, 0}, {ARROW_COMMAND_LAUNCH, 0, 0, 0}}};
    ArrowPlayer *const player =
        arrow_player_create("swerve-level 1\n" SWAPPED_PAIR "goal 150 40 40\n");
    ARROW_GAME.modes->recall(&player->controls, &player->state, FLOWN, &LAUNCH);
    ck_assert_double_eq(player->controls.best.paths[0].points[1].y, 60);
    ck_assert_double_eq(player->controls.best.paths[1].points[1].y, 20);
    free(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_identity_never_changes);
    tcase_add_loop_test(tests, a_built_in_pack_lists_the_identities_of_its_levels, 0,
                        ARROW_GAME.levels->pack_count);
    tcase_add_loop_test(tests, two_spellings_of_a_level_have_one_identity, 0, COUNT_OF(ALIKE));
    tcase_add_loop_test(tests, levels_that_play_differently_have_two, 0, COUNT_OF(UNLIKE));
    tcase_add_loop_test(tests, the_order_of_lines_counts_where_it_decides_a_flight, 0,
                        COUNT_OF(REORDERED));
    tcase_add_loop_test(tests, a_level_respelled_at_random_has_its_identity_and_plays_alike, 0,
                        BUILT_IN);
    tcase_add_loop_test(tests, the_least_change_to_any_number_makes_another_level, 0, BUILT_IN);
    tcase_add_test(tests, a_best_flight_is_recalled_on_a_level_with_its_starts_swapped);
}
