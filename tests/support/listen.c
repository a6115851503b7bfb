#include "support/listen.h"

#include <check.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "sound/synthesizer.h"

enum {
    OPENING = SAMPLE_RATE / 16 /* samples */
};

/* The share of the sound's energy that must have the cue's very shape. */
static const double LIKENESS = 0.75;

void listen_install(const Scratch *folder, const char *name, const char *commands)
{
    Buffer script = {0};
    buffer_print(&script, "#!/bin/sh\nPATH=/usr/bin:/bin\n%s\n", commands);
    scratch_write(folder, name, buffer_text(&script));
    buffer_release(&script);
    ck_assert_int_eq(chmod(scratch_at(folder, name).path, 0755), 0);
}

static double product(const int16_t *a, const int16_t *b)
{
    int64_t sum = 0;
    for (int i = 0; i < OPENING; i++) {
        sum += (int64_t)a[i] * b[i];
    }
    return (double)sum;
}

bool listen_finds(Cue cue, const int16_t *samples, size_t count)
{
    Synth synth = {0};
    int16_t opening[OPENING];
    synth_start(&synth, cue);
    synth_render(&synth, opening, OPENING);
    const double energy = product(opening, opening);

    for (size_t start = 0; start + OPENING <= count; start++) {
        const int16_t *const heard = samples + start;
        const double shared = product(opening, heard);
        if (shared > LIKENESS * energy &&
            shared * shared > LIKENESS * energy * product(heard, heard)) {
            return true;
        }
    }
    return false;
}
