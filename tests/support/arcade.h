/* A throw-away machine with a real sshd, the users ann and eve, and guests who connect to it.
 * arcade.sh keeps it apart from the real machine's users, files and network. */
#ifndef SWERVE_SUPPORT_ARCADE_H
#define SWERVE_SUPPORT_ARCADE_H

#include "support/capture.h"
#include "support/pty.h"

#define ARCADE_CLUB "play@localhost"
#define ARCADE_ANNS "-p 7937 ann@localhost"

enum {
    ARCADE_NO_KEY = 0, /* the keys are 1 to 4 */
};

typedef struct {
    Scratch folder;          /* holds its etc, home, tmp and var */
    const char *destination; /* of its guests: ARCADE_CLUB at first */
    pid_t process;
    int tether; /* it ends when this is closed, as by a test that fails */
} Arcade;

/* Where there can be no such machine, says why and ends the program as a skipped test. */
void arcade_require(void);

Arcade arcade_start(void);
void arcade_stop(Arcade *arcade);

/* Each runs a shell's command there as `user`: in a terminal, or to its end. */
Pty *arcade_open(const Arcade *arcade, const char *user, const char *command);
Capture arcade_run(const Arcade *arcade, const char *user, const char *command);

/* The same, and fails unless it ends with `status` and prints `part` on either stream. */
void arcade_expect(const Arcade *arcade, const char *user, const char *command, int status,
                   const char *part);

/* As a guest's `ssh -t DESTINATION COMMAND`, and the same with no terminal. `command` may be NULL,
 * and holds no single quote. */
Pty *arcade_connect(const Arcade *arcade, int key, const char *command);
Capture arcade_ask(const Arcade *arcade, int key, const char *command);

/* Connects, and answers the question of a name. */
Pty *arcade_enter(const Arcade *arcade, int key, const char *command, const char *name);

/* Fails unless a guest with key 1 is refused a shell, files, forwarding and variables. */
void arcade_assert_confined(const Arcade *arcade);

/* Fails unless thirty guests with key 1 get in at once past idle connections to `port`. */
void arcade_assert_roomy(const Arcade *arcade, int port);

#endif
