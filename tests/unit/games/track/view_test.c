#include <string.h>

#include "core/angle.h"
#include "games/track/track.h"
#include "support/bot_round.h"
#include "support/offscreen.h"
#include "support/suite.h"

static const Area PLANE = {0, 0, 80, 22};

/* Whether the last picture had room for all within `radius` of a point of the arena. */
static bool was_in_view(const Offscreen *offscreen, Vector point, double radius)
{
    const Vector size = canvas_size(offscreen->canvas);
    const Box view =
        box_grown((Box){0, 0, size.x, size.y}, -radius * canvas_scale(offscreen->canvas));
    return box_contains(view, canvas_to_dots(offscreen->canvas, point));
}

START_TEST(the_camera_follows_the_arrow_and_shows_the_ring_to_aim_at)
{
    Offscreen offscreen = offscreen_create(PLANE.width, PLANE.height);
    BotRound round = bot_round_begin(&TRACK_GAME, TRACK_MODE_EXPERT, (uint64_t)_i, SKILL_PERFECT);
    const Track *const track = round.state;
    int faults = 0;
    while (track->hops < 100 && track->phase != PHASE_LOST) {
        bot_round_play_until(&round, round.ticks + 3);
        track_show(&(Scene){.state = track}, offscreen_begin(&offscreen), &(Caption){0});
        faults += !was_in_view(&offscreen, track_position(track), 0);
        for (TrackWay way = TRACK_WAY_SAFE; way <= TRACK_WAY_RICH; way++) {
            const Ring next = track_ring(track, track->hops + 1, way);
            faults +=
                track->ticks_on_ring >= 12 && !was_in_view(&offscreen, next.centre, next.radius);
        }
    }
    ck_assert_int_eq(track->hops, 100);
    ck_assert_int_eq(faults, 0);
    bot_round_end(&round);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_camera_glides_to_each_hop_and_then_rests)
{
    enum {
        SETTLING_TICKS = 12,
        LONGEST_STEP = 7, /* dots */
    };
    Offscreen offscreen = offscreen_create(PLANE.width, PLANE.height);
    BotRound round = bot_round_begin(&TRACK_GAME, TRACK_MODE_EXPERT, (uint64_t)_i, SKILL_PERFECT);
    const Track *const track = round.state;
    track_show(&(Scene){.state = track}, offscreen_begin(&offscreen), &(Caption){0});
    double longest = 0;
    int late_steps = 0;
    while (track->hops < 60 && track->phase != PHASE_LOST) {
        const Vector before = canvas_camera(offscreen.canvas).corner;
        bot_round_play_until(&round, round.ticks + 1);
        track_show(&(Scene){.state = track}, offscreen_begin(&offscreen), &(Caption){0});
        const double step = vector_distance(before, canvas_camera(offscreen.canvas).corner);
        longest = fmax(longest, step * canvas_scale(offscreen.canvas));
        late_steps += step > 0 && !track->is_flying && track->ticks_on_ring > SETTLING_TICKS;
    }
    ck_assert_int_eq(track->hops, 60);
    ck_assert_double_le(longest, LONGEST_STEP);
    ck_assert_int_eq(late_steps, 0);
    bot_round_end(&round);
    offscreen_destroy(&offscreen);
}
END_TEST

/* It leaves out the stars and the map. */
static int ring_dots_shown(const Offscreen *offscreen)
{
    enum {
        STAR_COLOUR = 60,
        MAP_ROWS = 4,
    };
    const Grid *const grid = &offscreen->grid;
    int dots = 0;
    for (int i = MAP_ROWS * grid->columns; i < grid->columns * grid->rows; i++) {
        const Cell cell = grid->cells[i];
        const bool counts = cell.glyph >> 8 == 0x28 && cell.ink != STAR_COLOUR;
        dots += counts ? glyph_dot_count((DotMask)cell.glyph) : 0;
    }
    return dots;
}

/* A round on a straight chain of plain rings, too far apart for two to be in view. */
static Track sparse_round(int hops)
{
    Track track;
    track_create(&track, &(Setup){.rules = 1}, NULL);
    track.hops = hops;
    track.chain.shown = CHAIN_LIVE_MAX;
    for (int number = 0; number < CHAIN_CAPACITY; number++) {
        track.chain.rings[number] = (Ring){{200.0 * number, 0}, 9};
    }
    return track;
}

