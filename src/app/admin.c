#include "app/admin.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/arguments.h"
#include "arcade/visitors.h"
#include "base/lines.h"
#include "base/memory.h"
#include "store/accounts/names.h"
#include "store/folder.h"

typedef struct {
    Store *store;
    const char *shared;
    const char *guests; /* the folder of this user's kiosk */
    const char *operand;
} AdminCall;

typedef struct {
    const char *name;
    const char *operand; /* what it is called; NULL if there is none */
    ExitStatus (*run)(const AdminCall *call);
    const char *help;
} AdminTask;

static const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* The store goes on after a failure, and leaves a notice of it. */
static ExitStatus status_of(const AdminCall *call)
{
    return store_notices(call->store)->count > 0 ? EXIT_FAULT : EXIT_FINE;
}

static bool check_score(Store *store, const Score *score, Error *error)
{
    Buffer text = {0};
    Replay replay;
    const bool is_true = store_score_replay(store, score, &text, error) &&
                         verdict_open_replay(score, buffer_text(&text), &replay, error);
    if (is_true) {
        replay_release(&replay);
    }
    buffer_release(&text);
    return is_true;
}

static void print_failure(const Score *score, const Error *error)
{
    printf("%s: %s %s, ", score->player.text, score->game, score->mode);
    if (score->kind == CONTEST_CAMPAIGN) {
        printf("level %d, ", score->level);
    }
    if (score->merit.score > 0) {
        printf("score %d", score->merit.score);
    } else {
        printf("%d star%s, length %.1f", score->merit.stars, plural(score->merit.stars),
               score->merit.length / 10.0);
    }
    printf(": %s (%016" PRIx64 ".replay)\n", error->cause, score->replay);
}

static ExitStatus verify(const AdminCall *call)
{
    host_rules_load(call->shared, store_notices(call->store));
    const Scores *const read = store_scores(call->store);
    Scores scores = {0};
    scores_add(&scores, read->items, read->count);
    int failures = 0;
    for (size_t i = 0; i < scores.count; i++) {
        const Score *const score = &scores.items[i];
        Error error;
        /* An entry that was bettered meanwhile has lost its replay, and that is no fault. */
        if (!check_score(call->store, score, &error) &&
            scores_hold(store_scores(call->store), score)) {
            print_failure(score, &error);
            failures++;
        }
    }
    printf("%zu score%s checked, %d failed\n", scores.count, plural((int)scores.count), failures);
    scores_release(&scores);
    return failures > 0 ? EXIT_FAULT : status_of(call);
}

static ExitStatus remove_scores(const AdminCall *call)
{
    const int count = store_remove_scores(call->store, call->operand);
    if (count == 0) {
        return complain(EXIT_FAULT, "%s has no scores", call->operand);
    }
    if (status_of(call) == EXIT_FINE) {
        printf("removed %d score%s of %s\n", count, plural(count), call->operand);
    }
    return status_of(call);
}

/* Whether the name has an owner, a guest's files or a score, or is in use now. */
static bool is_known(const AdminCall *call)
{
    const PlayerName name = player_name(call->operand, strlen(call->operand));
    const GuestSearch search = guests_find(call->guests, &name);
    free(search.folder);
    Account account;
    Error error;
    bool is_found =
        names_look_up(call->shared, name.text, &account, &error) != NAME_FREE || search.exists;
    account_release(&account);
    const Scores *const scores = store_scores(call->store);
    for (size_t i = 0; i < scores->count && !is_found; i++) {
        is_found = player_is_same(scores->items[i].player.text, name.text);
    }
    Visitors visitors = visitors_of(call->shared);
    for (int i = 0; i < visitors.count && !is_found; i++) {
        is_found = player_is_same(visitors.items[i].name.text, name.text);
    }
    visitors_release(&visitors);
    return is_found;
}

static ExitStatus ban(const AdminCall *call)
{
    Error error;
    if (!names_set_banned(call->shared, call->operand, true, &error)) {
        return complain_of(call->shared, &error);
    }
    printf("banned %s%s\n", call->operand,
           is_known(call) ? "" : ", but that name has never been seen here, or was pruned");
    return EXIT_FINE;
}

static ExitStatus unban(const AdminCall *call)
{
    Error error;
    if (!names_is_banned(call->shared, call->operand)) {
        return complain(EXIT_FAULT, "%s is not banned", call->operand);
    }
    if (!names_set_banned(call->shared, call->operand, false, &error)) {
        return complain_of(call->shared, &error);
    }
    printf("unbanned %s\n", call->operand);
    return EXIT_FINE;
}

static ExitStatus release(const AdminCall *call)
{
    Account account;
    Error error;
    const NameState state = names_look_up(call->shared, call->operand, &account, &error);
    account_release(&account);
    if (state == NAME_FREE) {
        return complain(EXIT_FAULT, "no key owns %s", call->operand);
    }
    if (!names_release(call->shared, call->operand, &error)) {
        return complain_of(call->shared, &error);
    }
    printf("released %s, for the next key that gives that name\n", call->operand);
    return EXIT_FINE;
}

static ExitStatus prune(const AdminCall *call)
{
    Line line = line_of(call->operand);
    int days = 0;
    Error error;
    if (!line_int(&line, "DAYS", 0, HOST_DAYS_MAX, &days, &error) || !line_finish(&line, &error)) {
        return complain(EXIT_WRONG_CALL, "%s", error.cause);
    }
    struct stat status;
    if (stat(call->guests, &status) != 0) {
        complain(EXIT_FINE, "%s has no guests: run this as the kiosk's user", call->guests);
    }
    const int count = guests_forget(call->guests, call->shared, days, store_notices(call->store));
    printf("forgot %d guest%s\n", count, plural(count));
    return status_of(call);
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

static ExitStatus run_task(const AdminTask *task, const Options *options, AdminCall call)
{
    const char *const given = options->operand_count > 1 ? options->operands[1] : "";
    const PlayerName operand = player_name(given, strlen(given));
    if (task->operand == NULL && options->operand_count > 1) {
        return complain(EXIT_WRONG_CALL, "unexpected '%.40s'", given);
    }
    if (task->operand != NULL && player_fold(operand.text).text[0] == '\0') {
        return complain(EXIT_WRONG_CALL, "admin %s needs %s", task->name, task->operand);
    }
    if (call.guests == NULL) {
        return complain(EXIT_FAULT, "there is no home folder");
    }
    if (argument_check_shared(options) != EXIT_FINE) {
        return EXIT_FAULT;
    }
    call.operand = operand.text;
    const ExitStatus result = task->run(&call);
    /* Every task tells of a fault in the rules, but only verify fails for it. */
    host_rules_load(call.shared, store_notices(call.store));
    return result;
}

ExitStatus run_admin(const Options *options, Store *store)
{
    if (options->operand_count == 0) {
        return list_tasks(complain(EXIT_WRONG_CALL, "admin needs a TASK:"));
    }
    for (const AdminTask *task = TASKS; task < TASKS + COUNT_OF(TASKS); task++) {
        if (text_matches(options->operands[0], task->name)) {
            char *const data = folder_for_data();
            Identity kiosk = identity_guest(options->values[OPTION_SCORES_DIR], data, NULL);
            const ExitStatus status =
                run_task(task, options, (AdminCall){store, kiosk.shared, kiosk.guests, NULL});
            identity_release(&kiosk);
            free(data);
            return status;
        }
    }
    return list_tasks(
        complain(EXIT_WRONG_CALL, "admin has no task '%.40s', only:", options->operands[0]));
}
