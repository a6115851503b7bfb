#include "support/launch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"

enum {
    VARIABLES_MAX = 3 * LAUNCH_WORDS_MAX,
    STATUS_NOT_RUN = 127,
};

typedef struct {
    char *variables[VARIABLES_MAX + 1];
    size_t count;
} Environment;

/* Applies "NAME=value" or "NAME". */
static void change(Environment *environment, const char *setting)
{
    const size_t length = strcspn(setting, "=");
    for (size_t i = 0; i < environment->count; i++) {
        char *const old = environment->variables[i];
        if (strncmp(old, setting, length) == 0 && old[length] == '=') {
            free(old);
            environment->variables[i] = environment->variables[--environment->count];
            environment->variables[environment->count] = NULL;
            break;
        }
    }
    if (setting[length] == '=') {
        environment->variables[environment->count++] = memory_copy_text(setting);
    }
}

static void set(Environment *environment, const char *name, const char *value)
{
    Buffer setting = {0};
    buffer_print(&setting, "%s=%s", name, value);
    change(environment, buffer_text(&setting));
    buffer_release(&setting);
}

static void prepare_environment(Environment *environment, const Launch *launch, const Scratch *home)
{
    static const char *const INHERITED[] = {
        "PATH", "TERMINFO", "TERMINFO_DIRS", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LD_LIBRARY_PATH",
        "TZ"};
    for (size_t i = 0; i < COUNT_OF(INHERITED); i++) {
        const char *const value = getenv(INHERITED[i]);
        if (value != NULL) {
            set(environment, INHERITED[i], value);
        }
    }
    const Scratch config = scratch_at(home, "config");
    const Scratch data = scratch_at(home, "data");
    set(environment, "HOME", home->path);
    set(environment, "XDG_CONFIG_HOME", config.path);
    set(environment, "XDG_DATA_HOME", data.path);
    set(environment, "LOGNAME", "tester");
    set(environment, "USER", "tester");
    set(environment, "LANG", "C.UTF-8");
    set(environment, "TERM", "xterm-256color");
    if (launch->remote) {
        set(environment, "SSH_CONNECTION", "127.0.0.1 50000 127.0.0.1 22");
    }
    for (size_t i = 0; i < LAUNCH_WORDS_MAX && launch->environment[i] != NULL; i++) {
        change(environment, launch->environment[i]);
    }
}

/* Ignored and blocked signals survive exec, and whatever runs the tests may have left some. */
static void reset_signals(bool ignores_hang_up)
{
    static const int SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        (void)signal(SIGNALS[i], SIG_DFL);
    }
    (void)signal(SIGHUP, ignores_hang_up ? SIG_IGN : SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

void launch_execute(const Launch *launch, const Scratch *home)
{
    const char *const program = launch->program != NULL ? launch->program : TEST_PROGRAM;
    char *words[LAUNCH_WORDS_MAX + 2] = {memory_copy_text(program)};
    for (size_t i = 0; i < LAUNCH_WORDS_MAX; i++) {
        words[i + 1] = memory_copy_text(launch->arguments[i]);
    }
    Environment environment = {0};
    prepare_environment(&environment, launch, home);
    reset_signals(launch->ignores_hang_up);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (chdir(home->path) == 0 && (geteuid() != 0 || setuid(launch->user) == 0)) {
        execve(program, words, environment.variables);
    }
    perror(program);
    _exit(STATUS_NOT_RUN);
}

int launch_status(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status)
                                  : LAUNCH_SIGNALLED + WTERMSIG(wait_status);
}
