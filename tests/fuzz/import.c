/* Any bytes, as each of the files of earlier releases, are imported without harm; and a second
 * import adds nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/accounts/accounts.h"
#include "store/folder.h"
#include "store/import/old_files.h"
#include "support/fuzz.h"

static void write_files(const char *folder, const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"progress", "high-scores", "names/ann",
                                        "unfinished/a/round"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *const path = folder_join(folder, NAMES[i]);
        char *const above = folder_of(path);
        Error error;
        FILE *const file = folder_create(above, &error) ? fopen(path, "w") : NULL;
        fuzz_require(file != NULL && fwrite(data, 1, size, file) == size && fclose(file) == 0,
                     "the input can be written");
        free(above);
        free(path);
    }
}

/* Returns the number of results, and 1 more to show that no statement has failed. */
static int64_t import_folder(Import *import, const char *folder)
{
    old_tables_import(import, folder);
    old_progress_import(import, folder, HOME_OWNER);
    return database_integer(import->database, "SELECT count(*) + 1 FROM results", NULL);
}

static void try_key(const char *text)
{
    char *const key = accounts_key_proved(text);
    fuzz_require_harmless(key != NULL ? key : "");
    free(key);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char folder[] = "import-XXXXXX";
    fuzz_require(mkdtemp(folder) != NULL, "a folder can be made");
    setenv("XDG_DATA_HOME", "/nonexistent", 1);
    write_files(folder, data, size);

    Notices notices = {0};
    Error error = {.cause = "in memory"};
    Import import = {
        .database = database_open(NULL, false, &notices), .notices = &notices, .origin = FILE_OWN};
    database_use_memory(import.database, &error);
    fuzz_require(database_begin(import.database, &error), "a database in memory can be written");
    const int64_t first = import_folder(&import, folder);
    fuzz_require(first > 0 && import_folder(&import, folder) == first, "twice is the same as once");
    for (const char *notice; (notice = notices_take(&notices)) != NULL;) {
        fuzz_require_harmless(notice);
    }
    database_rollback(import.database);
    database_close(import.database);
    free(import.levels);
    notices_release(&notices);
    folder_remove(folder, &error);
    return fuzz_as_text(data, size, try_key);
}
