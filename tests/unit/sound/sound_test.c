#include "sound/sound.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "sound/synthesizer.h"
#include "support/listen.h"
#include "support/suite.h"

enum {
    TAP_DESCRIPTOR = 9, /* on which a stand-in passes the stream back */
    FRAME = ONE_SECOND / 60,
    CRASH = 1U << CUE_CRASH,
};

static const char *const PLAYERS[] = {"pw-cat", "paplay", "aplay", "play"};

static Scratch programs;
static int tap;
static Microseconds now;

static void set_up(void)
{
    programs = scratch_create();
    setenv("PATH", programs.path, 1);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    tap = fcntl(ends[0], F_DUPFD, TAP_DESCRIPTOR + 1);
    ck_assert_int_eq(dup2(ends[1], TAP_DESCRIPTOR), TAP_DESCRIPTOR);
}

static void tear_down(void)
{
    ck_assert_msg(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD, "a player was left behind");
    scratch_remove(&programs);
}

static bool play(Sound *sound, SoundMode mode, CueSet cues)
{
    now += FRAME;
    return sound_update(sound, mode, cues, true, false, now);
}

static void hear(int16_t *samples, size_t count)
{
    for (size_t got = 0; got < count * sizeof *samples;) {
        const ssize_t more = read(tap, (char *)samples + got, count * sizeof *samples - got);
        ck_assert_int_gt(more, 0);
        got += (size_t)more;
    }
}

static int peak(const int16_t *samples, size_t count)
{
    int most = 0;
    for (size_t i = 0; i < count; i++) {
        most = abs(samples[i]) > most ? abs(samples[i]) : most;
    }
    return most;
}

/* Plays `cues` and a second of music, listening as fast as it is played. */
static void record_second(Sound *sound, CueSet cues, int16_t samples[SAMPLE_RATE])
{
    enum {
        SLICES = 50,
        SLICE = SAMPLE_RATE / SLICES,
    };
    for (size_t i = 0; i < SLICES; i++, now += ONE_SECOND / SLICES) {
        ck_assert(!sound_update(sound, SOUND_AUDIO, i == 0 ? cues : 0, true, false, now));
        hear(samples + i * SLICE, SLICE);
    }
}

START_TEST(each_cue_reaches_the_player_promptly_over_quiet_music)
{
    listen_install(&programs, "pw-cat", "exec cat >&9");
    Sound *const sound = sound_create(true);
    int16_t samples[SAMPLE_RATE];
    for (Cue played = 0; played <= CUE_COUNT; played++) {
        record_second(sound, played < CUE_COUNT ? 1U << played : 0, samples);
        for (Cue sought = 0; sought < CUE_COUNT; sought++) {
            ck_assert_msg(listen_finds(sought, samples, SAMPLE_RATE / 6) == (sought == played),
                          "played cue %d and sought cue %d", played, sought);
        }
    }
    ck_assert_int_gt(peak(samples, SAMPLE_RATE), INT16_MAX / 50);
    ck_assert_int_lt(peak(samples, SAMPLE_RATE), INT16_MAX / 6);
    sound_destroy(sound);
}
END_TEST

START_TEST(any_one_of_the_players_will_do)
{
    listen_install(&programs, PLAYERS[_i], "exec cat >&9");
    Sound *const sound = sound_create(true);
    int16_t samples[SAMPLE_RATE];
    record_second(sound, CRASH, samples);
    ck_assert(listen_finds(CUE_CRASH, samples, SAMPLE_RATE / 6));
    sound_destroy(sound);
}
END_TEST

START_TEST(a_pause_cuts_off_a_cue_and_needs_no_wake_up)
{
    listen_install(&programs, "aplay", "exec cat >/dev/null");
    Sound *const sound = sound_create(true);
    play(sound, SOUND_AUDIO, CRASH);
    ck_assert_int_lt(sound_deadline(sound), now + ONE_SECOND / 20);
    ck_assert(!sound_update(sound, SOUND_AUDIO, CRASH, true, true, now));
    ck_assert_int_eq(sound_deadline(sound), TIME_NEVER);
    sound_update(sound, SOUND_AUDIO, 0, false, false, now);
    ck_assert_int_eq(sound_deadline(sound), TIME_NEVER);
    sound_destroy(sound);
}
END_TEST

START_TEST(sound_comes_to_rest_within_a_second_of_the_round)
{
    listen_install(&programs, "aplay", "exec cat >/dev/null");
    Sound *const sound = sound_create(true);
    play(sound, SOUND_AUDIO, 1U << _i);
    for (const Microseconds end = now; sound_deadline(sound) != TIME_NEVER;) {
        now = sound_deadline(sound);
        ck_assert_int_lt(now, end + ONE_SECOND);
        sound_update(sound, SOUND_AUDIO, 0, false, false, now);
    }
    sound_destroy(sound);
}
END_TEST

static const char *const BAD_PLAYERS[] = {
    "exit 1",
    "head -c 100 >/dev/null",
    "exec sleep 600",
    "exec sleep 600 <&-",
    "trap '' TERM; kill -STOP $$",
};

START_TEST(a_dead_or_stuck_player_gives_way_to_the_bell)
{
    for (size_t i = 0; i < COUNT_OF(PLAYERS); i++) {
        listen_install(&programs, PLAYERS[i], BAD_PLAYERS[_i]);
    }
    Sound *const sound = sound_create(true);
    while (!play(sound, SOUND_AUDIO, 1U << CUE_COLLECT)) {
        ck_assert_int_lt(now, INT64_C(60) * ONE_SECOND);
    }
    ck_assert_int_eq(sound_deadline(sound), TIME_NEVER);
    sound_destroy(sound);
}
END_TEST

START_TEST(audio_is_the_bell_with_no_player_or_no_leave_to_play)
{
    if (_i > 0) {
        listen_install(&programs, "aplay", "exec cat >/dev/null");
    }
    Sound *const sound = sound_create(_i == 0);
    ck_assert(play(sound, SOUND_AUDIO, CRASH));
    ck_assert_int_lt(waitpid(-1, NULL, WNOHANG), 0);
    sound_destroy(sound);
}
END_TEST

START_TEST(the_bell_is_sparing)
{
    Sound *const sound = sound_create(true);
    ck_assert(!play(sound, SOUND_OFF, CRASH));
    ck_assert(!play(sound, SOUND_BELL, 1U << CUE_TAP));
    int rings = 0;
    for (int frame = 0; frame < 600; frame++) {
        rings += play(sound, SOUND_BELL, 1U << CUE_COLLECT);
    }
    ck_assert_int_eq(rings, 20);
    ck_assert(play(sound, SOUND_BELL, CRASH));
    ck_assert(!play(sound, SOUND_BELL, CRASH));
    sound_destroy(sound);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, each_cue_reaches_the_player_promptly_over_quiet_music);
    tcase_add_loop_test(tests, any_one_of_the_players_will_do, 0, COUNT_OF(PLAYERS));
    tcase_add_test(tests, a_pause_cuts_off_a_cue_and_needs_no_wake_up);
    tcase_add_loop_test(tests, sound_comes_to_rest_within_a_second_of_the_round, 0, CUE_COUNT);
    tcase_add_loop_test(tests, a_dead_or_stuck_player_gives_way_to_the_bell, 0,
                        COUNT_OF(BAD_PLAYERS));
    tcase_add_loop_test(tests, audio_is_the_bell_with_no_player_or_no_leave_to_play, 0, 2);
    tcase_add_test(tests, the_bell_is_sparing);
}
