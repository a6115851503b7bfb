/* A player's terminal, emulated, with a program at the far end of a shaped SSH connection.
 *
 * The working folder is the one that `run` has prepared. Whatever goes wrong, a wait that is in
 * vain included, prints the screen and ends the process. */
#ifndef SWERVE_BENCH_SSH_CLIENT_H
#define SWERVE_BENCH_SSH_CLIENT_H

#include <stdbool.h>
#include <sys/types.h>

#include "bench/ssh/recording.h"
#include "core/vector.h"
#include "support/emulator.h"
#include "term/clock.h"

enum {
    ROUTE_FAST = 100000 /* kilobits a second */
};

/* Zeroed, it is no connection at all: the program runs on the terminal's own pty. */
typedef struct {
    int kilobits; /* a second */
    int round_trip_ms;
    bool compresses;
    bool is_kitty; /* so the terminal says */
} Route;

#define ROUTE_LOCAL ((Route){0})
#define ROUTE_USUAL ((Route){ROUTE_FAST, 100, .compresses = false})

#define SIZE_USUAL ((Size){80, 24})

typedef struct {
    Emulator emulator;
    bool is_blind; /* for the caller to set: answer queries, but keep no screen */
    Recording recording;
    pid_t program;
    pid_t server; /* the sshd that serves this connection */

    int master;
    pid_t child;
    Buffer unread; /* received, and not yet shown from `shown` on */
    size_t shown;
    size_t matched; /* bytes of a query that have been seen */
    Microseconds heard_at;
} Client;

/* Connects, and gets `command`, which is words without quoting, ready to start at once. */
Client *client_connect(Route route, Size size, const char *command);

/* Starts the command. */
void client_begin(Client *client);

/* Hangs up, and releases everything. */
void client_close(Client *client);

/* Keys are sent in order with the answers, as a terminal sends them. */
void client_type(Client *client, const char *keys);

/* Drags the mouse through `count` points of the game's plane. */
void client_drag(Client *client, const Vector *points, size_t count);

/* Shows the next frame, or returns false if `deadline` comes first. */
bool client_next_frame(Client *client, Microseconds deadline);

/* Shows what comes for so long, and returns the frames that ended in that time. */
FrameRange client_watch(Client *client, Microseconds duration);

/* Waits for `text` and returns the rest of the screen after it, valid until the next call. */
const char *client_wait_for(Client *client, const char *text);

_Noreturn void client_fail(Client *client, const char *cause);

#endif