/* The dots in view at `x` along that chain, once its first ring is `age` hops behind. */
static int dots_at(double x, int age, Cutback cutback)
{
    Offscreen offscreen = offscreen_create(PLANE.width, PLANE.height);
    offscreen.grid.look.cutback = cutback;
    Track track = sparse_round(age);
    track.focus = (Vector){x, 0};
    track_show(&(Scene){.state = &track}, offscreen_begin(&offscreen), &(Caption){0});
    offscreen_finish(&offscreen);
    const int dots = ring_dots_shown(&offscreen);
    offscreen_destroy(&offscreen);
    return dots;
}

/* The dots are counted, so the fading does not rest on colour. */
START_TEST(rings_and_links_fade_with_age)
{
    static const int ages[] = {1, 5, 20, 50};
    const double x = _i == 0 ? -45 : 100;
    for (int i = 1; i < 4; i++) {
        ck_assert_int_lt(dots_at(x, ages[i], CUTBACK_NONE), dots_at(x, ages[i - 1], CUTBACK_NONE));
    }
    ck_assert_int_gt(dots_at(x, 50, CUTBACK_NONE), 0);
}
END_TEST

START_TEST(a_thin_link_gets_only_the_rings_of_this_hop)
{
    ck_assert_int_eq(dots_at(0, 1, CUTBACK_SCENERY), 0);
    ck_assert_int_gt(dots_at(200, 1, CUTBACK_SCENERY), 0);
    ck_assert_int_gt(dots_at(400, 1, CUTBACK_SCENERY), 0);
    ck_assert_int_eq(dots_at(600, 1, CUTBACK_SCENERY), 0);
}
END_TEST

static void assert_advice(double turn_left, const char *advice)
{
    Track track = sparse_round(0);
    track.bearing += track_turn_left(&track, chain_ring(&track.chain, 1).centre) - turn_left;
    track.is_flying = true;
    track.phase = PHASE_LOST;
    const Caption caption = offscreen_caption(TRACK_GAME.modes, &(Scene){.state = &track});
    ck_assert_str_eq(caption.advice, advice);
}

START_TEST(a_miss_is_explained)
{
    assert_advice(30 * ANGLE_DEGREE, "You hopped too early.");
    assert_advice(-30 * ANGLE_DEGREE, "You hopped too late.");
    assert_advice(150 * ANGLE_DEGREE, "Wait until the line points at the next ring.");
}
END_TEST

static bool shows(const Offscreen *offscreen, const char *words)
{
    char text[80 * 22 + 1] = "";
    for (size_t i = 0; i + 1 < sizeof text; i++) {
        const Glyph glyph = offscreen->grid.cells[i].glyph;
        text[i] = (char)(glyph > ' ' && glyph <= '~' ? glyph : ' ');
    }
    return strstr(text, words) != NULL;
}

START_TEST(each_kind_is_announced_before_its_first_ring_and_not_again)
{
    static const char *const names[RING_KINDS] = {"", "Sliding ring", "Fork", "Broken ring"};
    Offscreen offscreen = offscreen_create(PLANE.width, PLANE.height);
    BotRound round = bot_round_begin(&TRACK_GAME, _i, 1, SKILL_PERFECT);
    const Track *const track = round.state;
    for (int hops = 1; hops < 40; hops++) {
        while (track->hops < hops && track->phase != PHASE_LOST) {
            bot_round_play(&round);
        }
        offscreen_draw(&offscreen, round.mode, track);
        for (RingKind kind = RING_SLIDING; kind < RING_KINDS; kind++) {
            const int left = track->chain.order->debuts[kind] - hops;
            ck_assert_int_eq(shows(&offscreen, names[kind]), left >= 0 && left <= 2);
        }
    }
    bot_round_end(&round);
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_camera_follows_the_arrow_and_shows_the_ring_to_aim_at, 0, 5);
    tcase_add_loop_test(tests, the_camera_glides_to_each_hop_and_then_rests, 0, 5);
    tcase_add_loop_test(tests, rings_and_links_fade_with_age, 0, 2);
    tcase_add_test(tests, a_thin_link_gets_only_the_rings_of_this_hop);
    tcase_add_loop_test(tests, each_kind_is_announced_before_its_first_ring_and_not_again, 0,
                        TRACK_MODES);
    tcase_add_test(tests, a_miss_is_explained);
}
