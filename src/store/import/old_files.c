#include "store/import/old_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/levels/pack_library.h"
#include "store/results/results.h"

enum {
    OLD_TEXT_MAX = 64 << 20, /* ten times what any release wrote */
    PACK_KEY_COUNT = 1000000,
};

bool old_take(Database *database, Hash mark)
{
    return database_run(database, "INSERT OR IGNORE INTO imported VALUES (?1)",
                        VALUES(INTEGER(mark))) > 0;
}

/* A crash can leave zeros in a file, and what follows them may be sound. */
bool old_read_text(Import *import, const char *path, size_t limit, Buffer *text)
{
    Error error;
    const FileResult result = file_read_bytes(path, import->origin, limit, text, &error);
    if (result != FILE_READ && result != FILE_MISSING) {
        notices_fail(import->notices, "import", path, &error);
    }
    import->missed += result == FILE_UNREADABLE;
    for (size_t i = 0; i < text->length; i++) {
        text->bytes[i] = (char)(text->bytes[i] == '\0' ? '\n' : text->bytes[i]);
    }
    return result == FILE_READ;
}

void old_read_lines(Import *import, const char *path, const char *format, OldLineReader *read,
                    void *context)
{
    Buffer text = {0};
    Error error;
    old_read_text(import, path, OLD_TEXT_MAX, &text);
    int bad_lines = 0;
    Lines lines = lines_open(buffer_text(&text));
    for (Line line; lines_next(&lines, &line);) {
        Line rest = line;
        const Span first = line_word(&rest);
        Error later;
        if (!span_is(first, format) && !span_is(first, "end")) {
            bad_lines += !read(context, &line, bad_lines == 0 ? &error : &later);
        }
    }
    if (bad_lines > 0) {
        notices_add(import->notices, "%s:%d: %s; all but %d line%s of it came across (%s)",
                    folder_name_in(path), error.line, error.cause, bad_lines,
                    text_plural(bad_lines), path);
    }
    buffer_release(&text);
}

OldReplay old_replay_parse(Buffer text)
{
    OldReplay old = {.text = text};
    const Record *const record = &old.replay.record;
    LevelFacts facts;
    Error error; /* `swerve admin verify` tells of it */
    if (replay_read(&old.replay, buffer_text(&text), &error) && record->level != NULL &&
        record->game->levels->examine(record->level, &facts, &error)) {
        old.level = contest_of(record->game, CONTEST_LEVEL, facts.identity);
    }
    return old;
}

OldReplay old_replay_read(Import *import, const char *path)
{
    Buffer text = {0};
    const int missed = import->missed;
    old_read_text(import, path, REPLAY_TEXT_MAX, &text);
    OldReplay old = old_replay_parse(text);
    old.is_missed = import->missed > missed;
    return old;
}

void old_replay_release(OldReplay *old)
{
    replay_release(&old->replay);
    buffer_release(&old->text);
}

bool old_read_result(Line *line, Result *result, Error *error)
{
    return line_int(line, "score", 0, INT32_MAX, &result->score.points, error) &&
           line_int(line, "stars", 0, STARS_MAX, &result->score.stars, error) &&
           line_int(line, "length", 0, INT32_MAX, &result->score.length, error) &&
           line_integer(line, "time", 0, TIMESTAMP_MAX, &result->time, error);
}

static void learn_level(Import *import, const char *text, const char *pack, Contest contest)
{
    import->levels = memory_resize(import->levels, import->level_count + 1, sizeof(KnownLevel));
    KnownLevel *const known = &import->levels[import->level_count++];
    *known = (KnownLevel){hash_text(HASH_START, text), contest.game->levels->hash_as_written(text),
                          "", contest};
    text_format(known->pack, sizeof known->pack, "%s", pack);
}

/* Reads the player's packs and levels, the first time that they are needed. */
static void learn_levels(Import *import, const Game *game)
{
    if (import->knows_levels) {
        return;
    }
    import->knows_levels = true;
    PackLibrary library = pack_library_open(game, NULL, false);
    for (int i = 0; i < library.count; i++) {
        const Pack *const pack = pack_library_read(&library, i)->pack;
        for (int number = 1; pack != NULL && number <= pack->count; number++) {
            learn_level(import, pack_level(pack, number), pack->name,
                        contest_of_level(pack, number));
        }
    }
    pack_library_release(&library);
    char *const data = folder_for_data();
    Paths paths = folder_list_inside(data, "levels");
    free(data);
    Buffer text = {0};
    for (size_t i = 0; i < paths.count; i++) {
        LevelFacts facts;
        Error error; /* "My levels" shows it */
        if (file_read(paths.items[i], FILE_OWN, LEVEL_TEXT_MAX, &text, &error) == FILE_READ &&
            game->levels->examine(buffer_text(&text), &facts, &error)) {
            learn_level(import, buffer_text(&text), "",
                        contest_of(game, CONTEST_LEVEL, facts.identity));
        }
    }
    buffer_release(&text);
    paths_release(&paths);
}

Contest old_pack_level(Import *import, const Game *game, const char *pack, int key,
                       const OldReplay *old)
{
    const Pack *const built_in = game_find_pack(game, pack);
    if (built_in != NULL && key >= 1 && key <= built_in->count) {
        return contest_of_level(
            built_in->first_edition != NULL ? built_in->first_edition : built_in, key);
    }
    learn_levels(import, game);
    const bool has_level = old->level.game == game;
    for (const KnownLevel *at = import->levels; at < import->levels + import->level_count; at++) {
        if (built_in == NULL && strcmp(at->pack, pack) == 0 &&
            (has_level ? at->contest.key == old->level.key
                       : (int)(at->as_written % PACK_KEY_COUNT) + 1 == key)) {
            return at->contest;
        }
    }
    /* The old name is the first letters of the pack's title, a hyphen and a hash. */
    Contest contest =
        contest_of(game, CONTEST_LEVEL, hash_integer(hash_text(HASH_START, pack), key));
    LevelFacts facts = {0};
    if (has_level && built_in == NULL) {
        facts = game_level_facts(game, old->replay.record.level);
        contest.key = facts.identity;
    }
    text_format(contest.name, sizeof contest.name, "%.*s, %s", (int)strcspn(pack, "-"), pack,
                facts.name[0] != '\0' ? facts.name : "a level");
    return contest;
}

Contest old_hashed_level(Import *import, const Game *game, Hash hash, const OldReplay *old)
{
    if (old->level.game == game) {
        return old->level;
    }
    learn_levels(import, game);
    for (const KnownLevel *at = import->levels; at < import->levels + import->level_count; at++) {
        if (at->of_text == hash || at->as_written == hash) {
            return at->contest;
        }
    }
    return contest_of(game, CONTEST_LEVEL, hash);
}

void old_add_result(Import *import, Result *result, const OldReplay *old)
{
    Contest *const contest = &result->contest;
    if (old->replay.record.game == contest->game) {
        contest->rules = old->replay.record.setup.rules;
    }
    result->generator = contest->game->levels != NULL ? contest_first_generator(contest) : 0;
    result->version = OLD_VERSION;
    results_add(import->database, result, buffer_text(&old->text));
    if (++import->count % IMPORT_PROGRESS_STEP == 0 && import->progress != NULL) {
        import->progress(import->count);
    }
}
