/* Another program, fed through a pipe, with its output thrown away. No shell is involved, and
 * nothing here waits for it. */
#ifndef SWERVE_BASE_CHILD_H
#define SWERVE_BASE_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum {
    CHILD_COMMAND_SIZE = 128
};

/* A zeroed Child is not running. */
typedef struct {
    pid_t process; /* 0 while none runs */
    int read_end;
    int write_end; /* -1 once its input has ended */
} Child;

/* `command` is a program in PATH and its arguments, parted by single spaces. */
bool child_start(Child *child, const char *command);

/* Returns how many of the bytes there was room for. */
size_t child_write(const Child *child, const void *bytes, size_t length);

/* The bytes written that it has yet to read. */
int child_backlog(const Child *child);

void child_end_input(Child *child);

typedef enum {
    CHILD_RUNNING,
    CHILD_SUCCEEDED,
    CHILD_FAILED,
} ChildState;

/* How a child that was started stands. Once it has ended, `child` is zeroed. */
ChildState child_check(Child *child);

/* Ends it and whatever it has started, if it runs. */
void child_stop(Child *child);

#endif
