#include "bench/ssh/client.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "ui/widgets/plane_layout.h"

#define PATIENCE (60 * ONE_SECOND)

#define QUERY "\033[5n"
#define ANSWER "\033[0n"

enum {
    READ_SIZE = 16384
};

void client_fail(Client *client, const char *cause)
{
    fprintf(stderr, "%sbench: %s\n", emulator_text(&client->emulator), cause);
    _exit(EXIT_FAILURE);
}

/* Replaces a fresh child with the connection, on the pty called `device`. */
static _Noreturn void become_connection(const char *device, Route route, const char *command)
{
    setsid();
    const int terminal = open(device, O_RDWR);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        dup2(terminal, stream);
    }
    close(terminal);
    setenv("TERM", "xterm-256color", 1);
    Buffer line = {0};
    if (route.kilobits == 0) {
        buffer_print(&line, "exec ./seat %s", command);
    } else {
        buffer_print(&line,
                     "exec ssh -F ssh_config -t %s -o 'ProxyCommand ./link %%p %d %d' swerve "
                     "\"exec '$PWD/seat' %s\"",
                     route.compresses ? "-C" : "", route.kilobits, route.round_trip_ms, command);
    }
    execl("/bin/sh", "sh", "-c", buffer_text(&line), (char *)NULL);
    _exit(EXIT_FAILURE);
}

Client *client_connect(Route route, Size size, const char *command)
{
    Client *const client = memory_zeroed(1, sizeof *client);
    emulator_open(&client->emulator, &(Launch){.columns = size.columns,
                                               .rows = size.rows,
                                               .name = route.is_kitty ? "kitty" : NULL});
    client->recording.size = size;
    const struct winsize window = {.ws_row = (unsigned short)size.rows,
                                   .ws_col = (unsigned short)size.columns};
    client->master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (client->master < 0 || grantpt(client->master) != 0 || unlockpt(client->master) != 0 ||
        ioctl(client->master, TIOCSWINSZ, &window) != 0) {
        client_fail(client, "cannot make a pty");
    }
    client->child = fork();
    if (client->child == 0) {
        become_connection(ptsname(client->master), route, command);
    }
    client_wait_for(client, "ready");
    char *rest = NULL;
    client->program = (pid_t)strtol(client_wait_for(client, "processes"), &rest, 10);
    client->server = (pid_t)strtol(rest, NULL, 10);
    return client;
}

void client_begin(Client *client)
{
    client_type(client, "\r");
}

void client_close(Client *client)
{
    close(client->master);
    waitpid(client->child, NULL, 0);
    emulator_close(&client->emulator);
    buffer_release(&client->unread);
    recording_release(&client->recording);
    free(client);
}

void client_type(Client *client, const char *keys)
{
    buffer_append(&client->emulator.replies, keys, strlen(keys));
}

static void point_at(Client *client, Vector point)
{
    const Size size = client->recording.size;
    const Viewport viewport =
        layout_for(&(Grid){.columns = size.columns, .rows = size.rows}, FITTING_TURN).viewport;
    const Vector dots = viewport_to_dots(&viewport, point);
    vterm_mouse_move(client->emulator.vterm, viewport.area.row + (int)dots.y / CELL_DOTS_DOWN,
                     viewport.area.column + (int)dots.x / CELL_DOTS_ACROSS, VTERM_MOD_NONE);
}

void client_drag(Client *client, const Vector *points, size_t count)
{
    static const int STEPS = 16; /* from each point to the next */
    point_at(client, points[0]);
    vterm_mouse_button(client->emulator.vterm, 1, true, VTERM_MOD_NONE);
    for (size_t i = 1; i < count; i++) {
        for (int step = 1; step <= STEPS; step++) {
            point_at(client, vector_mix(points[i - 1], points[i], (double)step / STEPS));
        }
    }
    vterm_mouse_button(client->emulator.vterm, 1, false, VTERM_MOD_NONE);
}

static void transmit(Client *client)
{
    Buffer *const replies = &client->emulator.replies;
    if (replies->length > 0 &&
        write(client->master, replies->bytes, replies->length) != (ssize_t)replies->length) {
        client_fail(client, "the connection takes no input");
    }
    buffer_clear(replies);
}

/* Sends what is waiting, and replaces `unread`. Returns false if `deadline` comes first. */
static bool receive(Client *client, Microseconds deadline)
{
    transmit(client);
    const Microseconds left = deadline - clock_now();
    const struct timespec timeout = clock_timespec(left);
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(client->master, &readable);
    if (left <= 0 || pselect(client->master + 1, &readable, NULL, NULL, &timeout, NULL) <= 0) {
        return false;
    }
    char bytes[READ_SIZE];
    const ssize_t length = read(client->master, bytes, sizeof bytes);
    if (length <= 0) {
        client_fail(client, "the connection has ended");
    }
    buffer_clear(&client->unread);
    buffer_append(&client->unread, bytes, (size_t)length);
    client->shown = 0;
    client->heard_at = clock_now();
    return true;
}

/* Shows output up to the end of a frame, or of what there is. Returns whether a frame ended. */
static bool show(Client *client)
{
    const char *const bytes = client->unread.bytes + client->shown;
    size_t length = 0;
    while (client->shown + length < client->unread.length && client->matched < strlen(QUERY)) {
        const char byte = bytes[length++];
        client->matched = byte == QUERY[client->matched] ? client->matched + 1 : byte == QUERY[0];
    }
    const bool ends_frame = client->matched == strlen(QUERY);
    if (client->is_blind) {
        client_type(client, ends_frame ? ANSWER : "");
    } else {
        emulator_feed(&client->emulator, bytes, length);
    }
    client->shown += length;
    client->matched = ends_frame ? 0 : client->matched;
    buffer_append(&client->recording.output, bytes, length);
    if (ends_frame) {
        recording_end_frame(&client->recording, client->heard_at);
    }
    return ends_frame;
}

static bool has_output(Client *client, Microseconds deadline)
{
    return client->shown < client->unread.length || receive(client, deadline);
}

bool client_next_frame(Client *client, Microseconds deadline)
{
    while (has_output(client, deadline)) {
        if (show(client)) {
            return true;
        }
    }
    return false;
}

FrameRange client_watch(Client *client, Microseconds duration)
{
    const size_t first = client->recording.frame_count;
    const Microseconds deadline = clock_now() + duration;
    while (has_output(client, deadline)) {
        show(client);
    }
    return (FrameRange){first, client->recording.frame_count};
}

const char *client_wait_for(Client *client, const char *text)
{
    const Microseconds deadline = clock_now() + PATIENCE;
    for (;;) {
        const char *const found = strstr(emulator_text(&client->emulator), text);
        if (found != NULL) {
            return found + strlen(text);
        }
        if (!has_output(client, deadline)) {
            fprintf(stderr, "bench: looked for \"%s\" on this screen:\n", text);
            client_fail(client, "waited in vain");
        }
        show(client);
    }
}
