/* swerve: draw a path, and watch an arrow fly it. src/README has the map of the source. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/arguments.h"
#include "app/hosting/admin.h"
#include "app/hosting/gate.h"
#include "app/hosting/host.h"
#include "app/reports.h"
#include "app/scores_report.h"
#include "app/session.h"
#include "app/transfer.h"
#include "base/memory.h"
#include "term/terminal.h"

static ExitStatus run_verb(const Options *options, Store *store, int *signal_number)
{
    /* Playing creates a shared folder. To those who only look, a missing one would seem empty. */
    const Verb verb = options->verb;
    const bool needs_shared =
        verb == VERB_WHO || verb == VERB_WATCH || options_has(options, OPTION_JSON);
    if ((needs_shared || verb == VERB_SCORES || verb == VERB_EXPORT) &&
        argument_check_shared(options) != EXIT_FINE && needs_shared) {
        return EXIT_FAULT;
    }
    switch (verb) {
    case VERB_LEVELS:
        return run_levels(options, store);
    case VERB_PRINT:
        return run_print(options, store);
    case VERB_CHECK:
        return run_check(options, store);
    case VERB_PACK:
        return run_pack(options, store);
    case VERB_WHO:
        return run_who(options);
    case VERB_SCORES:
        return run_scores(options, store);
    case VERB_STATS:
        return run_stats(options, store);
    case VERB_EXPORT:
        return run_export(options, store);
    case VERB_IMPORT:
        return run_import(options, store);
    case VERB_ADMIN:
        return run_admin(options, store);
    default:
        if (options_has(options, OPTION_CODE)) {
            return run_challenge(options);
        }
        return options_has(options, OPTION_VERIFY) ? run_verify(options)
                                                   : session_run(options, store, signal_number);
    }
}

static void show_import(int count)
{
    fprintf(stderr, count > 0 ? "\rswerve: bringing your results across: %d" : "\n", count);
}

static ExitStatus run_with_store(Options *options, int *signal_number)
{
    Store *const store = store_open(&(StoreOptions){
        .name = options->values[OPTION_NAME],
        .scores_folder = options->values[OPTION_SCORES_DIR],
        .is_guest = options_has(options, OPTION_KIOSK),
        .is_host = options->verb == VERB_ADMIN,
        .import_progress = isatty(STDERR_FILENO) ? show_import : NULL,
    });
    ExitStatus status = argument_open_pack(options, store_shared_folder(store));
    status = status == EXIT_FINE ? run_verb(options, store, signal_number) : status;
    store_finish(store);
    for (const char *notice = NULL; (notice = notices_take(store_notices(store))) != NULL;) {
        complain(status, "%s", notice);
    }
    store_close(store);
    pack_file_destroy(options->pack_file);
    return status;
}

static ExitStatus run(Options *options, int *signal_number)
{
    if (options_has(options, OPTION_DOOR)) {
        options->door = door_find(options->values[OPTION_DOOR]);
        if (gate_pass(&options->door) != EXIT_FINE) {
            return EXIT_FAULT;
        }
    }
    if (options_has(options, OPTION_HELP)) {
        options_print_help(options, stdout);
        return EXIT_FINE;
    }
    if (options_has(options, OPTION_VERSION)) {
        puts(PACKAGE_STRING);
        return EXIT_FINE;
    }
    if (options->unheeded.cause[0] != '\0' && !isatty(STDOUT_FILENO)) {
        return complain(EXIT_WRONG_CALL, "%s", options->unheeded.cause);
    }
    if (options_has(options, OPTION_INSTALL) || options_has(options, OPTION_UNINSTALL)) {
        return run_install(options);
    }
    ExitStatus status = options->verb == VERB_HOST    ? host_start(options)
                        : options->verb == VERB_ADMIN ? admin_prepare(options)
                                                      : EXIT_FINE;
    if (options->server != NULL && !isatty(STDOUT_FILENO)) {
        host_wait();
    }
    if (status == EXIT_FINE) {
        status = run_with_store(options, signal_number);
    }
    server_stop(options->server);
    free(options->found_shared);
    return status;
}

int main(int argc, char **argv)
{
    /* Games are often installed setgid. This one writes where it is told to, and so must not be. */
    if (getegid() != getgid() && setregid(getgid(), getgid()) != 0) {
        return (int)complain(EXIT_FAULT, "cannot give up the group: %s", strerror(errno));
    }
    /* A write past `ulimit -f` then fails as on a full disk, and does not end the game. */
    signal(SIGXFSZ, SIG_IGN);
    memory_prepare();
    terminal_choose_locale();
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        return (int)complain(EXIT_WRONG_CALL, "%s; see 'swerve --help'", error.cause);
    }

    int signal_number = 0;
    char *const command = memory_copy_text(getenv("SSH_ORIGINAL_COMMAND"));
    options_heed_guest(&options, command);
    const ExitStatus status = run(&options, &signal_number);
    free(command);
    if (signal_number != 0) {
        /* Dying of the signal is how a shell learns that its script should stop too. */
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return (int)complain(EXIT_FAULT, "standard output: %s", strerror(errno));
    }
    return (int)status;
}
