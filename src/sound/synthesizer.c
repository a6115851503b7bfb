#include "sound/synthesizer.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"

/* Pitches are MIDI numbers. Cues keep to the music's five-note scale, so they never clash. */
enum {
    REST = 0,
    F2 = 41,
    G2 = 43,
    A2 = 45,
    C3 = 48,
    E3 = 52,
    G3 = 55,
    A3 = 57,
    C4 = 60,
    D4 = 62,
    E4 = 64,
    G4 = 67,
    A4 = 69,
    C5 = 72,
    D5 = 74,
    E5 = 76,
    G5 = 79,
    A5 = 81,
    C6 = 84,
    E6 = 88,
};

enum {
    SEMITONES = 12,
    OCTAVES_BELOW_A4 = 4,
    CUE_NOTES_MAX = 5,
    BARS = 8,
    BAR_STEPS = 8,
    LOOP_STEPS = BARS * BAR_STEPS,
    STEP_SAMPLES = SAMPLE_RATE * 3 / 10, /* a quaver, at 100 beats a minute */
    MELODY_STEPS = 3,                    /* that a note rings for */
    BASS_STEPS = 4,
};

static const double ATTACK_SECONDS = 0.004; /* just long enough not to click */
static const double FADE_SECONDS = 0.25;

/* A plucked tone that dies away to nothing. */
typedef struct {
    double start; /* seconds */
    double seconds;
    int pitch;
    double gain;  /* 1 is full scale */
    double bend;  /* its frequency changes by this fraction on the way */
    double rough; /* from 0 for a pure chime to 1 for a rumble */
} Note;

/* Each ends with the note that rings longest. */
static const struct {
    int count;
    Note notes[CUE_NOTES_MAX];
} CUES[CUE_COUNT] = {
    [CUE_START] = {2, {{0, 0.16, G4, 0.22, 0, 0}, {0.08, 0.26, D5, 0.22, 0, 0}}},
    [CUE_TAP] = {1, {{0, 0.08, E4, 0.18, 0.6, 0}}},
    [CUE_COLLECT] = {2, {{0, 0.10, A5, 0.16, 0, 0}, {0.055, 0.24, E6, 0.16, 0, 0}}},
    [CUE_CRASH] = {2, {{0, 0.25, A4, 0.16, -0.5, 1}, {0, 0.50, E3, 0.34, -0.6, 0.25}}},
    [CUE_CLEAR] = {5,
                   {{0, 0.25, C5, 0.18, 0, 0},
                    {0.09, 0.25, E5, 0.18, 0, 0},
                    {0.18, 0.25, G5, 0.18, 0, 0},
                    {0.27, 0.48, E5, 0.08, 0, 0},
                    {0.27, 0.48, C6, 0.20, 0, 0}}},
    [CUE_LOCK] = {2, {{0, 0.07, C5, 0.16, 0.5, 0}, {0.06, 0.16, G5, 0.15, 0, 0}}},
    [CUE_WARNING] = {2, {{0, 0.18, D5, 0.22, -0.25, 0}, {0.17, 0.22, D5, 0.22, -0.25, 0}}},
};

static const int BASS[BARS] = {A2, F2, C3, G2, A2, F2, G2, C3};

static const int MELODY[BARS][BAR_STEPS] = {
    {A3, E4, A4, REST, C5, REST, A4, E4}, {A3, C4, A4, REST, G4, REST, E4, C4},
    {G3, E4, G4, REST, C5, REST, G4, E4}, {G3, D4, G4, REST, D5, REST, REST, REST},
    {A3, E4, A4, REST, E5, REST, D5, C5}, {A3, C4, A4, REST, C5, REST, A4, G4},
    {G3, D4, G4, REST, A4, REST, G4, D4}, {C4, E4, G4, REST, C5, REST, REST, REST},
};

/* A value from -1 to 1 that looks random. */
static double scatter(double whole)
{
    uint32_t bits = (uint32_t)whole * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    return (double)(bits >> 16) / 32768 - 1;
}

/* Noise that changes about once a cycle, and so has a pitch of sorts and no hiss. */
static double rumble(double cycles)
{
    const double whole = real_floor(4 * cycles);
    return scatter(whole) + (4 * cycles - whole) * (scatter(whole + 1) - scatter(whole));
}

