/* Any text gives progress whose goals are safe as file names, and that can be written and read. */
#include "store/results/progress.h"

#include <string.h>

#include "support/fuzz.h"

static void try_progress(const char *text)
{
    Progress progress = {0};
    Error error = {0};
    if (progress_parse(&progress, text, &error) != ENTRY_FILE_SOUND) {
        fuzz_require_cause(&error);
    }
    for (size_t i = 0; i < progress.count; i++) {
        const char *const goal = progress.items[i].goal.text;
        fuzz_require_harmless(goal);
        fuzz_require(strchr(goal, '/') == NULL, "a goal names no other folder");
    }

    Progress again = {0};
    Buffer first = {0};
    Buffer second = {0};
    progress_write(&progress, &first);
    fuzz_require(progress_parse(&again, buffer_text(&first), &error) == ENTRY_FILE_SOUND,
                 "written progress is sound");
    progress_write(&again, &second);
    fuzz_require_same(&first, &second, "written progress reads as the same progress");
    progress_release(&again);
    progress_release(&progress);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_progress);
}
