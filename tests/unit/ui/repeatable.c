/* Takes the place of the clock and of background jobs, so that the same input always takes the
 * screens the same way. A job's work is done in this process, where a sanitizer can be heard. */
#include <stdlib.h>

#include "base/job.h"
#include "base/memory.h"
#include "support/home.h"

enum {
    LOOKS_MAX = 40
};

struct Job {
    Buffer result;
    int looks_left; /* calls of job_wait, before it admits to being finished */
};

Timestamp calendar_now(void)
{
    return HOME_NOW;
}

uint64_t calendar_unique(void)
{
    static int64_t calls;
    return hash_integer(HASH_START, calls++);
}

Job *job_start(JobWork *work, const void *context)
{
    Job *const job = memory_zeroed(1, sizeof *job);
    work(context, &job->result);
    job->looks_left = (int)(calendar_unique() % LOOKS_MAX);
    return job;
}

bool job_wait(Job *job, int milliseconds)
{
    job->looks_left -= 1 + milliseconds;
    return job->looks_left < 0;
}

const Buffer *job_result(const Job *job, Error *error)
{
    *error = (Error){0};
    return &job->result;
}

void job_destroy(Job *job)
{
    if (job != NULL) {
        buffer_release(&job->result);
        free(job);
    }
}
