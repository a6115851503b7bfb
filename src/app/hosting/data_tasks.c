#include "app/hosting/tasks.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/ask.h"
#include "arcade/visitors.h"
#include "base/memory.h"
#include "hosting/site.h"
#include "play/referee.h"
#include "store/file.h"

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

ExitStatus task_verify(const TaskCall *call)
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
    return failures > 0 || store_notices(call->store)->count > 0 ? EXIT_FAULT : EXIT_FINE;
}

static bool is_in_folder(const char *path, const char *folder)
{
    char *const holder = folder_of(path);
    const bool is_inside = folder_is_same(holder, folder);
    free(holder);
    return is_inside;
}

/* A club's host may write in its shared folder, but not in the kiosk's home. */
static ExitStatus fail(const char *verb, const Error *error)
{
    const bool wants_root = geteuid() != 0 && strstr(error->cause, "settings: permission") != NULL;
    return complain(EXIT_FAULT, "cannot %s: %s%s", verb, error->cause,
                    wants_root ? "; use sudo" : "");
}

ExitStatus task_backup(const TaskCall *call)
{
    const char *const path = call->operands[0];
    struct stat status;
    Error error;
    int results = 0;
    if (strcmp(path, "-") == 0) {
        return complain(EXIT_WRONG_CALL, "a backup goes to a file, not to standard output");
    }
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode)) {
            file_refuse_kind(status.st_mode, &error);
            return complain_of(path, &error);
        }
        if (is_in_folder(path, call->shared)) {
            return complain(EXIT_FAULT, "%s: no file in the arcade's own folder is replaced", path);
        }
        if (!ask(call->options, "%s is there already, with %lld bytes. Replace it?", path,
                 (long long)status.st_size)) {
            return ask_in_vain();
        }
    }
    BackupFile files[SITE_FILE_COUNT];
    const bool is_saved =
        backup_write(call->tables, site_list_files(call->shared, files), path, &error) &&
        backup_check(path, &results, &error);
    site_release_files(files);
    if (is_saved) {
        printf("backed up the arcade, with %d result%s\n", results, text_plural(results));
    }
    return is_saved ? EXIT_FINE : fail("back up", &error);
}

ExitStatus task_restore(const TaskCall *call)
{
    const char *const path = call->operands[0];
    Error error;
    int results = 0;
    if (!backup_check(path, &results, &error)) {
        return complain_of(path, &error);
    }
    const int present = results_count(call->tables);
    const Ids players = accounts_list(call->tables);
    free(players.items);
    if ((present > 0 || players.count > 0) &&
        !ask(call->options,
             "The arcade has %zu player%s and %d result%s. Replace them, for good, with a backup "
             "of %d result%s?",
             players.count, text_plural((int64_t)players.count), present, text_plural(present),
             results, text_plural(results))) {
        return ask_in_vain();
    }
    BackupFile files[SITE_FILE_COUNT];
    visitors_dismiss(call->shared, "the host is restoring a backup; come back in a moment");
    const bool is_restored =
        backup_restore(call->tables, site_list_files(call->shared, files), path, &error);
    for (int i = 0; i < SITE_FILE_COUNT && is_restored; i++) {
        if (files[i].path == NULL && backup_holds(path, files[i].name)) {
            complain(EXIT_FINE, "the backup's '%s' is left out: this arcade has no place for it",
                     files[i].name);
        }
    }
    site_release_files(files);
    if (is_restored) {
        printf("restored the arcade, with %d result%s\n", results, text_plural(results));
    }
    return is_restored ? EXIT_FINE : fail("restore", &error);
}
