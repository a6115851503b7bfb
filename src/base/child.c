#include "base/child.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* The child gets a process group of its own, out of reach of the terminal's Ctrl-C and Ctrl-Z,
 * and none of the game's ways with signals. */
static void set_apart(posix_spawnattr_t *attributes)
{
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(attributes, &signals);
    posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                             POSIX_SPAWN_SETSIGDEF);
}

/* Returns the process, or 0. */
static pid_t spawn(const char *command, int input)
{
    char text[CHILD_COMMAND_SIZE];
    snprintf(text, sizeof text, "%s", command);
    char *words[CHILD_COMMAND_SIZE + 1] = {text};
    size_t count = 1;
    for (char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        *space = '\0';
        words[count++] = space + 1;
    }

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_apart(&attributes);

    pid_t process = 0;
    const int failure = posix_spawnp(&process, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? process : 0;
}

static void close_pipe(Child *child)
{
    child_end_input(child);
    close(child->read_end);
    *child = (Child){0};
}

/* The read end stays open here too. So a dead child raises no SIGPIPE, and the backlog of a slow
 * one can be measured. */
bool child_start(Child *child, const char *command)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    *child = (Child){.read_end = ends[0], .write_end = ends[1]};
    fcntl(child->read_end, F_SETFD, FD_CLOEXEC);
    fcntl(child->write_end, F_SETFD, FD_CLOEXEC);
    fcntl(child->write_end, F_SETFL, O_NONBLOCK);
    child->process = spawn(command, child->read_end);
    if (child->process == 0) {
        close_pipe(child);
    }
    return child->process != 0;
}

size_t child_write(const Child *child, const void *bytes, size_t length)
{
    const ssize_t written = child->write_end >= 0 ? write(child->write_end, bytes, length) : 0;
    return written > 0 ? (size_t)written : 0;
}

int child_backlog(const Child *child)
{
    int backlog = 0;
    ioctl(child->read_end, FIONREAD, &backlog);
    return backlog;
}

void child_end_input(Child *child)
{
    if (child->write_end >= 0) {
        close(child->write_end);
        child->write_end = -1;
    }
}

ChildState child_check(Child *child)
{
    int status = 0;
    const pid_t ended = waitpid(child->process, &status, WNOHANG);
    if (ended == 0) {
        return CHILD_RUNNING;
    }
    close_pipe(child);
    return ended > 0 && status == 0 ? CHILD_SUCCEEDED : CHILD_FAILED;
}

void child_stop(Child *child)
{
    if (child->process != 0) {
        kill(-child->process, SIGKILL);
        waitpid(child->process, NULL, 0);
        close_pipe(child);
    }
}
