#include "sound/speaker.h"

#include "base/memory.h"
#include "sound/synthesizer.h"

enum {
    SAMPLE_BYTES = 2,
    BACKLOG_MAX = SAMPLE_RATE / 4 * SAMPLE_BYTES, /* any more would be heard late */
    REFUSED_MAX = 3 * SAMPLE_RATE,
};

_Static_assert(SAMPLE_RATE == 22050, "the players' commands state the rate");

/* Each takes signed 16-bit samples in this machine's byte order, and buffers little. */
static const char COMMANDS[][CHILD_COMMAND_SIZE] = {
    "pw-cat --playback --raw --format=s16 --rate=22050 --channels=1 --latency=20ms -",
    "paplay --raw --format=s16ne --rate=22050 --channels=1 --latency-msec=40",
    /* An older pw-cat has no --raw, and needs none. */
    "pw-cat --playback --format=s16 --rate=22050 --channels=1 --latency=20ms -",
    "aplay -q -t raw -f S16 -r 22050 -c 1 --buffer-time=60000",
    "play -q --buffer 512 -t raw -e signed -b 16 -r 22050 -c 1 -",
};

bool speaker_ensure(Speaker *speaker)
{
    Child *const player = &speaker->player;
    if (player->process != 0) {
        if (child_check(player) == CHILD_RUNNING && speaker->refused <= REFUSED_MAX) {
            return true;
        }
        child_stop(player);
        speaker->refused = 0;
        speaker->failures++;
    }
    while (speaker->failures < COUNT_OF(COMMANDS) &&
           !child_start(player, COMMANDS[speaker->failures])) {
        speaker->failures++;
    }
    return player->process != 0;
}

void speaker_play(Speaker *speaker, const int16_t *samples, size_t count)
{
    const bool is_taken =
        child_backlog(&speaker->player) <= BACKLOG_MAX &&
        child_write(&speaker->player, samples, count * SAMPLE_BYTES) == count * SAMPLE_BYTES;
    speaker->refused = is_taken ? 0 : speaker->refused + (int)count;
}

void speaker_stop(Speaker *speaker)
{
    child_stop(&speaker->player);
    *speaker = (Speaker){0};
}
