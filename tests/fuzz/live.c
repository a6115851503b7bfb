/* Whatever another player's live file holds can be listed, followed, drawn and sprinted with. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "arcade/live_round.h"
#include "arcade/sprint/party.h"
#include "games/registry.h"
#include "support/fuzz.h"

enum {
    TICKS_MAX = 600,
    OTHER = 2, /* their id, which is lower than any real one, so that their closing prevails */
};

/* Commands that no controls would give may lead to states that no player has seen. */
static void draw(const Mode *mode, Scene scene)
{
    const Display display = {.columns = 80, .rows = 24, .colours = 256, .has_unicode = true};
    const Ghost ghost = {scene.state, "ghost"};
    Canvas *const canvas = canvas_create();
    Grid grid = {0};
    scene.ghosts = &ghost;
    scene.ghost_count = 1;
    grid_begin(&grid, 80, 24, look_choose(&display, GLYPHS_AUTO, THEME_DARK, CUTBACK_NONE));
    canvas_begin(canvas, &grid, viewport_fit(&grid.look, (Area){0, 1, 80, 22}));
    Caption caption = {0};
    mode->show(&scene, canvas, &caption);
    fuzz_require_harmless(caption.title);
    canvas_destroy(canvas);
    grid_release(&grid);
}

static void watch(const Presence *presence)
{
    LiveRound round;
    if (!live_round_open(&round, presence, OTHER)) {
        return;
    }
    Runner *const runner = &round.runner;
    fuzz_require_harmless(round.error.cause);
    while (runner_backlog(runner) > 0 && runner->tick < TICKS_MAX) {
        Effects effects;
        runner_step(runner, &effects);
    }
    if (runner->state != NULL) {
        draw(record_mode(&runner->replay.record),
             (Scene){.state = runner->state, .chapter = runner->chapter});
    }
    live_round_close(&round);
}

static void fly(Party *party)
{
    const Game *const game = registry_game_with_levels();
    const LoggedLevel *const field = party_field(party);
    Heat heat = {.game = game};
    buffer_print(&heat.level, "%s", pack_level(game_map(game), 1));
    heat_run(&heat, field->seats, field->seat_count);
    party_score(party, &heat);
    fuzz_require(heat.ticks <= HEAT_TICKS_MAX, "no flight keeps the others waiting");
    for (int i = 0; i < party_totals(party)->count; i++) {
        fuzz_require_harmless(party_totals(party)->items[i].racer.name);
    }
    heat_release(&heat);
}

static void sprint(Presence *presence)
{
    static const Commands NO_LINE = {0};
    Party *const party = party_open(presence, "self", 1, true);
    for (bool is_last = false; !is_last;) {
        party_enter(party, &NO_LINE);
        for (Tick tick = 0; party_field(party) == NULL; tick++) {
            fuzz_require(tick <= PARTY_SILENCE_TICKS, "one who is silent is not awaited");
            party_tick(party, 0);
            party_consider_closing(party, NULL, 0);
        }
        fly(party);
        is_last = party_level(party) == SPRINT_LEVELS || party_others(party) == 0;
        if (!is_last) {
            party_advance(party);
        }
    }
    party_close(party);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char shared[] = "live-XXXXXX";
    Error error;
    Notices notices = {0};
    Buffer text = {0};
    fuzz_require(mkdtemp(shared) != NULL, "there is a folder to work in");
    buffer_append(&text, (const char *)data, size);
    const int folder = live_folder_open(shared, true, &error);
    const int file = live_file_create(folder, OTHER, &text, &error);
    fuzz_require(file >= 0, "the file is written");

    Presence *const presence = presence_open(shared, "self", &notices);
    const Visitor *const other = visitors_find(presence_others(presence), OTHER);
    if (other != NULL) {
        fuzz_require_harmless(other->name.text);
        fuzz_require_harmless(other->occupation.title);
    }
    if (other != NULL && other->occupation.doing == DOING_SPRINT) {
        sprint(presence);
    } else {
        watch(presence);
    }

    presence_close(presence);
    live_file_remove(folder, OTHER);
    close(file);
    unlinkat(folder, "../live", AT_REMOVEDIR);
    close(folder);
    rmdir(shared);
    buffer_release(&text);
    notices_release(&notices);
    return 0;
}
