#include "sound/speaker.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "sound/synthesizer.h"

extern char **environ;

enum {
    SAMPLE_BYTES = 2,
    BACKLOG_MAX = SAMPLE_RATE / 4 * SAMPLE_BYTES, /* any more would be heard late */
    REFUSED_MAX = 3 * SAMPLE_RATE,
    COMMAND_SIZE = 128,
    WORDS_MAX = 24,
};

_Static_assert(SAMPLE_RATE == 22050, "the players' commands state the rate");

/* Each takes signed 16-bit samples in this machine's byte order, and buffers little. */
static const char COMMANDS[][COMMAND_SIZE] = {
    "pw-cat --playback --raw --format=s16 --rate=22050 --channels=1 --latency=20ms -",
    "paplay --raw --format=s16ne --rate=22050 --channels=1 --latency-msec=40",
    /* An older pw-cat has no --raw, and needs none. */
    "pw-cat --playback --format=s16 --rate=22050 --channels=1 --latency=20ms -",
    "aplay -q -t raw -f S16 -r 22050 -c 1 --buffer-time=60000",
    "play -q --buffer 512 -t raw -e signed -b 16 -r 22050 -c 1 -",
};

/* The player gets a process group of its own, out of reach of the terminal's Ctrl-C and Ctrl-Z,
 * and none of the game's ways with signals. */
static void set_apart(posix_spawnattr_t *attributes)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                             POSIX_SPAWN_SETSIGDEF);
}

/* Returns the process, or 0. */
static pid_t spawn(const char *command, int input)
{
    char text[COMMAND_SIZE];
    snprintf(text, sizeof text, "%s", command);
    char *words[WORDS_MAX] = {text};
    size_t count = 1;
    for (char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        *space = '\0';
        words[count++] = space + 1;
    }

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_apart(&attributes);

    pid_t process = 0;
    const int failure = posix_spawnp(&process, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? process : 0;
}

static void close_pipe(Speaker *speaker)
{
    close(speaker->read_end);
    close(speaker->write_end);
    *speaker = (Speaker){.failures = speaker->failures};
}

/* The read end stays open here too. So a dead player raises no SIGPIPE, and the backlog of a
 * slow one can be measured. */
static bool start(Speaker *speaker, const char *command)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    speaker->read_end = ends[0];
    speaker->write_end = ends[1];
    fcntl(speaker->read_end, F_SETFD, FD_CLOEXEC);
    fcntl(speaker->write_end, F_SETFD, FD_CLOEXEC);
    fcntl(speaker->write_end, F_SETFL, O_NONBLOCK);
    speaker->process = spawn(command, speaker->read_end);
    if (speaker->process == 0) {
        close_pipe(speaker);
    }
    return speaker->process != 0;
}

static void end_player(Speaker *speaker)
{
    kill(-speaker->process, SIGKILL);
    waitpid(speaker->process, NULL, 0);
    close_pipe(speaker);
}

bool speaker_ensure(Speaker *speaker)
{
    if (speaker->process != 0) {
        if (waitpid(speaker->process, NULL, WNOHANG) != 0) {
            close_pipe(speaker);
        } else if (speaker->refused > REFUSED_MAX) {
            end_player(speaker);
        } else {
            return true;
        }
        speaker->failures++;
    }
    while (speaker->failures < COUNT_OF(COMMANDS) && !start(speaker, COMMANDS[speaker->failures])) {
        speaker->failures++;
    }
    return speaker->process != 0;
}

void speaker_play(Speaker *speaker, const int16_t *samples, size_t count)
{
    int backlog = 0;
    ioctl(speaker->read_end, FIONREAD, &backlog);
    const bool is_taken =
        backlog <= BACKLOG_MAX && write(speaker->write_end, samples, count * SAMPLE_BYTES) >= 0;
    speaker->refused = is_taken ? 0 : speaker->refused + (int)count;
}

void speaker_stop(Speaker *speaker)
{
    if (speaker->process != 0) {
        end_player(speaker);
    }
    speaker->failures = 0;
}
