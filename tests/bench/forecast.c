/* How long a forecast takes on the campaign, and how long a key waits for its frame on each LEVEL
 * when every arrow has the longest line that can be drawn. Times are of the processor.
 *
 * usage: forecast [LEVEL...] */
#include "games/arrow/flight/forecast.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/arrow.h"
#include "games/arrow/levels/built_in.h"
#include "store/file.h"
#include "support/arrow_player.h"
#include "support/offscreen.h"

enum {
    FORECAST_GOAL = 2, /* milliseconds */
    KEY_GOAL = 50,
    REPEATS = 20,
};
#define LOOP_RADIUS 7.0

static double milliseconds_each(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / REPEATS;
}

static void time_campaign(void)
{
    double sum = 0;
    double most = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        ArrowPlayer *const player = arrow_player_create(campaign_text(number));
        ArrowState *const state = &player->state;
        Forecast forecast;
        plan_from_solution(&state->plan, &state->level);
        const clock_t start = clock();
        for (int i = 0; i < REPEATS; i++) {
            forecast_make(&forecast, &state->level, &state->plan, HORIZON_NONE);
        }
        const double each = milliseconds_each(start);
        sum += each;
        most = real_max(most, each);
        free(player);
    }
    printf("forecast of a campaign solution: mean %.2f ms, most %.2f ms (goal %d)  %s\n",
           sum / CAMPAIGN_LEVELS, most, FORECAST_GOAL, most < FORECAST_GOAL ? "met" : "missed");
}

/* Loops beside its start, where an arrow is likeliest to survive, until the stroke is full. */
static void hold_longest_line(ArrowPlayer *player, int arrow)
{
    const Vector start = level_start(&player->state.level, arrow);
    const Vector inward = {start.x < PLANE_WIDTH / 2 ? 1 : -1, 0};
    const Vector centre = vector_advance(start, inward, LOOP_RADIUS);
    arrow_player_point(player, EVENT_PRESS, start);
    for (int i = 0; i < 8 * STROKE_POINTS_MAX; i++) {
        const Vector spoke = vector_place((Vector){0, 0}, angle_direction(i * 0.2), inward);
        arrow_player_point(player, EVENT_DRAG, vector_advance(centre, spoke, -LOOP_RADIUS));
    }
}

/* The last stroke is still held, so each frame smooths it as well. */
static double time_frame(const char *text, bool is_plain)
{
    ArrowPlayer *const player = arrow_player_create(text);
    Level *const level = &player->state.level;
    Offscreen offscreen = offscreen_create(200, 58);
    if (is_plain) {
        level->echoes = level->forbids_crossing = false;
    }
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        hold_longest_line(player, arrow);
    }
    const Scene scene = {.state = &player->state, .controls = &player->controls};
    const clock_t start = clock();
    for (int i = 0; i < REPEATS; i++) {
        ARROW_GAME.modes->show(&scene, offscreen_begin(&offscreen), &(Caption){0});
        offscreen_finish(&offscreen);
    }
    const double each = milliseconds_each(start);
    offscreen_destroy(&offscreen);
    free(player);
    return each;
}

int main(int argc, char **argv)
{
    time_campaign();
    for (int i = 1; i < argc; i++) {
        Buffer text = {0};
        Error error;
        if (file_read(argv[i], FILE_NAMED, LEVEL_TEXT_MAX, &text, &error) != FILE_READ ||
            !game_check_level(&ARROW_GAME, buffer_text(&text), &error)) {
            fprintf(stderr, "%s: %s\n", argv[i], error.cause);
            buffer_release(&text);
            return EXIT_FAILURE;
        }
        const double given = time_frame(buffer_text(&text), false);
        const double plain = time_frame(buffer_text(&text), true);
        printf("%s: a frame takes %.1f ms, or %.1f without echo and nocross (goal %d)  %s\n",
               argv[i], given, plain, KEY_GOAL,
               real_max(given, plain) <= KEY_GOAL ? "met" : "missed");
        buffer_release(&text);
    }
    return EXIT_SUCCESS;
}
