#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "core/scalar.h"
#include "term/clock.h"
#include "term/escapes.h"
#include "term/signals.h"

#define PATIENCE ONE_SECOND

enum {
    USUAL_COLUMNS = 80,
    USUAL_ROWS = 24,
};

/* Static, as the handler of a fatal signal needs it. */
static struct {
    volatile sig_atomic_t is_seized;
    struct termios modes;
    char reset[TTY_RESET_MAX];
} found;

bool tty_await_foreground(void)
{
    const int device =
        isatty(STDOUT_FILENO) && !isatty(STDIN_FILENO) ? open("/dev/tty", O_RDWR) : -1;
    if (device > STDIN_FILENO) {
        dup2(device, STDIN_FILENO);
        close(device);
    }
    tcdrain(STDIN_FILENO);
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

TtySize tty_size(void)
{
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return (TtySize){.columns = USUAL_COLUMNS, .rows = USUAL_ROWS};
    }
    return (TtySize){size.ws_col, size.ws_row, size.ws_xpixel, size.ws_ypixel};
}

void tty_measure(int *columns, int *rows)
{
    const TtySize size = tty_size();
    *columns = int_min(size.columns, TTY_COLUMNS_MAX);
    *rows = int_min(size.rows, TTY_ROWS_MAX);
}

void tty_prepare_rescue(const char *reset)
{
    snprintf(found.reset, sizeof found.reset, "%s", reset);
}

void tty_seize(bool has_quit_key)
{
    /* A job in the background is stopped here, rather than noting the modes of a shell's editor. */
    tcdrain(STDIN_FILENO);
    if (!found.is_seized) {
        tcgetattr(STDIN_FILENO, &found.modes);
        found.is_seized = true;
    }
    struct termios raw = found.modes;
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | (has_quit_key ? 0 : ISIG));
    /* The quit key would otherwise discard input that has been seen waiting, and read would hang.
     */
    raw.c_lflag |= NOFLSH;
    raw.c_cc[VINTR] = _POSIX_VDISABLE;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

static bool await(int descriptor, Microseconds deadline)
{
    int ready = 0;
    do {
        const struct timespec timeout = clock_timespec(clock_later(0, deadline - clock_now()));
        fd_set set;
        FD_ZERO(&set);
        FD_SET(descriptor, &set);
        ready = pselect(descriptor + 1, descriptor == STDIN_FILENO ? &set : NULL,
                        descriptor == STDOUT_FILENO ? &set : NULL, NULL, &timeout, NULL);
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

bool tty_await_input(Microseconds deadline)
{
    return await(STDIN_FILENO, deadline);
}

bool tty_await_room(void)
{
    return await(STDOUT_FILENO, clock_now() + PATIENCE);
}

void tty_write(const char *bytes, size_t length)
{
    while (length > 0) {
        if (signals_ending() != 0 && !tty_await_room()) {
            return;
        }
        const ssize_t written = write(STDOUT_FILENO, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            tty_await_room(); /* left non-blocking by another */
        } else if (errno != EINTR) {
            return;
        }
        if (signals_ending() != 0) {
            return;
        }
    }
}

bool tty_read(char *bytes, size_t size, size_t *length)
{
    const ssize_t count = read(STDIN_FILENO, bytes, size);
    *length = count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}

void tty_release(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &found.modes);
    found.is_seized = false;
}

/* Nothing else can be trusted after a crash, so this asks a question of its own and discards input
 * up to the digit and letter that end the answer. */
static void discard_answers(void)
{
    const Microseconds deadline = clock_now() + PATIENCE;
    tty_write(ESCAPE_ASK_CURSOR, strlen(ESCAPE_ASK_CURSOR));
    char before = 0;
    char byte = 0;
    size_t length = 0;
    bool is_open = true;
    while (is_open && !(before >= '0' && before <= '9' && byte == 'R') && clock_now() < deadline) {
        before = byte;
        is_open = tty_await_input(deadline) && tty_read(&byte, 1, &length);
    }
}

void tty_rescue(void)
{
    if (found.is_seized) {
        if (tty_await_room()) {
            tty_write(found.reset, strlen(found.reset));
            discard_answers();
        }
        tty_release();
    }
}
