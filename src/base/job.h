/* Slow work done in a child process, so that the program goes on answering meanwhile and can call
 * it off at any point. The work sees a copy of memory as it was when the job started. */
#ifndef SWERVE_BASE_JOB_H
#define SWERVE_BASE_JOB_H

#include "base/buffer.h"
#include "base/error.h"

enum {
    JOB_BRIEF_MS = 20 /* a wait that no player notices, and that most work is done within */
};

typedef struct Job Job;

/* Appends its result, which may be any bytes. */
typedef void JobWork(const void *context, Buffer *result);

/* A job that cannot be started is finished at once, and has failed. */
Job *job_start(JobWork *work, const void *context);

/* Waits for up to `milliseconds`, and returns whether the job is finished. */
bool job_wait(Job *job, int milliseconds);

/* What a finished job gave, valid as long as the job; or NULL if it failed. */
const Buffer *job_result(const Job *job, Error *error);

/* Ends any work that is still going on. `job` may be NULL. */
void job_destroy(Job *job);

#endif
