#include "support/pty.h"

#include <check.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/shell.h"

/* Only a guard against hangs. PTY_PATIENCE in the environment overrides it. */
static const double PATIENCE_SECONDS = 120;
static const double REST_SECONDS = 0.5;

enum {
    TURN_MICROSECONDS = 50000,
    READ_SIZE = 16384,
};

struct Pty {
    int master; /* -1 after a hang-up */
    int slave;
    struct termios first_settings;
    Emulator emulator;
    size_t replies_sent;
    double heard_at; /* seconds */
    Shell shell;
    Scratch home;
    bool owns_home;
};

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void announce_size(const Pty *pty)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->emulator.vterm, &rows, &columns);
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    ck_assert_int_eq(ioctl(pty->slave, TIOCSWINSZ, &size), 0);
}

Pty *pty_start(Launch launch)
{
    Pty *const pty = memory_zeroed(1, sizeof *pty);
    pty->owns_home = launch.home == NULL;
    pty->home = launch.home != NULL ? *launch.home : scratch_create();
    emulator_open(&pty->emulator, &launch);

    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_ge(pty->slave, 0);
    ck_assert_int_eq(fcntl(pty->master, F_SETFL, O_NONBLOCK), 0);
    ck_assert_int_eq(fcntl(pty->master, F_SETFD, FD_CLOEXEC), 0);
    ck_assert_int_eq(tcgetattr(pty->slave, &pty->first_settings), 0);
    announce_size(pty);

    pty->shell = shell_start(pty->slave, &launch, &pty->home);
    return pty;
}

void pty_quit(Pty *pty)
{
    pty_type(pty, PTY_CTRL_C);
    const int status = pty_wait_for_exit(pty);
    if (status != 0 && status != LAUNCH_SIGNALLED + SIGINT) {
        pty_fail(pty, "Ctrl-C gave status %d", status);
    }
    pty_assert_restored(pty);
    pty_close(pty);
}

void pty_close(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
    }
    close(pty->slave);
    shell_finish(&pty->shell);
    emulator_close(&pty->emulator);
    if (pty->owns_home) {
        scratch_remove(&pty->home);
    }
    free(pty);
}

void pty_fail(Pty *pty, const char *format, ...)
{
    char cause[BUFSIZ / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    (void)fprintf(stderr, "--- %s\n%s---\n", cause, pty_screen(pty));
    ck_abort_msg("%s", cause);
    abort();
}

/* Returns whether there was any output. */
static bool receive(Pty *pty)
{
    char bytes[READ_SIZE];
    const ssize_t length = pty->master >= 0 ? read(pty->master, bytes, sizeof bytes) : 0;
    if (length > 0) {
        emulator_feed(&pty->emulator, bytes, (size_t)length);
        pty->heard_at = seconds_now();
    }
    return length > 0;
}

/* Returns whether all the replies have gone. */
static bool transmit(Pty *pty)
{
    const Buffer *const replies = &pty->emulator.replies;
    if (pty->master >= 0 && pty->replies_sent < replies->length) {
        const ssize_t length = write(pty->master, replies->bytes + pty->replies_sent,
                                     replies->length - pty->replies_sent);
        pty->replies_sent += length > 0 ? (size_t)length : 0;
    }
    return pty->replies_sent == replies->length;
}

/* Waits briefly for output or news of the job, and deals with it. */
static void take_turn(Pty *pty)
{
    const int channel = pty->shell.channel;
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(channel, &readable);
    if (pty->master >= 0) {
        FD_SET(pty->master, &readable);
    }
    struct timeval timeout = {.tv_usec = TURN_MICROSECONDS};
    if (select(FD_SETSIZE, &readable, NULL, NULL, &timeout) > 0 && FD_ISSET(channel, &readable)) {
        shell_hear(&pty->shell);
    }
    while (receive(pty) && pty->shell.job.state != JOB_RUNNING) {
        /* Nothing more will come, so show it all. */
    }
    transmit(pty);
}

static bool is_between_frames(const Pty *pty)
{
    return !pty->emulator.modes[MODE_SYNCHRONIZED] || pty->shell.job.state != JOB_RUNNING;
}

void pty_wait_until(Pty *pty, PtyCondition *holds, const void *context, const char *what)
{
    const char *const patience = getenv("PTY_PATIENCE");
    const double deadline =
        seconds_now() + (patience != NULL ? strtod(patience, NULL) : PATIENCE_SECONDS);
    while (!is_between_frames(pty) || !holds(pty, context)) {
        if (pty->shell.job.state == JOB_ENDED) {
            pty_fail(pty, "ended with status %d while waiting for: %s", pty->shell.job.status,
                     what);
        }
        if (seconds_now() > deadline) {
            pty_fail(pty, "waited in vain for: %s", what);
        }
        take_turn(pty);
    }
}

static bool has_sent_all(Pty *pty, const void *context)
{
    (void)context;
    return transmit(pty);
}

void pty_type(Pty *pty, const char *keys)
{
    buffer_append(&pty->emulator.replies, keys, strlen(keys));
    pty_wait_until(pty, has_sent_all, NULL, "the input to be read");
}

void pty_resize(Pty *pty, int columns, int rows)
{
    vterm_set_size(pty->emulator.vterm, rows, columns);
    announce_size(pty);
}

void pty_signal(Pty *pty, int number)
{
    ck_assert_int_eq(kill(pty->shell.job.process, number), 0);
}

void pty_resume(Pty *pty)
{
    pty->shell.job.state = JOB_RUNNING;
    ck_assert_int_eq(kill(-pty->shell.job.process, SIGCONT), 0);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    pty->master = -1;
    pty->emulator.modes[MODE_SYNCHRONIZED] = false;
    /* This fails if the program has already noticed, and gone. */
    (void)kill(pty->shell.job.process, SIGHUP);
}

static bool shows(Pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

/* The cell that holds the byte at `offset` in the screen's text. */
static Spot spot_at(const Pty *pty, size_t offset)
{
    const char *const text = buffer_text(&pty->emulator.text);
    Spot spot = {0, 0};
    size_t row_start = 0;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') {
            spot.row++;
            row_start = i + 1;
        }
    }
    spot.column = emulator_column_at(&pty->emulator, spot.row, offset - row_start);
    return spot;
}

