#include "support/arrow_player.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/bot.h"
#include "support/offscreen.h"

#define SWEEP_STEP 0.25 /* units */

static void begin_round(ArrowPlayer *player, const ArrowState *previous)
{
    const Setup setup = {.rules = ARROW_RULES, .level = player->text};
    Error error;
    memset(&player->state, 0, sizeof player->state);
    if (!ARROW_GAME.modes->create(&player->state, &setup, &error)) {
        abort();
    }
    ARROW_GAME.modes->prepare(&player->controls, &player->state, previous);
}

ArrowPlayer *arrow_player_create(const char *text)
{
    ArrowPlayer *player = memory_zeroed(1, sizeof *player);
    player->text = text;
    begin_round(player, NULL);
    const LevelFacts facts = game_level_facts(&ARROW_GAME, text);
    controls_brief(&player->controls, &(Briefing){.medal = facts.medal, .idea = facts.idea});
    return player;
}

void arrow_player_retry(ArrowPlayer *player)
{
    const ArrowState previous = player->state;
    begin_round(player, &previous);
}

Vector arrow_player_cell_centre(Vector point)
{
    const Vector held = box_nearest(box_grown(PLANE_BOX, -0.5), point);
    return (Vector){(floor(held.x / ARROW_PLAYER_CELL.x) + 0.5) * ARROW_PLAYER_CELL.x,
                    (floor(held.y / ARROW_PLAYER_CELL.y) + 0.5) * ARROW_PLAYER_CELL.y};
}

static void tick(ArrowPlayer *player)
{
    Effects effects = {0};
    ARROW_GAME.modes->step(&player->state, player->commands.items, player->commands.count,
                           &effects);
    player->commands.count = 0;
}

void arrow_player_give(ArrowPlayer *player, Input input)
{
    ARROW_GAME.modes->interpret(&player->controls, &player->state, &input, &player->commands);
    if (player->commands.count > 0) {
        tick(player);
    }
}

void arrow_player_point(ArrowPlayer *player, EventKind kind, Vector point)
{
    arrow_player_give(
        player,
        (Input){.kind = kind, .at = arrow_player_cell_centre(point), .cell = ARROW_PLAYER_CELL});
}

void arrow_player_click(ArrowPlayer *player, Vector point)
{
    arrow_player_point(player, EVENT_PRESS, point);
    arrow_player_point(player, EVENT_RELEASE, point);
}

void arrow_player_hold(ArrowPlayer *player, const Vector *points, size_t count)
{
    arrow_player_point(player, EVENT_PRESS, points[0]);
    for (size_t i = 1; i < count; i++) {
        const int steps = (int)ceil(vector_distance(points[i - 1], points[i]) / SWEEP_STEP);
        for (int step = 1; step <= steps; step++) {
            arrow_player_point(player, EVENT_DRAG,
                               vector_mix(points[i - 1], points[i], (double)step / steps));
        }
    }
}

void arrow_player_drag(ArrowPlayer *player, const Vector *points, size_t count)
{
    arrow_player_hold(player, points, count);
    arrow_player_point(player, EVENT_RELEASE, points[count - 1]);
}

void arrow_player_type(ArrowPlayer *player, const char *keys)
{
    static const Action BINDINGS[128] = {
        ['h'] = ACTION_LEFT,  ['j'] = ACTION_DOWN,   ['k'] = ACTION_UP,
        ['l'] = ACTION_RIGHT, [' '] = ACTION_TAP,    ['\r'] = ACTION_CONFIRM,
        ['\b'] = ACTION_UNDO, ['\t'] = ACTION_CYCLE, ['m'] = ACTION_MODE,
    };
    for (const unsigned char *key = (const unsigned char *)keys; *key != '\0'; key++) {
        arrow_player_give(player, (Input){.kind = EVENT_KEY,
                                          .action = BINDINGS[tolower(*key)],
                                          .is_shifted = isupper(*key) != 0,
                                          .cell = ARROW_PLAYER_CELL});
    }
}

void arrow_player_ask_hint(ArrowPlayer *player)
{
    Bot *const bot = bot_create(&ARROW_GAME, 0, SKILL_PERFECT, 0);
    bot_play(bot, &player->state, &player->commands);
    ARROW_GAME.modes->hint(&player->controls, &player->state, &player->commands);
    bot_destroy(bot);
}

Status arrow_player_finish(ArrowPlayer *player)
{
    while (player->state.flight.phase == PHASE_PLAYING) {
        tick(player);
    }
    return ARROW_GAME.modes->status(&player->state);
}

Caption arrow_player_caption(const ArrowPlayer *player)
{
    const Scene scene = {.state = &player->state, .controls = &player->controls};
    return offscreen_caption(ARROW_GAME.modes, &scene);
}
