#include "base/job.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    SIGNAL_LIMIT = 32,
    DESCRIPTOR_LIMIT = 64, /* above any that the program opens */
    NICENESS = 5,
};

struct Job {
    pid_t process; /* 0 once it is finished */
    int pipe;
    Buffer result;
    Error error; /* has a cause only if it has failed */
};

/* The child must not restore the terminal when it is signalled, nor keep that or a lock open. */
static void leave_parent(int kept_descriptor)
{
    for (int number = 1; number < SIGNAL_LIMIT; number++) {
        signal(number, SIG_DFL);
    }
    for (int descriptor = 0; descriptor < DESCRIPTOR_LIMIT; descriptor++) {
        if (descriptor != kept_descriptor) {
            close(descriptor);
        }
    }
    setpriority(PRIO_PROCESS, 0, NICENESS);
}

static _Noreturn void run_child(JobWork *work, const void *context, int pipe)
{
    Buffer result = {0};
    leave_parent(pipe);
    work(context, &result);
    for (size_t sent = 0; sent < result.length;) {
        const ssize_t count = write(pipe, result.bytes + sent, result.length - sent);
        if (count < 0) {
            _exit(EXIT_FAILURE);
        }
        sent += (size_t)count;
    }
    _exit(EXIT_SUCCESS);
}

Job *job_start(JobWork *work, const void *context)
{
    Job *const job = memory_zeroed(1, sizeof *job);
    int ends[2];
    if (pipe(ends) != 0) {
        error_set_errno(&job->error, errno);
        return job;
    }
    const pid_t process = fork();
    if (process == 0) {
        run_child(work, context, ends[1]);
    }
    if (process < 0) {
        error_set_errno(&job->error, errno);
        close(ends[0]);
    } else {
        job->process = process;
        job->pipe = ends[0];
        fcntl(job->pipe, F_SETFD, FD_CLOEXEC);
    }
    close(ends[1]);
    return job;
}

static void finish(Job *job)
{
    int status = 0;
    while (waitpid(job->process, &status, 0) < 0 && errno == EINTR) {
    }
    if (status != 0) {
        error_set(&job->error, 0, "the work was cut short");
    }
    close(job->pipe);
    job->process = 0;
}

bool job_wait(Job *job, int milliseconds)
{
    struct pollfd readable = {.fd = job->pipe, .events = POLLIN};
    while (job->process != 0 && poll(&readable, 1, milliseconds) > 0) {
        char chunk[4096];
        const ssize_t count = read(job->pipe, chunk, sizeof chunk);
        if (count > 0) {
            buffer_append(&job->result, chunk, (size_t)count);
        } else {
            finish(job);
        }
    }
    return job->process == 0;
}

const Buffer *job_result(const Job *job, Error *error)
{
    *error = job->error;
    return job->error.cause[0] != '\0' ? NULL : &job->result;
}

void job_destroy(Job *job)
{
    if (job == NULL) {
        return;
    }
    if (job->process != 0) {
        kill(job->process, SIGKILL);
        finish(job);
    }
    buffer_release(&job->result);
    free(job);
}
