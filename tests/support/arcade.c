#include "support/arcade.h"

#include <check.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCRIPT TEST_DATA "/../support/arcade.sh"

enum {
    STATUS_SKIPPED = 77 /* to Automake */
};

/* The words of a Launch, which point into this. */
typedef struct {
    Scratch config;
    char key[SCRATCH_PATH_SIZE + 32];
} SshWords;

static pid_t run_script(const char *first, const char *second, int output)
{
    const pid_t child = fork();
    if (child == 0) {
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
    waitpid(run_script("--check", NULL, STDOUT_FILENO), &status, 0);
    if (status != 0) {
        exit(STATUS_SKIPPED);
    }
}

Arcade arcade_start(void)
{
    Arcade arcade = {.folder = scratch_create()};
    arcade.shared = scratch_at(&arcade.folder, "var/games/swerve");
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    arcade.server = run_script(arcade.folder.path, TEST_PROGRAM, ends[1]);
    close(ends[1]);
    char word[80] = "";
    ck_assert_int_gt(read(ends[0], word, sizeof word - 1), 0);
    ck_assert_str_eq(word, "ready\n");
    close(ends[0]);
    return arcade;
}

void arcade_stop(Arcade *arcade)
{
    kill(arcade->server, SIGTERM);
    waitpid(arcade->server, NULL, 0);
    scratch_remove(&arcade->folder);
}

static Launch launch_ssh(const Arcade *arcade, int key, const char *terminal, const char *command,
                         SshWords *words)
{
    words->config = scratch_at(&arcade->folder, "ssh_config");
    if (key == ARCADE_NO_KEY) {
        snprintf(words->key, sizeof words->key, "-oPubkeyAuthentication=no");
    } else {
        snprintf(words->key, sizeof words->key, "-i%s/key-%d", arcade->folder.path, key);
    }
    /* A terminal that answers would seem stalled, and pause, while the test turns to another. */
    return (Launch){
        .silent = true,
        .program = "/usr/bin/env",
        .arguments = {"ssh", "-F", words->config.path, words->key, terminal, "arcade", command}};
}

Pty *arcade_connect(const Arcade *arcade, int key, const char *command)
{
    SshWords words;
    return pty_start(launch_ssh(arcade, key, "-t", command, &words));
}

Capture arcade_ask(const Arcade *arcade, int key, const char *command)
{
    SshWords words;
    return capture_run(launch_ssh(arcade, key, "-T", command, &words));
}

Pty *arcade_enter(const Arcade *arcade, int key, const char *command, const char *name)
{
    Pty *const pty = arcade_connect(arcade, key, command);
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    return pty;
}
