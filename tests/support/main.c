/* Runs the tests of one file. A file with no tests fails. */
#include <stdlib.h>
#include <string.h>

#include "support/suite.h"

/* Only a guard against hangs: no test is judged by its speed. */
enum {
    TIMEOUT_SECONDS = 600
};

int main(int argc, char **argv)
{
    const char *const folder = argc > 0 ? strstr(argv[0], "tests/") : NULL;
    setenv("TZ", "UTC0", 1); /* dates in the tests are the same everywhere */
    Suite *const suite = suite_create(folder != NULL ? folder : "swerve");
    TCase *const tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