Spot pty_wait_for(Pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
    const char *const screen = pty_screen(pty);
    return spot_at(pty, (size_t)(strstr(screen, text) - screen));
}

static bool lacks(Pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

void pty_wait_for_absence(Pty *pty, const char *text)
{
    char what[BUFSIZ / 4];
    (void)snprintf(what, sizeof what, "the end of %s", text);
    pty_wait_until(pty, lacks, text, what);
}

static bool is_at_rest(Pty *pty, const void *context)
{
    (void)context;
    return seconds_now() - pty->heard_at >= REST_SECONDS && !receive(pty);
}

void pty_wait_for_rest(Pty *pty)
{
    pty->heard_at = seconds_now();
    pty_wait_until(pty, is_at_rest, NULL, "the screen to come to rest");
}

static bool is_in_state(Pty *pty, const void *state)
{
    return pty->shell.job.state == *(const JobState *)state;
}

void pty_wait_for_stop(Pty *pty)
{
    pty_wait_until(pty, is_in_state, &(JobState){JOB_STOPPED}, "the program to stop");
}

int pty_wait_for_exit(Pty *pty)
{
    pty_wait_until(pty, is_in_state, &(JobState){JOB_ENDED}, "the program to end");
    return pty->shell.job.status;
}

const char *pty_screen(Pty *pty)
{
    return emulator_text(&pty->emulator);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

Emulator *pty_emulator(Pty *pty)
{
    return &pty->emulator;
}

const Scratch *pty_home(const Pty *pty)
{
    return &pty->home;
}

pid_t pty_process(const Pty *pty)
{
    return pty->shell.job.process;
}

void pty_assert_restored(Pty *pty)
{
    for (int mode = 0; mode < MODE_LIMIT; mode++) {
        if (pty->emulator.modes[mode] != (mode == MODE_WRAP || mode == MODE_CURSOR_SHOWN)) {
            pty_fail(pty, "mode %d was left %s", mode, pty->emulator.modes[mode] ? "on" : "off");
        }
    }
    if (pty->emulator.key_pushes != 0) {
        pty_fail(pty, "the keyboard's flags were not restored");
    }
    if (!emulator_has_plain_pen(&pty->emulator)) {
        pty_fail(pty, "a colour or attribute was left on");
    }
    const struct termios *const first = &pty->first_settings;
    struct termios settings;
    ck_assert_int_eq(tcgetattr(pty->slave, &settings), 0);
    if (settings.c_iflag != first->c_iflag || settings.c_oflag != first->c_oflag ||
        settings.c_lflag != first->c_lflag ||
        memcmp(settings.c_cc, first->c_cc, sizeof settings.c_cc) != 0) {
        pty_fail(pty, "the line settings were not restored");
    }
}

void pty_assert_no_stray_input(Pty *pty)
{
    pty_type(pty, "\n");
    char first = '\0';
    if (read(pty->slave, &first, 1) != 1 || first != '\n') {
        pty_fail(pty, "input was left for the shell");
    }
}