static double frequency_of(int pitch)
{
    static const double from_a4[SEMITONES] = {440.00, 466.16, 493.88, 523.25, 554.37, 587.33,
                                              622.25, 659.26, 698.46, 739.99, 783.99, 830.61};
    const int from_bottom = pitch - A4 + OCTAVES_BELOW_A4 * SEMITONES;
    return from_a4[from_bottom % SEMITONES] * (1 << from_bottom / SEMITONES) /
           (1 << OCTAVES_BELOW_A4);
}

static double note_sample(const Note *note, double time)
{
    const double age = time - note->start;
    if (note->pitch == REST || age < 0 || age >= note->seconds) {
        return 0;
    }
    const double spent = age / note->seconds;
    const double left = 1 - spent;
    const double cycles = frequency_of(note->pitch) * age * (1 + note->bend * spent / 2);
    const double angle = ANGLE_FULL_TURN * cycles;

    /* The octave fades sooner than the fundamental, as on a struck bar. */
    const double chime = angle_sine(angle) + 0.3 * left * left * angle_sine(2 * angle);
    const double wave = chime + note->rough * (rumble(cycles) - chime);
    return note->gain * real_min(1, age / ATTACK_SECONDS) * left * left * wave;
}

static double seconds_of(int samples)
{
    return (double)samples / SAMPLE_RATE;
}

static int cue_samples(Cue cue)
{
    const Note *const last = &CUES[cue].notes[CUES[cue].count - 1];
    return (int)((last->start + last->seconds) * SAMPLE_RATE);
}

static double voice_sample(Voice *voice)
{
    const double time = seconds_of(cue_samples(voice->cue) - voice->left--);
    double sum = 0;
    for (int i = 0; i < CUES[voice->cue].count; i++) {
        sum += note_sample(&CUES[voice->cue].notes[i], time);
    }
    return sum;
}

static double music_sample(int position)
{
    const int step = position / STEP_SAMPLES;
    const Note bass = {
        .seconds = seconds_of(BASS_STEPS * STEP_SAMPLES),
        .pitch = BASS[step / BAR_STEPS],
        .gain = 0.05,
    };
    double sum = note_sample(&bass, seconds_of(position % (BASS_STEPS * STEP_SAMPLES)));
    for (int back = 0; back < MELODY_STEPS; back++) {
        const int struck = (step - back + LOOP_STEPS) % LOOP_STEPS;
        const Note note = {
            .seconds = seconds_of(MELODY_STEPS * STEP_SAMPLES),
            .pitch = MELODY[struck / BAR_STEPS][struck % BAR_STEPS],
            .gain = struck % 2 == 0 ? 0.035 : 0.025,
        };
        sum += note_sample(&note, seconds_of(position % STEP_SAMPLES + back * STEP_SAMPLES));
    }
    return sum;
}

static double next_sample(Synth *synth)
{
    const double fade = (synth->wants_music ? 1 : -1) / (FADE_SECONDS * SAMPLE_RATE);
    synth->music_level = real_clamp(synth->music_level + fade, 0, 1);
    double sum = 0;
    if (synth->music_level > 0) {
        sum = synth->music_level * music_sample(synth->music_position);
        synth->music_position = (synth->music_position + 1) % (LOOP_STEPS * STEP_SAMPLES);
    }
    for (size_t i = 0; i < COUNT_OF(synth->voices); i++) {
        if (synth->voices[i].left > 0) {
            sum += voice_sample(&synth->voices[i]);
        }
    }
    return sum;
}

void synth_start(Synth *synth, Cue cue)
{
    Voice *spare = &synth->voices[0];
    for (size_t i = 1; i < COUNT_OF(synth->voices); i++) {
        spare = synth->voices[i].left < spare->left ? &synth->voices[i] : spare;
    }
    *spare = (Voice){cue, cue_samples(cue)};
}

void synth_hush(Synth *synth)
{
    *synth = (Synth){.music_position = synth->music_position};
}

bool synth_is_silent(const Synth *synth)
{
    for (size_t i = 0; i < COUNT_OF(synth->voices); i++) {
        if (synth->voices[i].left > 0) {
            return false;
        }
    }
    return !synth->wants_music && synth->music_level <= 0;
}

void synth_render(Synth *synth, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        /* The curve rounds off a pile of cues that would otherwise clip. */
        const double level = next_sample(synth);
        samples[i] = (int16_t)(INT16_MAX * level / sqrt(1 + level * level));
    }
}
