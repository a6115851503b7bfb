/* Starts the program under test in surroundings that owe nothing to the developer's own. */
#ifndef SWERVE_SUPPORT_LAUNCH_H
#define SWERVE_SUPPORT_LAUNCH_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/scratch.h"

enum {
    LAUNCH_WORDS_MAX = 16,
    LAUNCH_SIGNALLED = 128, /* a status is the exit code, or this plus the fatal signal */
};

/* Every field may be left zero. */
typedef struct {
    const char *arguments[LAUNCH_WORDS_MAX];

    /* "NAME=value" sets and "NAME" unsets. The starting point is PATH, HOME, LOGNAME=USER=tester,
     * XDG_CONFIG_HOME=HOME/config, XDG_DATA_HOME=HOME/data, LANG=C.UTF-8, TERM=xterm-256color. */
    const char *environment[LAUNCH_WORDS_MAX];

    const Scratch *home; /* also the working folder; by default one is made, and later removed */
    const char *program; /* a full path; by default the swerve just built */
    /* To run as, if the test is run by root. The program must be in that user's reach. */
    uid_t user;
    bool ignores_hang_up;
    bool remote; /* as if over SSH, where the compact presenter draws in place of ncurses */

    /* The terminal, where there is one. */
    const char *name; /* if it gives one, it also has cells of 10 by 20 pixels, and takes images */
    int columns;      /* 80 by default */
    int rows;         /* 24 by default */
    int key_flags;    /* those that it has of kitty's keyboard protocol */
    bool silent;      /* it answers no query */
    bool x10;         /* it does not know SGR mouse reports */
    bool light;       /* it says that its background is white, not black */
} Launch;

/* Replaces the calling process, a fresh child, with the program. */
_Noreturn void launch_execute(const Launch *launch, const Scratch *home);

/* What a shell would make of a status from waitpid(). */
int launch_status(int wait_status);

#endif
