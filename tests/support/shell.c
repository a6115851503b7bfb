#include "support/shell.h"

#include <check.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Its only job is to interrupt pselect(). */
static void on_child(int number)
{
    (void)number;
}

static void take_terminal(int terminal, int channel)
{
    if (setsid() < 0 || ioctl(terminal, TIOCSCTTY, 0) < 0) {
        abort();
    }
    dup2(terminal, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    dup2(terminal, STDERR_FILENO);
    /* A copy of any master side would keep that terminal from hanging up. */
    for (int descriptor = STDERR_FILENO + 1; descriptor < FD_SETSIZE; descriptor++) {
        if (descriptor != channel) {
            close(descriptor);
        }
    }
}

/* Returns the mask under which SIGCHLD is let in. */
static sigset_t prepare_signals(void)
{
    (void)signal(SIGHUP, SIG_IGN);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGTTOU, SIG_IGN);
    (void)signal(SIGINT, SIG_IGN);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = on_child}, NULL);
    sigset_t mask;
    sigemptyset(&mask);
    sigaddset(&mask, SIGCHLD);
    sigprocmask(SIG_BLOCK, &mask, NULL);
    sigemptyset(&mask);
    return mask;
}

static void report(int channel, Job job)
{
    (void)send(channel, &job, sizeof job, 0);
}

/* Reports each change in the job until the test closes the channel. */
static void watch(int channel, Job job, const sigset_t *mask)
{
    fd_set readable;
    do {
        int status = 0;
        while (waitpid(job.process, &status, WNOHANG | WUNTRACED) > 0) {
            job.state = WIFSTOPPED(status) ? JOB_STOPPED : JOB_ENDED;
            job.status = job.state == JOB_ENDED ? launch_status(status) : 0;
            report(channel, job);
        }
        FD_ZERO(&readable);
        FD_SET(channel, &readable);
    } while (pselect(channel + 1, &readable, NULL, NULL, NULL, mask) < 0);

    if (job.state != JOB_ENDED) {
        kill(-job.process, SIGKILL);
        kill(job.process, SIGKILL);
        waitpid(job.process, NULL, 0);
    }
}

static _Noreturn void run(int terminal, int channel, const Launch *launch, const Scratch *home)
{
    take_terminal(terminal, channel);
    const sigset_t mask = prepare_signals();
    const pid_t process = fork();
    if (process == 0) {
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        report(channel, (Job){.process = getpid(), .state = JOB_RUNNING});
        close(channel);
        launch_execute(launch, home);
    }
    if (process > 0) {
        watch(channel, (Job){.process = process, .state = JOB_RUNNING}, &mask);
    }
    _exit(EXIT_SUCCESS);
}

Shell shell_start(int terminal, const Launch *launch, const Scratch *home)
{
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    Shell shell = {.process = fork(), .channel = ends[0]};
    if (shell.process == 0) {
        run(terminal, ends[1], launch, home);
    }
    ck_assert_int_gt(shell.process, 0);
    close(ends[1]);
    shell_hear(&shell);
    return shell;
}

void shell_hear(Shell *shell)
{
    const ssize_t length = recv(shell->channel, &shell->job, sizeof shell->job, MSG_WAITALL);
    ck_assert_msg(length == (ssize_t)sizeof shell->job, "the stand-in shell has died");
}

void shell_finish(Shell *shell)
{
    shutdown(shell->channel, SHUT_WR);
    waitpid(shell->process, NULL, 0);
    close(shell->channel);
}
