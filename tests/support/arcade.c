#include "support/arcade.h"

#include <check.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCRIPT TEST_DATA "/../support/arcade.sh"

enum {
    STATUS_SKIPPED = 77 /* to Automake */
};

typedef struct {
    char text[1024];
} ShellCommand;

static pid_t run_script(const char *first, const char *second, int input, int output)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        execl(SCRIPT, SCRIPT, first, second, (char *)NULL);
        perror(SCRIPT);
        _exit(EXIT_FAILURE);
    }
    return child;
}

void arcade_require(void)
{
    int status = 0;
    waitpid(run_script("--check", NULL, STDIN_FILENO, STDOUT_FILENO), &status, 0);
    if (status != 0) {
        exit(STATUS_SKIPPED);
    }
}

Arcade arcade_start(void)
{
    Arcade arcade = {.folder = scratch_create(), .destination = ARCADE_CLUB};
    int input[2];
    int output[2];
    ck_assert_int_eq(pipe(input), 0);
    ck_assert_int_eq(pipe(output), 0);
    arcade.tether = input[1];
    fcntl(arcade.tether, F_SETFD, FD_CLOEXEC);
    arcade.process = run_script(arcade.folder.path, TEST_PROGRAM, input[0], output[1]);
    close(input[0]);
    close(output[1]);
    char word[80] = "";
    ck_assert_int_gt(read(output[0], word, sizeof word - 1), 0);
    ck_assert_str_eq(word, "ready\n");
    close(output[0]);
    return arcade;
}

void arcade_stop(Arcade *arcade)
{
    close(arcade->tether);
    waitpid(arcade->process, NULL, 0);
    scratch_remove(&arcade->folder);
}

/* A terminal that answers would seem stalled, and pause, while the test turns to another. */
Pty *arcade_open(const Arcade *arcade, const char *user, const char *command)
{
    const Scratch runner = scratch_at(&arcade->folder, "run-as");
    return pty_start(
        (Launch){.silent = true, .program = runner.path, .arguments = {user, command}});
}

Capture arcade_run(const Arcade *arcade, const char *user, const char *command)
{
    const Scratch runner = scratch_at(&arcade->folder, "run-as");
    return capture_run((Launch){.program = runner.path, .arguments = {user, command}});
}

void arcade_expect(const Arcade *arcade, const char *user, const char *command, int status,
                   const char *part)
{
    const Scratch runner = scratch_at(&arcade->folder, "run-as");
    capture_expect_status(status, part,
                          (Launch){.program = runner.path, .arguments = {user, command}});
}

static ShellCommand ssh(const Arcade *arcade, int key, const char *options, const char *command)
{
    ShellCommand words;
    char identity[40] = "-oPubkeyAuthentication=no";
    if (key != ARCADE_NO_KEY) {
        snprintf(identity, sizeof identity, "-i/run/arcade/key-%d", key);
    }
    snprintf(words.text, sizeof words.text, command != NULL ? "ssh %s %s %s '%s'" : "ssh %s %s %s",
             identity, options, arcade->destination, command);
    return words;
}

Pty *arcade_connect(const Arcade *arcade, int key, const char *command)
{
    return arcade_open(arcade, "root", ssh(arcade, key, "-t", command).text);
}

Capture arcade_ask(const Arcade *arcade, int key, const char *command)
{
    return arcade_run(arcade, "root", ssh(arcade, key, "-T", command).text);
}

Pty *arcade_enter(const Arcade *arcade, int key, const char *command, const char *name)
{
    Pty *const pty = arcade_connect(arcade, key, command);
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    return pty;
}

void arcade_assert_confined(const Arcade *arcade)
{
    static const struct {
        const char *options;
        const char *command;
        int status;
        const char *answer;
    } TRIES[] = {
        {"", "touch /tmp/made", 2, "no game or command 'touch'"},
        {"", "scores; touch /tmp/made", 2, "no game or command 'scores;'"},
        {"", "scores $(touch /tmp/made)", 2, "there is no game"},
        {"", "admin ban Ann", 2, "not for guests"},
        {"", "print /etc/passwd", 2, "not for guests"},
        {"", "export /tmp/made", 2, "opens no files"},
        {"-W localhost:22", NULL, 255, "forwarding failed"},
        {"-R 2345:localhost:22 -oExitOnForwardFailure=yes", "who", 255, "forwarding failed"},
        {"-oSetEnv=SSH_ORIGINAL_COMMAND=who", NULL, 1, "needs a terminal"},
    };
    for (size_t i = 0; i < sizeof TRIES / sizeof *TRIES; i++) {
        arcade_expect(arcade, "root", ssh(arcade, 1, TRIES[i].options, TRIES[i].command).text,
                      TRIES[i].status, TRIES[i].answer);
    }
    Capture files = arcade_run(arcade, "root", ssh(arcade, 1, "-s", "sftp").text);
    ck_assert_int_ne(files.status, 0);
    capture_release(&files);
    ck_assert(!scratch_has(&arcade->folder, "tmp/made"));
}

/* A connection that has been greeted and says nothing is a guest at the question of the host's key.
 */
void arcade_assert_roomy(const Arcade *arcade, int port)
{
    char script[3 * sizeof(ShellCommand)];
    snprintf(script, sizeof script,
             "for i in $(seq 110); do exec {idle}</dev/tcp/127.0.0.1/%d; read -r _ <&$idle; done\n"
             "for i in $(seq 10); do timeout 60 %s & idlers+=($!); done\n"
             "for i in $(seq 30); do %s & done | grep -c 'This is a swerve arcade'\n"
             "for idler in ${idlers[@]}; do wait $idler; [ $? = 255 ] || exit 1; done\n",
             port, ssh(arcade, 1, "-N", NULL).text, ssh(arcade, 1, "-T", "help").text);
    scratch_write(&arcade->folder, "crowd", script);
    arcade_expect(arcade, "root", "bash /run/arcade/crowd 2>/dev/null", 0, "30\n");
}
