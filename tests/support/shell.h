/* A stand-in for the player's shell, which runs the program as the foreground job of a terminal.
 *
 * The system discards Ctrl-Z for a process that no shell could resume, and resets a terminal when
 * its session ends; either would hide what the tests look for. */
#ifndef SWERVE_SUPPORT_SHELL_H
#define SWERVE_SUPPORT_SHELL_H

#include <sys/types.h>

#include "support/launch.h"

typedef enum {
    JOB_RUNNING,
    JOB_STOPPED,
    JOB_ENDED,
} JobState;

typedef struct {
    pid_t process;
    JobState state;
    int status; /* once ended; see LAUNCH_SIGNALLED */
} Job;

typedef struct {
    pid_t process;
    int channel; /* readable when there is news of the job */
    Job job;
} Shell;

/* Starts a shell on `terminal`, the slave side of a pty. It and its job end when the test does. */
Shell shell_start(int terminal, const Launch *launch, const Scratch *home);

/* Waits for the next news of the job. */
void shell_hear(Shell *shell);

/* Kills the job, if it has not ended, and the shell. */
void shell_finish(Shell *shell);

#endif
