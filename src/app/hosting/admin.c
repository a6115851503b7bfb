#include "app/hosting/admin.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/arguments.h"
#include "app/hosting/tasks.h"
#include "base/memory.h"
#include "hosting/site.h"
#include "store/levels/pack_library.h"

typedef struct {
    const char *name;
    const char *operands; /* as the help shows them */
    int least;
    int most;
    AdminTask *run;
    const char *help;
    bool only_reads;
} TaskSpec;

static const TaskSpec TASKS[] = {
    {"list", "", 0, 0, task_list, "list every player, and who is here", true},
    {"say", "TEXT", 1, INT_MAX, task_say, "show it to all who are here", false},
    {"kick", "NAME", 1, 1, task_kick, "end a player's games; they can come back", false},
    {"ban", "NAME", 1, 1, task_ban, "end them, and turn away the name and its keys", false},
    {"unban", "NAME", 1, 1, task_unban, "let them in again", false},
    {"rename", "NAME NEW", 2, 2, task_rename, "change a player's name", false},
    {"release", "NAME", 1, 1, task_release, "free a name whose keys are lost", false},
    {"remove", "NAME", 1, 1, task_remove, "take a player's scores out of the tables", false},
    {"prune", "DAYS", 1, 1, task_prune, "forget guests who have been away so long", false},
    {"levels", "", 0, 0, task_levels, "list the published levels, with their numbers", true},
    {"unpublish", "NUMBER", 1, 1, task_unpublish, "take one off that list", false},
    {"verify", "", 0, 0, task_verify, "run every score's replay, and check arcade.conf", true},
    {"backup", "FILE", 1, 1, task_backup, "write the whole arcade to one file", true},
    {"restore", "FILE", 1, 1, task_restore, "put such a file in the arcade's place", false},
};

/* Follows a complaint, whose status it passes on. */
static ExitStatus list_tasks(ExitStatus status)
{
    for (const TaskSpec *task = TASKS; task < TASKS + COUNT_OF(TASKS); task++) {
        char usage[32];
        text_format(usage, sizeof usage, "%s %s", task->name, task->operands);
        fprintf(stderr, "  %-17s%s\n", usage, task->help);
    }
    return status;
}

static const TaskSpec *find_task(const char *name)
{
    for (const TaskSpec *task = TASKS; task < TASKS + COUNT_OF(TASKS); task++) {
        if (text_matches(name, task->name)) {
            return task;
        }
    }
    return NULL;
}

static ExitStatus check_operands(const TaskSpec *task, char *const *operands, int count)
{
    if (count > task->most) {
        return complain(
            EXIT_WRONG_CALL, "unexpected '%.40s'%s", operands[task->most],
            strstr(task->operands, "NAME") != NULL ? "; put a name with spaces in quotes" : "");
    }
    bool is_given = count >= task->least;
    for (int i = 0; i < task->least && is_given; i++) {
        is_given = player_fold(operands[i]).text[0] != '\0';
    }
    return is_given ? EXIT_FINE
                    : complain(EXIT_WRONG_CALL, "admin %s needs %s", task->name, task->operands);
}

static ExitStatus find_arcade(Options *options)
{
    Error error;
    options->found_shared = site_find_shared(&error);
    options->values[OPTION_SCORES_DIR] = options->found_shared;
    return error.cause[0] == '\0' ? EXIT_FINE : complain(EXIT_FAULT, "%s", error.cause);
}

/* For a user who has no arcade yet, a backup becomes the one that `swerve host` will serve. */
static ExitStatus make_room_to_restore(Options *options)
{
    const char *const shared = options->values[OPTION_SCORES_DIR];
    char *const served = server_last_shared();
    const bool has_none = served == NULL && geteuid() != 0 && options->found_shared == NULL;
    free(served);
    if (!has_none && shared != NULL && access(shared, F_OK) == 0) {
        return EXIT_FINE;
    }
    /* The task checks it too, but no folder is to be made for a file that is no backup. */
    int results = 0;
    Error error;
    if (!backup_check(options->operands[1], &results, &error)) {
        return complain_of(options->operands[1], &error);
    }
    const bool is_evening = has_none && backup_holds(options->operands[1], SERVER_KEY_NAME);
    if (shared != NULL && !is_evening) {
        return folder_create_shared(shared, &error) ? EXIT_FINE : complain_of(shared, &error);
    }
    if (geteuid() == 0) {
        return complain(EXIT_FAULT, "there is no arcade yet: run 'swerve host --install' first");
    }
    options->found_shared = server_prepare_folders(shared, &error);
    options->values[OPTION_SCORES_DIR] = options->found_shared;
    return options->found_shared != NULL ? EXIT_FINE : complain(EXIT_FAULT, "%s", error.cause);
}

ExitStatus admin_prepare(Options *options)
{
    if (options->operand_count == 0) {
        return list_tasks(complain(EXIT_WRONG_CALL, "admin needs a TASK:"));
    }
    const TaskSpec *const task = find_task(options->operands[0]);
    if (task == NULL) {
        return list_tasks(
            complain(EXIT_WRONG_CALL, "admin has no task '%.40s', only:", options->operands[0]));
    }
    ExitStatus status = check_operands(task, options->operands + 1, options->operand_count - 1);
    if (status == EXIT_FINE && !options_has(options, OPTION_SCORES_DIR)) {
        status = find_arcade(options);
    }
    if (status == EXIT_FINE && task->run == task_restore) {
        status = make_room_to_restore(options);
    }
    if (options->found_shared != NULL) {
        complain(EXIT_FINE, "the arcade is in %s", options->found_shared);
    }
    const char *const shared = options->values[OPTION_SCORES_DIR];
    status = status == EXIT_FINE ? argument_check_shared(options) : status;
    if (status == EXIT_FINE && shared != NULL && !task->only_reads && access(shared, W_OK) != 0) {
        return complain(EXIT_FAULT, SITE_NOT_YOURS, shared);
    }
    return status;
}

/* Every task tells of a fault in the rules or the packs, but only verify fails for it. */
static void check_rules(const TaskCall *call)
{
    Notices *const notices = store_notices(call->store);
    const HostRules rules = host_rules_load(call->shared, notices);
    PackLibrary library = pack_library_open(call->options->pack->game, call->shared, true);
    for (const ClubEvent *event = rules.events; event < rules.events + rules.event_count; event++) {
        if (pack_library_find(&library, event->pack) < 0) {
            notices_add(notices,
                        HOST_RULES_NAME ": the event's pack '%s' is not in %s/" PACK_FOLDER,
                        event->pack, call->shared);
        }
    }
    for (int i = 0; i < library.count; i++) {
        const LibraryEntry *const entry = pack_library_read(&library, i);
        if (entry->pack == NULL) {
            notices_add(notices, "%s:%d: %s", entry->path, entry->problem.line,
                        entry->problem.cause);
        }
    }
    pack_library_release(&library);
}

ExitStatus run_admin(const Options *options, Store *store)
{
    const TaskCall call = {options,
                           store,
                           store_scoreboard(store).database,
                           store_shared_folder(store),
                           options->operands + 1,
                           options->operand_count - 1};
    if (!options_has(options, OPTION_SCORES_DIR)) {
        if (accounts_count_guests(call.tables) == 0 && access(call.shared, F_OK) != 0) {
            return complain(EXIT_FAULT, "no arcade was found: give its folder with --scores-dir");
        }
        complain(EXIT_FINE, "the arcade is in %s", database_path(call.tables));
    }
    check_rules(&call);
    return find_task(options->operands[0])->run(&call);
}
