#include "base/job.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/suite.h"

enum {
    MANY_BYTES = 300000 /* more than a pipe holds */
};

static void repeat_byte(const void *byte, Buffer *result)
{
    for (int i = 0; i < MANY_BYTES; i++) {
        buffer_append(result, byte, 1);
    }
}

static void never_end(const void *context, Buffer *result)
{
    (void)context;
    (void)result;
    for (;;) {
        pause();
    }
}

static void die(const void *context, Buffer *result)
{
    (void)context;
    (void)result;
    raise(SIGTERM);
}

static Job *finished(JobWork *work, const void *context)
{
    Job *const job = job_start(work, context);
    while (!job_wait(job, JOB_BRIEF_MS)) {
    }
    return job;
}

START_TEST(a_long_result_of_any_bytes_arrives_whole)
{
    Error error;
    Job *const job = finished(repeat_byte, "");
    const Buffer *const result = job_result(job, &error);
    ck_assert_uint_eq(result->length, MANY_BYTES);
    ck_assert_int_eq(result->bytes[MANY_BYTES - 1], 0);
    job_destroy(job);
}
END_TEST

START_TEST(a_job_that_is_called_off_leaves_no_process)
{
    Job *const job = job_start(never_end, NULL);
    ck_assert(!job_wait(job, 0));
    job_destroy(job);
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}
END_TEST

START_TEST(work_that_dies_has_failed)
{
    Error error;
    Job *const job = finished(die, NULL);
    ck_assert_ptr_null(job_result(job, &error));
    ck_assert_str_eq(error.cause, "the work was cut short");
    job_destroy(job);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_long_result_of_any_bytes_arrives_whole);
    tcase_add_test(tests, a_job_that_is_called_off_leaves_no_process);
    tcase_add_test(tests, work_that_dies_has_failed);
}
