/* Any text, and any data inside a sound frame, is refused with a cause or gives a true replay. */
#include "round/challenge.h"

#include <string.h>

#include "support/fuzz.h"

static const CodeKind KIND = {"swerverace", "challenge code", 1,
                              CODE_SYMBOLS_MAX - CODE_FRAME_SYMBOLS};

static void try_code(const char *text)
{
    Buffer flown = {0};
    Replay replay;
    Error error = {0};
    if (challenge_read(text, &flown, &error)) {
        fuzz_require(replay_open(&replay, buffer_text(&flown), &error),
                     "a challenge's replay opens");
        fuzz_require_harmless(replay.player);
        replay_release(&replay);
    } else {
        fuzz_require_cause(&error);
    }
    buffer_release(&flown);
}

/* A changed code fails its checksum, so its symbols are also tried in a new frame. */
static void try_text(const char *text)
{
    Symbols data = {0};
    Buffer code = {0};
    Error error;
    try_code(text);
    if (code_read(&KIND, text, &data, &error) == 0) {
        return;
    }
    for (const char *change = strchr(text, '\n');
         change != NULL && data.count > 0 && strlen(change) >= 3; change += 2) {
        data.items[(unsigned char)change[1] % data.count] =
            (uint8_t)change[2] % (1 << CODE_SYMBOL_BITS);
    }
    code_write(&KIND, &data, &code);
    try_code(buffer_text(&code));
    buffer_release(&code);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_text);
}
