/* All the short texts of an arcade: its rules, a bell, a guest's command and sshd's settings. Any
 * text gives limits that let someone in, words that are safe to show, and no task of the host's. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/options.h"
#include "arcade/bell.h"
#include "base/memory.h"
#include "hosting/sshd.h"
#include "store/accounts/host_rules.h"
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

static void try_command(const char *text)
{
    Options options = {.values[OPTION_KIOSK] = ""};
    char *const command = memory_copy_text(text);
    options_heed_guest(&options, command);
    fuzz_require_harmless(options.unheeded.cause);
    const Verb verb = options.verb;
    fuzz_require(verb <= VERB_PLAY ||
                     (verb >= VERB_SCORES && verb <= VERB_WATCH && verb != VERB_IMPORT),
                 "a guest gets no command that opens a file or changes the arcade");
    free(command);
}

static void try_text(const char *text)
{
    Buffer config = {0};
    try_rules(text);
    try_command(text);
    sshd_write_room(text, &config);
    fuzz_require(!sshd_setting_holds(buffer_text(&config), "MaxStartups", "\n"),
                 "a value is one line");
    buffer_release(&config);
}

static void try_bell(const uint8_t *data, size_t size)
{
    int ends[2];
    Rings rings = {0};
    fuzz_require(pipe(ends) == 0 && write(ends[1], data, size) >= 0, "there is a pipe");
    close(ends[1]);
    bell_answer(ends[0], &rings);
    close(ends[0]);
    for (int kind = 0; kind < BELL_KINDS; kind++) {
        fuzz_require_harmless(rings.texts[kind]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_bell(data, size);
    return fuzz_as_text(data, size, try_text);
}
