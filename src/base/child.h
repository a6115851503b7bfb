/* Another program: one that runs alongside, fed through a pipe and with its output thrown away, or
 * one that is run to its end. No shell is involved. */
#ifndef SWERVE_BASE_CHILD_H
#define SWERVE_BASE_CHILD_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    CHILD_COMMAND_SIZE = 128
};

/* A program and its arguments, as in WORDS("ls", folder). */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* The path of a program in PATH or among the administrator's, or NULL. A name with a slash is a
 * path already. Release it with free(). */
char *child_find(const char *name);

/* Runs a program that is found so, and waits for it. Replaces `output`, which may be NULL, with all
 * that it printed. A failure's cause is the start of that. */
bool child_run(const char *const *words, Buffer *output, Error *error);

/* A zeroed Child is not running. */
typedef struct {
    pid_t process; /* 0 while none runs */
    int read_end;
    int write_end; /* -1 once its input has ended */
} Child;

/* `command` is a program in PATH and its arguments, parted by single spaces. Nothing from here on
 * waits for it. */
bool child_start(Child *child, const char *command);
bool child_start_words(Child *child, const char *const *words);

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
