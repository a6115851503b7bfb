/* Any text gives a save or a cause; and a save can be written, and put in a database twice. The
 * same goes for an export, which has the same lines in it. */
#include "store/results/save.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/transfer/export_file.h"
#include "store/transfer/transfer.h"
#include "support/fuzz.h"

static void try_applying(const Save *save)
{
    Notices notices = {0};
    Error error = {.cause = "in memory"};
    Database *const database = database_open(NULL, false, &notices);
    database_use_memory(database, &error);
    fuzz_require(database_begin(database, &error), "a database in memory can be written");
    save_apply(save, database, HOME_OWNER, 2);
    const int64_t results = database_integer(database, "SELECT count(*) FROM results", NULL);
    save_apply(save, database, HOME_OWNER, 2);
    fuzz_require(database_integer(database, "SELECT count(*) + 1 FROM results", NULL) ==
                     results + 1,
                 "twice is the same as once, and no statement fails");
    database_rollback(database);
    database_close(database);
}

static void try_save(const char *text)
{
    char *const copy = memory_copy_text(text);
    Save save;
    Error error = {0};
    if (save_read(&save, copy, &error)) {
        Buffer written = {0};
        Save again;
        fuzz_require_harmless(save.name.text);
        save_write(&save, &written);
        fuzz_require(save_read(&again, written.bytes, &error), "a written save is sound");
        buffer_release(&written);
        try_applying(&save);
    } else {
        fuzz_require_cause(&error);
    }
    free(copy);
}

static bool check_cargo(void *written, const Cargo *cargo, Error *error)
{
    (void)error;
    fuzz_require_harmless(cargo->name);
    fuzz_require_harmless(cargo->result.name.text);
    fuzz_require(cargo->name[0] != '.' && strchr(cargo->name, '/') == NULL,
                 "a file stays in its folder");
    export_file_add(written, cargo);
    return true;
}

static void try_importing(const char *text)
{
    char folder[] = "export-XXXXXX";
    fuzz_require(mkdtemp(folder) != NULL, "a folder can be made");
    char *const home = folder_absolute(folder);
    setenv("XDG_DATA_HOME", home, 1);
    Store *const store = store_open(&(StoreOptions){.name = "ada"});
    TransferCount count;
    Error error = {.cause = "in memory"};
    database_use_memory(store_identity(store)->home, &error);
    for (int i = 0; i < 2; i++) {
        transfer_import(store, text, &count, &error);
        fuzz_require(count.results >= 0, "no statement fails");
    }
    fuzz_require(count.results == 0 && count.files == 0, "twice is the same as once");
    store_close(store);
    folder_remove(home, &error);
    free(home);
}

/* Nearly every input fails the checksum, so its items are also read without that. */
static void try_export(const char *text)
{
    Buffer written = {0};
    Error error = {0};
    if (!export_file_check(text, &error)) {
        fuzz_require_cause(&error);
    }
    export_file_begin(&written);
    if (export_file_visit(text, check_cargo, &written, &error)) {
        export_file_end(&written);
        fuzz_require(export_file_check(written.bytes, &error), "a written export is sound");
        try_importing(written.bytes);
    }
    buffer_release(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_as_text(data, size, try_export);
    return fuzz_as_text(data, size, try_save);
}
