/* What a running process has cost so far, by the kernel's account. */
#ifndef SWERVE_BENCH_SSH_USAGE_H
#define SWERVE_BENCH_SSH_USAGE_H

#include <sys/types.h>

#include "term/clock.h"

typedef struct {
    Microseconds processor; /* user and system time */
    long wake_ups;          /* the times that it has left the processor, willingly or not */
    long writes;            /* system calls; 0 where they may not be read, as of an sshd */
    long peak_kilobytes;    /* resident, libraries included */
    long private_kilobytes; /* resident now, and not backed by a file that others share */
} Usage;

Usage usage_of(pid_t process);

/* The same, but counting time, wake-ups and writes only since `before`. */
Usage usage_since(pid_t process, Usage before);

#endif
