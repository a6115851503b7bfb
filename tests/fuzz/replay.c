/* Any text is refused with a cause, or is a replay that can be written and opened again. */
#include "round/replay.h"

#include "support/fuzz.h"

static void write_and_release(Replay *replay, Buffer *text)
{
    replay_write(&replay->record, replay->player, text);
    replay_release(replay);
}

static void try_replay(const char *text)
{
    Replay replay;
    Error error = {0};
    if (!replay_open(&replay, text, &error)) {
        fuzz_require_cause(&error);
        return;
    }
    fuzz_require_harmless(replay.player);
    Buffer first = {0};
    Buffer second = {0};
    write_and_release(&replay, &first);
    fuzz_require(replay_open(&replay, buffer_text(&first), &error), "a written replay opens");
    write_and_release(&replay, &second);
    fuzz_require_same(&first, &second, "a written replay reads as the same replay");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_replay);
}
