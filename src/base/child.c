#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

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

/* Returns the process, or 0. A descriptor of -1 stands for /dev/null. */
static pid_t spawn(const char *program, const char *const *words, int input, int output)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const int sources[] = {input, output, STDOUT_FILENO};
    for (int target = 0; target <= STDERR_FILENO; target++) {
        if (sources[target] >= 0) {
            posix_spawn_file_actions_adddup2(&actions, sources[target], target);
        } else {
            posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0);
        }
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    set_apart(&attributes);

    /* It does not change the words, but its type is older than const. */
    char *const *arguments = NULL;
    memcpy((void *)&arguments, (const void *)&words, sizeof arguments);
    pid_t process = 0;
    const int failure = posix_spawnp(&process, program, &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? process : 0;
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

char *child_find(const char *name)
{
    if (strchr(name, '/') != NULL) {
        return memory_copy_text(name);
    }
    const char *const usual = getenv("PATH");
    Buffer folders = {0};
    Buffer path = {0};
    buffer_print(&folders, "%s:/usr/local/sbin:/usr/sbin:/sbin", usual != NULL ? usual : "");
    char *rest = NULL;
    for (const char *folder = strtok_r(folders.bytes, ":", &rest); folder != NULL;
         folder = strtok_r(NULL, ":", &rest)) {
        buffer_print(&path, "%s/%s", folder, name);
        if (access(path.bytes, X_OK) == 0) {
            break;
        }
        buffer_release(&path);
    }
    buffer_release(&folders);
    return path.bytes;
}

static bool collect(pid_t process, int pipe_end, Buffer *output)
{
    char chunk[4096];
    for (ssize_t count = 0; (count = read(pipe_end, chunk, sizeof chunk)) > 0;) {
        buffer_append(output, chunk, (size_t)count);
    }
    int status = 0;
    return waitpid(process, &status, 0) == process && status == 0;
}

bool child_run(const char *const *words, Buffer *output, Error *error)
{
    int ends[2];
    if (!open_pipe(ends)) {
        return error_set_errno(error, errno);
    }
    char *const program = child_find(words[0]);
    const pid_t process = program != NULL ? spawn(program, words, -1, ends[1]) : 0;
    close(ends[1]);
    Buffer own = {0};
    Buffer *const printed = output != NULL ? output : &own;
    buffer_clear(printed);
    const bool has_succeeded = process != 0 && collect(process, ends[0], printed);
    if (process == 0) {
        error_set(error, 0, "%s is not installed", words[0]);
    } else if (!has_succeeded) {
        const char *const text = buffer_text(printed);
        error_set(error, 0, "%s failed%s%.*s", words[0], *text != '\0' ? ": " : "",
                  (int)strcspn(text, "\r\n"), text);
    }
    buffer_release(&own);
    free(program);
    close(ends[0]);
    return has_succeeded;
}

static void close_pipe(Child *child)
{
    child_end_input(child);
    close(child->read_end);
    *child = (Child){0};
}

/* The read end stays open here too. So a dead child raises no SIGPIPE, and the backlog of a slow
 * one can be measured. */
bool child_start_words(Child *child, const char *const *words)
{
    int ends[2];
    if (!open_pipe(ends)) {
        return false;
    }
    *child = (Child){.read_end = ends[0], .write_end = ends[1]};
    fcntl(child->write_end, F_SETFL, O_NONBLOCK);
    child->process = spawn(words[0], words, child->read_end, -1);
    if (child->process == 0) {
        close_pipe(child);
    }
    return child->process != 0;
}

bool child_start(Child *child, const char *command)
{
    char text[CHILD_COMMAND_SIZE];
    snprintf(text, sizeof text, "%s", command);
    const char *words[CHILD_COMMAND_SIZE + 1] = {text};
    size_t count = 1;
    for (char *space = strchr(text, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        *space = '\0';
        words[count++] = space + 1;
    }
    return child_start_words(child, words);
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
