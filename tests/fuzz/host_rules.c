/* Any text gives limits that let someone in, and a message that is safe to show. */
#include "store/accounts/host_rules.h"

#include <string.h>

#include "support/fuzz.h"

static void try_rules(const char *text)
{
    HostRules rules;
    Error error = {0};
    if (!host_rules_parse(&rules, text, &error)) {
        fuzz_require_cause(&error);
    }
    fuzz_require(rules.players > 0 && rules.guests > 0 && rules.expiry_days > 0 &&
                     rules.guest_megabytes > 0,
                 "every limit is positive");
    for (char *end; (end = strchr(rules.message, '\n')) != NULL;) {
        *end = ' ';
    }
    fuzz_require_harmless(rules.message);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_rules);
}
