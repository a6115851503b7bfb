/* Whatever another player's live file holds can be followed and drawn, or gives a cause. */
#include <stdlib.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/round_log.h"
#include "round/sprint/sprint_log.h"
#include "store/arcade/visitors.h"
#include "support/fuzz.h"

enum {
    TICKS_MAX = 600
};

/* Commands that no controls would give may lead to states that no player has seen. */
static void draw(const Game *game, Scene scene)
{
    const Display display = {.columns = 80, .rows = 24, .colours = 256, .has_unicode = true};
    const Ghost ghost = {scene.state, "ghost"};
    Canvas *const canvas = canvas_create();
    Grid grid = {0};
    Caption caption = {0};
    scene.ghosts = &ghost;
    scene.ghost_count = 1;
    grid_begin(&grid, 80, 24, look_choose(&display, GLYPHS_AUTO, THEME_DARK, THRIFT_NONE));
    canvas_begin(canvas, &grid, viewport_fit((Area){0, 1, 80, 22}));
    game->draw(&scene, canvas);
    game->caption(&scene, &caption);
    fuzz_require_harmless(caption.title);
    canvas_destroy(canvas);
    grid_release(&grid);
}

static void try_round(Lines *lines)
{
    Follower *const follower = follower_create();
    Error error = {0};
    if (!follower_read(follower, lines, &error)) {
        fuzz_require_cause(&error);
    }
    while (follower_backlog(follower) > 0 && follower_tick(follower) < TICKS_MAX) {
        Effects effects;
        follower_step(follower, &effects);
    }
    if (follower_record(follower) != NULL) {
        draw(follower_record(follower)->game, follower_scene(follower));
    }
    follower_destroy(follower);
}

static void fly(const LoggedLevel *level)
{
    const Game *const game = registry_game_with_levels();
    Heat heat = {.game = game};
    Totals totals = level->totals;
    buffer_print(&heat.level, "%s", pack_level(game_map(game), 1));
    heat_run(&heat, level->seats, level->seat_count);
    totals_add_heat(&totals, &heat);
    fuzz_require(heat.ticks <= HEAT_TICKS_MAX, "no flight keeps the others waiting");
    for (int i = 0; i < totals.count; i++) {
        fuzz_require_harmless(totals.items[i].racer.name);
    }
    heat_release(&heat);
}

static void try_sprint(Lines *lines)
{
    SprintLog *const log = memory_zeroed(1, sizeof *log);
    Error error = {0};
    if (!sprint_log_read(log, lines, &error)) {
        fuzz_require_cause(&error);
    }
    fly(&log->levels[log->level]);
    sprint_log_release(log);
    free(log);
}

static void try_file(const char *text)
{
    Lines lines = lines_open(text);
    Visitor visitor;
    Error error = {0};
    if (!visitor_read(&visitor, &lines, &error)) {
        fuzz_require_cause(&error);
        return;
    }
    fuzz_require_harmless(visitor.name.text);
    fuzz_require_harmless(visitor.occupation.title);
    if (visitor.occupation.doing == DOING_SPRINT) {
        try_sprint(&lines);
    } else {
        try_round(&lines);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_file);
}
