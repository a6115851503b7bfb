/* Whatever the file of talk holds, what is shown of it is bounded, and is only text. */
#include "arcade/talk.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/fuzz.h"

#define SAMPLES_TIME INT64_C(1799080000)

static void try_text(const char *text)
{
    Remarks *const remarks = memory_zeroed(1, sizeof *remarks);
    talk_parse(remarks, text, SAMPLES_TIME);
    fuzz_require(remarks->count <= REMARKS_MAX, "there are not too many");
    for (int i = 0; i < remarks->count; i++) {
        fuzz_require_harmless(remarks->items[i].name.text);
        fuzz_require_harmless(remarks->items[i].text);
    }
    free(remarks);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_text);
}
