#include "app/admin.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/arguments.h"
#include "base/memory.h"
#include "play/referee.h"
#include "store/calendar_clock.h"

typedef struct {
    Store *store;
    Database *tables;
    const char *operand;
    Buffer said; /* for standard output, once the change has been saved */
} AdminCall;

typedef struct {
    const char *name;
    const char
        *operand; /* what it is called; NULL if there is none. With one, it is a transaction */
    ExitStatus (*run)(AdminCall *call);
    const char *help;
} AdminTask;

static void print_failure(Database *tables, const Result *result, const Error *error)
{
    const Score score = result->score;
    printf("%s: %s, ", accounts_by_id(tables, result->player).name.text,
           contest_title(&result->contest, "").text);
    if (contest_has_stars(&result->contest)) {
        printf("%d star%s, length %.1f", score.stars, text_plural(score.stars),
               score.length / 10.0);
    } else {
        printf("score %d", score.points);
    }
    printf(": %s\n", error->cause);
}

static ExitStatus verify(AdminCall *call)
{
    const Scoreboard board = store_scoreboard(call->store);
    const Ids ids = scoreboard_checkable(board);
    Finding *const findings = memory_zeroed(ids.count + 1, sizeof *findings);
    size_t count = 0;
    size_t failures = 0;
    for (size_t i = 0; i < ids.count; i++) {
        Result result;
        Error error;
        if (!result_find(call->tables, ids.items[i], &result)) {
            continue;
        }
        const bool is_true = referee_check(call->store, &result, &error);
        /* An entry that was bettered or continued meanwhile is no fault. */
        if (!is_true && !scoreboard_is_checkable(board, &result)) {
            continue;
        }
        findings[count++] = (Finding){result.id, is_true ? PROOF_PASSED : PROOF_FAILED};
        if (!is_true) {
            print_failure(call->tables, &result, &error);
            failures++;
        }
    }
    scoreboard_note_findings(board, findings, count);
    printf("%zu score%s checked, %zu failed\n", count, text_plural((int64_t)count), failures);
    free(findings);
    free(ids.items);
    host_rules_load(store_shared_folder(call->store), store_notices(call->store));
    return failures > 0 || store_notices(call->store)->count > 0 ? EXIT_FAULT : EXIT_FINE;
}

static ExitStatus remove_scores(AdminCall *call)
{
    const PlayerId player = accounts_by_name(call->tables, call->operand).id;
    const int count = player != 0 ? results_move_entries(call->tables, player, 0) : 0;
    buffer_print(&call->said, "removed %d score%s of %s\n", count, text_plural(count),
                 call->operand);
    return count > 0 ? EXIT_FINE : complain(EXIT_FAULT, "%s has no scores", call->operand);
}

static ExitStatus ban(AdminCall *call)
{
    const bool is_known = accounts_by_name(call->tables, call->operand).id != 0;
    accounts_set_banned(call->tables, accounts_add(call->tables, call->operand, 0), true);
    buffer_print(&call->said, "banned %s%s\n", call->operand,
                 is_known ? "" : ", but that name has never been seen here");
    return EXIT_FINE;
}

static ExitStatus unban(AdminCall *call)
{
    const Account account = accounts_by_name(call->tables, call->operand);
    accounts_set_banned(call->tables, account.id, false);
    buffer_print(&call->said, "unbanned %s\n", call->operand);
    return account.is_banned ? EXIT_FINE : complain(EXIT_FAULT, "%s is not banned", call->operand);
}

static ExitStatus release(AdminCall *call)
{
    const PlayerId player = accounts_by_name(call->tables, call->operand).id;
    buffer_print(&call->said, "released %s, for the next key that gives that name\n",
                 call->operand);
    return accounts_drop_keys(call->tables, player, NULL) > 0
               ? EXIT_FINE
               : complain(EXIT_FAULT, "no key owns %s", call->operand);
}

static ExitStatus prune(AdminCall *call)
{
    Line line = line_of(call->operand);
    int days = 0;
    Error error;
    if (!line_int(&line, "DAYS", 0, HOST_DAYS_MAX, &days, &error) || !line_finish(&line, &error)) {
        return complain(EXIT_WRONG_CALL, "%s", error.cause);
    }
    const int count =
        accounts_forget_guests(call->tables, calendar_now() - (Timestamp)days * DAY_SECONDS);
    buffer_print(&call->said, "forgot %d guest%s\n", count, text_plural(count));
    return EXIT_FINE;
}

static const AdminTask TASKS[] = {
    {"verify", NULL, verify, "run every score's replay, and check arcade.conf"},
    {"remove", "NAME", remove_scores, "take a player's scores out of the tables"},
    {"ban", "NAME", ban, "turn away a name and its keys"},
    {"unban", "NAME", unban, "let them in again"},
    {"release", "NAME", release, "free a name whose keys are lost"},
    {"prune", "DAYS", prune, "forget guests who have been away so long"},
};

/* Follows a complaint, whose status it passes on. */
static ExitStatus list_tasks(ExitStatus status)
{
    for (const AdminTask *task = TASKS; task < TASKS + COUNT_OF(TASKS); task++) {
        char usage[32];
        text_format(usage, sizeof usage, "%s %s", task->name,
                    task->operand != NULL ? task->operand : "");
        fprintf(stderr, "  %-14s%s\n", usage, task->help);
    }
    return status;
}

static ExitStatus run_in_transaction(const AdminTask *task, AdminCall *call)
{
    const char *const path = database_path(call->tables);
    Error error;
    if (!database_begin(call->tables, &error)) {
        return path != NULL ? complain_of(path, &error) : complain(EXIT_FAULT, "%s", error.cause);
    }
    ExitStatus status = task->run(call);
    if (status != EXIT_FINE) {
        database_rollback(call->tables);
    } else if (database_commit(call->tables, &error)) {
        fputs(buffer_text(&call->said), stdout);
    } else {
        status = complain_of(path, &error);
    }
    buffer_release(&call->said);
    /* Every task tells of a fault in the rules, but only verify fails for it. */
    host_rules_load(store_shared_folder(call->store), store_notices(call->store));
    return status;
}

static ExitStatus run_task(const AdminTask *task, const Options *options, Store *store)
{
    const char *const given = options->operand_count > 1 ? options->operands[1] : "";
    const PlayerName operand = player_name(given, strlen(given));
    if (task->operand == NULL && options->operand_count > 1) {
        return complain(EXIT_WRONG_CALL, "unexpected '%.40s'", given);
    }
    if (task->operand != NULL && player_fold(operand.text).text[0] == '\0') {
        return complain(EXIT_WRONG_CALL, "admin %s needs %s", task->name, task->operand);
    }
    if (argument_check_shared(options) != EXIT_FINE) {
        return EXIT_FAULT;
    }
    AdminCall call = {store, store_scoreboard(store).database, operand.text, {0}};
    return task->operand != NULL ? run_in_transaction(task, &call) : task->run(&call);
}

ExitStatus run_admin(const Options *options, Store *store)
{
    if (options->operand_count == 0) {
        return list_tasks(complain(EXIT_WRONG_CALL, "admin needs a TASK:"));
    }
    for (const AdminTask *task = TASKS; task < TASKS + COUNT_OF(TASKS); task++) {
        if (text_matches(options->operands[0], task->name)) {
            return run_task(task, options, store);
        }
    }
    return list_tasks(
        complain(EXIT_WRONG_CALL, "admin has no task '%.40s', only:", options->operands[0]));
}
