/* Any text gives a save or a cause; and a save can be written, and put in a database twice. */
#include "store/results/save.h"

#include <stdlib.h>

#include "base/memory.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_save);
}
