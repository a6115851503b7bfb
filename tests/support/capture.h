/* Runs the program to its end with no terminal, and keeps what it printed. */
#ifndef SWERVE_SUPPORT_CAPTURE_H
#define SWERVE_SUPPORT_CAPTURE_H

#include "support/launch.h"

typedef struct {
    int status;   /* see LAUNCH_SIGNALLED */
    char *output; /* standard output */
    char *errors; /* standard error */
} Capture;

/* Standard input is empty, and there is no controlling terminal. */
Capture capture_run(Launch launch);

/* Runs it, and fails unless it succeeds. Returns whether it printed `part`. */
bool capture_prints(Launch launch, const char *part);

/* The same, and fails unless it did. */
void capture_expect(Launch launch, const char *part);

/* Runs it, and fails unless it ends with `status` and prints `part` on either stream. */
void capture_expect_status(int status, const char *part, Launch launch);

void capture_release(Capture *capture);

#endif
