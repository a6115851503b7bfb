/* Any text is no recovery copy, or has a path on its first line and a level under that. */
#include "store/levels/recovery.h"

#include <string.h>

#include "support/fuzz.h"

static void try_copy(const char *text)
{
    Recovery recovery;
    if (recovery_parse(text, &recovery)) {
        const char *const end = recovery.path.start + recovery.path.length;
        fuzz_require(recovery.path.start > text && end == strchr(text, '\n'),
                     "the path ends the first line");
        fuzz_require(recovery.level == end + 1, "the level is all the rest");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_copy);
}
