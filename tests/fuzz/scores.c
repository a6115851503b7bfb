/* Any text gives scores that can be shown safely, pruned, written and read again. */
#include <string.h>

#include "games/registry.h"
#include "store/scores/report.h"
#include "store/scores/scores_file.h"
#include "support/fuzz.h"

static void try_report(const Scores *scores, Timestamp now)
{
    Buffer report = {0};
    for (int i = 0; i < registry_count(); i++) {
        PackLibrary library = pack_library_open(registry_game(i), true);
        const Viewpoint view = {scores, now, .is_shared = now % 2 == 0, .player = {"Ada"}};
        report_scores(&view, registry_game(i), &library, &report);
        report_all_scores(&view, registry_game(i), &report);
        pack_library_release(&library);
    }
    for (size_t i = 0; i < report.length; i++) {
        if (report.bytes[i] == '\n') {
            report.bytes[i] = ' ';
        }
    }
    fuzz_require_harmless(buffer_text(&report));
    buffer_release(&report);
}

static void try_scores(const char *text)
{
    Scores scores = {0};
    Error error = {0};
    if (scores_parse(&scores, text, &error) != ENTRY_FILE_SOUND) {
        fuzz_require_cause(&error);
    }
    /* A time at which the weekly and daily tables have something in them. */
    const Timestamp now = scores.count > 0 ? scores.items[0].time : 0;
    try_report(&scores, now);
    Scores dropped = scores_prune(&scores, now);
    scores_release(&dropped);

    Scores again = {0};
    Buffer first = {0};
    Buffer second = {0};
    scores_write(&scores, &first);
    fuzz_require(scores_parse(&again, buffer_text(&first), &error) == ENTRY_FILE_SOUND,
                 "written scores are sound");
    scores_write(&again, &second);
    fuzz_require_same(&first, &second, "written scores read as the same scores");
    scores_release(&again);
    scores_release(&scores);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_scores);
}
