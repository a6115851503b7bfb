#include "support/capture.h"

#include <check.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ends a program that hangs, which in a session of its own would outlive the test. */
enum {
    PATIENCE_SECONDS = 500
};

static void redirect(int descriptor, const Scratch *folder, const char *name)
{
    const Scratch place = scratch_at(folder, name);
    const int file = open(place.path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0 || dup2(file, descriptor) < 0) {
        abort();
    }
}

Capture capture_run(Launch launch)
{
    const Scratch folder = scratch_create();
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        redirect(STDIN_FILENO, &folder, ".input");
        redirect(STDOUT_FILENO, &folder, ".output");
        redirect(STDERR_FILENO, &folder, ".errors");
        alarm(PATIENCE_SECONDS);
        launch_execute(&launch, launch.home != NULL ? launch.home : &folder);
    }
    ck_assert_int_gt(child, 0);
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    const Capture capture = {launch_status(status), scratch_read(&folder, ".output"),
                             scratch_read(&folder, ".errors")};
    scratch_remove(&folder);
    return capture;
}

void capture_release(Capture *capture)
{
    free(capture->output);
    free(capture->errors);
    *capture = (Capture){0};
}

static bool prints(Launch launch, const char *part, bool must)
{
    Capture run = capture_run(launch);
    const bool is_there = strstr(run.output, part) != NULL;
    ck_assert_msg(run.status == 0, "%s", run.errors);
    ck_assert_msg(is_there || !must, "no '%s' in:\n%.1500s", part, run.output);
    capture_release(&run);
    return is_there;
}

bool capture_prints(Launch launch, const char *part)
{
    return prints(launch, part, false);
}

void capture_expect_status(int status, const char *part, Launch launch)
{
    Capture run = capture_run(launch);
    ck_assert_msg(run.status == status &&
                      (strstr(run.output, part) != NULL || strstr(run.errors, part) != NULL),
                  "expected %d and '%s', but got %d and:\n%.1000s%.1000s", status, part, run.status,
                  run.output, run.errors);
    capture_release(&run);
}

void capture_expect(Launch launch, const char *part)
{
    prints(launch, part, true);
}
