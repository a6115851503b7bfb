/* Any text is refused with a cause, or is a pack whose levels can be written as a pack again.
 * It is also tried as the name of a pack's file. */
#include <stdlib.h>
#include <string.h>

#include "games/pack_file.h"
#include "games/registry.h"
#include "store/levels/typed_path.h"
#include "support/fuzz.h"

static void check_chapters(const Pack *pack)
{
    int last = 0;
    for (int i = 0; i < pack->chapter_count; i++) {
        fuzz_require_harmless(pack->chapters[i].name);
        fuzz_require(pack->chapters[i].first == last + 1 && pack->chapters[i].last > last,
                     "each chapter holds the next levels");
        last = pack->chapters[i].last;
    }
    fuzz_require(last == pack->count && last > 0, "every level is in a chapter");
}

static void try_name(const char *text)
{
    char *const path = typed_path_read(text);
    fuzz_require(strchr(text, '~') != NULL || strlen(path) <= strlen(text),
                 "only a home folder makes a name longer");
    free(path);
}

static void try_pack(const char *text)
{
    try_name(text);
    const Game *const game = registry_game_with_levels();
    Error error = {0};
    PackFile *const file = pack_file_parse(game, text, &error);
    if (file == NULL) {
        fuzz_require_cause(&error);
        return;
    }
    const Pack *const pack = pack_file_pack(file);
    fuzz_require_harmless(pack->title);
    fuzz_require_harmless(pack->author);
    check_chapters(pack);

    Buffer written = {0};
    fuzz_require(pack_file_write_heading("Again", pack->author, &written, &error),
                 "any author can be written");
    for (int number = 1; number <= pack->count; number++) {
        pack_file_write_level(game, pack_level(pack, number), number, &written);
    }
    PackFile *const again = pack_file_parse(game, buffer_text(&written), &error);
    fuzz_require(again != NULL, "a written pack is valid");
    for (int number = 1; number <= pack->count; number++) {
        fuzz_require(pack_file_pack(again)->identities[number - 1] == pack->identities[number - 1],
                     "a written pack keeps each level's results");
        fuzz_require(game->levels->solution_medal(pack_level(pack_file_pack(again), number)) ==
                         game->levels->solution_medal(pack_level(pack, number)),
                     "a written pack keeps each level's medal");
    }
    pack_file_destroy(again);
    pack_file_destroy(file);
    buffer_release(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_pack);
}
