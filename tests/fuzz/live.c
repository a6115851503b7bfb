/* Whatever another player's live file holds can be listed, followed and drawn. */
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "arcade/live_round.h"
#include "support/fuzz.h"

enum {
    TICKS_MAX = 600,
    OTHER = 2, /* their id */
};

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
        fuzz_draw(record_mode(&runner->replay.record),
                  (Scene){.state = runner->state, .chapter = runner->chapter});
    }
    live_round_close(&round);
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
    watch(presence);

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
