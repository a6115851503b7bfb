/* A real sshd on loopback, set up by the recipe in swerve-hosting(7), and guests who connect to it.
 * arcade.sh keeps it apart from the machine's own users and files. */
#ifndef SWERVE_SUPPORT_ARCADE_H
#define SWERVE_SUPPORT_ARCADE_H

#include "support/capture.h"
#include "support/pty.h"

enum {
    ARCADE_NO_KEY = 0, /* the keys are 1 to 4 */
};

typedef struct {
    Scratch folder;
    Scratch shared; /* the host's --scores-dir */
    pid_t server;
} Arcade;

/* Where there can be no arcade, says why and ends the program as a skipped test. */
void arcade_require(void);

Arcade arcade_start(void);
void arcade_stop(Arcade *arcade);

/* As `ssh -t play@host COMMAND`, and the same with no terminal. `command` may be NULL. */
Pty *arcade_connect(const Arcade *arcade, int key, const char *command);
Capture arcade_ask(const Arcade *arcade, int key, const char *command);

/* Connects, and answers the question of a name. */
Pty *arcade_enter(const Arcade *arcade, int key, const char *command, const char *name);

#endif
