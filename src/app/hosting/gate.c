#include "app/hosting/gate.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/accounts/identity.h"
#include "term/clock.h"

#define PATIENCE (120 * ONE_SECOND)

enum {
    TRIES = 3,
    LOOK_MS = 500, /* for whether the host has gone */
};

/* A byte at a time, as what follows the line is for the game. */
static bool read_line(const Door *door, Microseconds deadline, char *line, size_t size)
{
    size_t length = 0;
    while (clock_now() < deadline && door_is_open(door)) {
        char byte = '\0';
        if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, LOOK_MS) <= 0) {
            continue;
        }
        const bool has_ended = read(STDIN_FILENO, &byte, 1) != 1;
        if (has_ended || byte == '\n') {
            line[length] = '\0';
            return !has_ended || length > 0;
        }
        line[length] = byte;
        length += length < size - 1;
    }
    return false;
}

static bool ask_for_code(const Door *door, const char *key)
{
    const Microseconds deadline = clock_now() + PATIENCE;
    for (int tries = 0; tries < TRIES;) {
        char answer[256];
        Error error;
        fputs("Type the code from your invitation: ", stderr);
        if (!read_line(door, deadline, answer, sizeof answer)) {
            fputc('\n', stderr);
            break;
        }
        if (answer[strspn(answer, " \r")] == '\0') {
            continue;
        }
        tries++;
        if (door_try_code(door, key, answer, &error)) {
            return true;
        }
        complain(EXIT_FAULT, "%s", error.cause);
    }
    return false;
}

ExitStatus gate_pass(const Door *door)
{
    Notices notices = {0}; /* a key that cannot be read is asked for the code, as any other is */
    char *const key = identity_read_key(getenv("SSH_USER_AUTH"), &notices);
    const bool is_admitted =
        door_is_open(door) && (door_admits(door, key) || ask_for_code(door, key));
    free(key);
    notices_release(&notices);
    if (!door_is_open(door)) {
        return complain(EXIT_FAULT, HOST_HAS_CLOSED);
    }
    return is_admitted
               ? EXIT_FINE
               : complain(EXIT_FAULT, "this arcade is by invitation: ask its host for the code");
}
