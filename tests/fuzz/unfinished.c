/* Any text gives an unfinished round whose words are safe to show and as file names, or a cause. */
#include "store/results/unfinished.h"

#include <string.h>

#include "support/fuzz.h"

static void try_round(const char *text)
{
    Unfinished round = {0};
    Error error = {0};
    const char *replay = NULL;
    if (!unfinished_parse(text, &round, &replay, &error)) {
        fuzz_require_cause(&error);
        return;
    }
    fuzz_require_harmless(round.mode);
    fuzz_require_harmless(round.game);
    fuzz_require(strchr(round.game, '/') == NULL, "a game names no other folder");
    fuzz_require(replay >= text && replay <= text + strlen(text), "the replay is in the text");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_round);
}
