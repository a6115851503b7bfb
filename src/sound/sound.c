#include "sound/sound.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sound/speaker.h"
#include "sound/synthesizer.h"

/* In microseconds. */
enum {
    LEAD = 80000, /* how far ahead the player is fed: the delay of a cue, and of a pause */
    FEED_INTERVAL = 25000,
    TAIL = 100000, /* of silence, to push the last of a cue through the player's buffer */
    BELL_GAP = 500000,
    ENDING_BELL_GAP = 150000, /* the end of a round is not lost behind the last point scored */
};

static const CueSet ENDINGS = 1U << CUE_CRASH | 1U << CUE_CLEAR;
static const CueSet RINGING = 1U << CUE_START | 1U << CUE_COLLECT | 1U << CUE_WARNING;

struct Sound {
    bool may_play;
    Synth synth;
    Speaker speaker;
    Microseconds deadline;
    Microseconds stream_start;
    int64_t stream_samples; /* made since then */
    Microseconds tail_end;
    Microseconds last_bell;
};

Sound *sound_create(bool may_play)
{
    Sound *const sound = memory_zeroed(1, sizeof *sound);
    sound->may_play = may_play;
    sound->deadline = TIME_NEVER;
    sound->last_bell = -BELL_GAP;
    return sound;
}

void sound_destroy(Sound *sound)
{
    if (sound != NULL) {
        speaker_stop(&sound->speaker);
    }
    free(sound);
}

static bool ring(Sound *sound, CueSet cues, Microseconds now)
{
    const Microseconds gap = (cues & ENDINGS) != 0 ? ENDING_BELL_GAP : BELL_GAP;
    if ((cues & (ENDINGS | RINGING)) == 0 || now - sound->last_bell < gap) {
        return false;
    }
    sound->last_bell = now;
    return true;
}

static void hush(Sound *sound)
{
    synth_hush(&sound->synth);
    sound->deadline = TIME_NEVER;
}

static int64_t samples_until(const Sound *sound, Microseconds time)
{
    return (time - sound->stream_start) * SAMPLE_RATE / ONE_SECOND;
}

static void feed(Sound *sound, Microseconds now)
{
    /* After a silence or a stall, start afresh rather than play what was missed. */
    if (samples_until(sound, now) > sound->stream_samples) {
        sound->stream_start = now;
        sound->stream_samples = 0;
    }
    if (!synth_is_silent(&sound->synth)) {
        sound->tail_end = now + TAIL;
    }
    while (sound->stream_samples < samples_until(sound, now + LEAD)) {
        int16_t samples[SPEAKER_CHUNK_MAX];
        synth_render(&sound->synth, samples, COUNT_OF(samples));
        speaker_play(&sound->speaker, samples, COUNT_OF(samples));
        sound->stream_samples += SPEAKER_CHUNK_MAX;
    }
    sound->deadline = now < sound->tail_end ? now + FEED_INTERVAL : TIME_NEVER;
}

/* Returns false if there is no player. */
static bool play(Sound *sound, CueSet cues, bool is_playing, Microseconds now)
{
    if (!sound->may_play || !speaker_ensure(&sound->speaker)) {
        return false;
    }
    sound->synth.wants_music = is_playing;
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        if ((cues & 1U << cue) != 0) {
            synth_start(&sound->synth, cue);
        }
    }
    if (!synth_is_silent(&sound->synth) || sound->deadline != TIME_NEVER) {
        feed(sound, now);
    }
    return true;
}

bool sound_update(Sound *sound, SoundMode mode, CueSet cues, bool is_playing, bool is_paused,
                  Microseconds now)
{
    if (mode != SOUND_AUDIO) {
        speaker_stop(&sound->speaker);
    } else if (!is_paused && play(sound, cues, is_playing, now)) {
        return false;
    }
    hush(sound);
    return mode != SOUND_OFF && !is_paused && ring(sound, cues, now);
}

Microseconds sound_deadline(const Sound *sound)
{
    return sound->deadline;
}
