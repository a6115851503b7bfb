#include "app/transfer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/file.h"
#include "store/transfer/export_file.h"
#include "store/transfer/transfer.h"

static void print_count(const char *verb, TransferCount count)
{
    printf("%s %d result%s and %d %s\n", verb, count.results, text_plural(count.results),
           count.files, count.files == 1 ? "level or pack" : "levels and packs");
}

/* Even an earlier export is not replaced unasked: it may be all that is left of another machine. */
static bool check_export_path(const Options *options, const char *path, Error *error)
{
    return file_check_writable(path, FILE_NAMED, error) &&
           (options_has(options, OPTION_YES) || !file_holds_other(path, NULL) ||
            error_set(error, 0, "this file is there already; to replace it, add --yes"));
}

ExitStatus run_export(const Options *options, Store *store)
{
    const char *const path = options->operands[0];
    const bool is_piped = strcmp(path, "-") == 0;
    if (is_piped ? isatty(STDOUT_FILENO) : options_has(options, OPTION_KIOSK)) {
        return complain(EXIT_WRONG_CALL, "%s; use 'export - >FILE'",
                        is_piped ? "an export is not for a terminal" : "a kiosk opens no files");
    }
    Error error;
    if (!check_export_path(options, path, &error)) {
        return complain_of(path, &error);
    }
    Buffer text = {0};
    TransferCount count;
    ExitStatus status = EXIT_FINE;
    if (!transfer_export(store, getenv("SSH_USER_AUTH"), &text, &count, &error)) {
        status = complain(EXIT_FAULT, "cannot export: %s", error.cause);
    } else if (!file_write(path, FILE_NAMED, text.bytes, &error)) {
        status = complain_of(path, &error);
    } else if (!is_piped) {
        print_count("exported", count);
    }
    buffer_release(&text);
    return status;
}

ExitStatus run_import(const Options *options, Store *store)
{
    const char *const path = options->operands[0];
    Buffer text = {0};
    TransferCount count;
    Error error;
    ExitStatus status = EXIT_FINE;
    if (file_read(path, FILE_NAMED, EXPORT_TEXT_MAX, &text, &error) != FILE_READ ||
        !export_file_check(buffer_text(&text), &error)) {
        status = complain_of(path, &error);
    } else if (!transfer_import(store, text.bytes, &count, &error)) {
        status = complain(EXIT_FAULT, "cannot import: %s", error.cause);
    } else {
        print_count("added", count);
        if (options_has(options, OPTION_SCORES_DIR) && count.results > 0) {
            puts("They count as your progress. Shared tables rank only what is played there.");
        }
    }
    buffer_release(&text);
    return status;
}
