#include <stdlib.h>
#include <string.h>

#include "games/pack_file.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/transfer/export_file.h"
#include "store/transfer/transfer.h"

typedef struct {
    Store *store;
    Profile profile;
    Shelf shelf;
    Database *tables; /* the profile's own database, but for a user of a shared folder */
    PlayerId player;  /* in the tables; or 0 */
    bool is_guest;
    Buffer *text;
    Buffer scratch;
    TransferCount count;
} Exporter;

static void add(Exporter *exporter, Cargo cargo)
{
    export_file_add(exporter->text, &cargo);
}

static void note_unknown(Exporter *exporter)
{
    notices_add(store_notices(exporter->store), "rounds of a newer swerve are left out");
}

/* A user of a shared folder has each round's entry there, perhaps with the only replay. */
static void add_result(Exporter *exporter, Database *database, Result result)
{
    Error none;
    Result entry;
    const bool has_replay = result_replay(database, result.id, &exporter->scratch, &none);
    if (database != exporter->tables && exporter->player != 0 &&
        result_find_round(exporter->tables, result.round, &entry) &&
        entry.player == exporter->player && entry.version == result.version) {
        result.player = entry.player;
        result.proof = entry.proof;
        if (!has_replay) {
            result_replay(exporter->tables, entry.id, &exporter->scratch, &none);
        }
    }
    if (strcmp(result.name.text, store_identity(exporter->store)->name.text) == 0) {
        result.name =
            (PlayerName){""}; /* so that under another login they are not their own rival */
    }
    add(exporter, (Cargo){.kind = CARGO_RESULT, .result = result, .text = exporter->scratch.bytes});
    exporter->count.results++;
}

/* A replay holds its level's answer, which a guest has no other way to read. */
static bool is_secret(const Exporter *exporter, const Contest *contest)
{
    return exporter->is_guest && cargo_is_launch(contest) &&
           contest_day(contest) >= calendar_today();
}

/* Those in `database` that are the progress of `owner`, or else only entries of `player`. */
static void add_results(Exporter *exporter, Database *database, PlayerId owner, PlayerId player)
{
    Database *const home = exporter->profile.database;
    SqlQuery query = database_query(database,
                                    SELECT_RESULTS "WHERE r.owner = nullif(?1, 0) OR"
                                                   " r.player = nullif(?2, 0) AND +r.owner = 0"
                                                   " ORDER BY r.time, r.id",
                                    VALUES(INTEGER(owner), INTEGER(player)));
    for (Result result, added; query_next(&query);) {
        if (!result_from_row(&query, &result)) {
            note_unknown(exporter);
        } else if (is_secret(exporter, &result.contest)) {
            notices_add(store_notices(exporter->store),
                        "today's daily level is left out until tomorrow");
        } else if (database == home || !result_find_round(home, result.round, &added)) {
            add_result(exporter, database, result);
        }
    }
}

static void add_unfinished(Exporter *exporter)
{
    const Profile profile = exporter->profile;
    SqlQuery query =
        database_query(profile.database, SELECT_UNFINISHED "WHERE owner = ?1 ORDER BY time, u.id",
                       VALUES(INTEGER(profile.owner)));
    for (Cargo cargo = {.kind = CARGO_UNFINISHED}; query_next(&query);) {
        if (!unfinished_from_row(&query, &cargo.unfinished)) {
            note_unknown(exporter);
        } else if (!cargo_is_launch(&cargo.unfinished.contest)) {
            unfinished_replay(profile.database, cargo.unfinished.id, &exporter->scratch);
            cargo.text = exporter->scratch.bytes;
            add(exporter, cargo);
        }
    }
}

static void add_tries(Exporter *exporter)
{
    SqlQuery query = database_query(exporter->profile.database, SELECT_TRIES "WHERE owner = ?1",
                                    VALUES(INTEGER(exporter->profile.owner)));
    while (query_next(&query)) {
        add(exporter, (Cargo){.kind = CARGO_TRIES,
                              .tried = (Hash)query_integer(&query, 0),
                              .tries = tries_from_row(&query)});
    }
}

static void add_streaks(Exporter *exporter, const Game *game)
{
    SqlQuery query =
        database_query(exporter->profile.database,
                       "SELECT first, max(first, last) FROM streaks WHERE owner = ?1 AND game = ?2",
                       VALUES(INTEGER(exporter->profile.owner), TEXT(game->name)));
    while (query_next(&query)) {
        add(exporter, (Cargo){.kind = CARGO_STREAK,
                              .game = game,
                              .first = query_int(&query, 0, DAY_MAX),
                              .last = query_int(&query, 1, DAY_MAX)});
    }
}

/* Those of the past days that have a result. Today's would give away its answer. */
static void add_daily_levels(Exporter *exporter, const Game *game)
{
    const Ids days = database_ids(
        exporter->profile.database,
        "SELECT DISTINCT key FROM results r JOIN contests c ON c.id = r.contest WHERE owner = ?1"
        " AND game = ?2 AND (kind GLOB '*daily' OR kind = 'practice') AND key BETWEEN 0 AND ?3 - 1"
        " ORDER BY key",
        VALUES(INTEGER(exporter->profile.owner), TEXT(game->name), INTEGER(calendar_today())));
    for (size_t i = 0; i < days.count; i++) {
        const Day day = (Day)days.items[i];
        if (store_daily_level(exporter->store, game, day, &exporter->scratch)) {
            add(exporter, (Cargo){.kind = CARGO_DAILY_LEVEL,
                                  .game = game,
                                  .first = day,
                                  .text = exporter->scratch.bytes});
        }
    }
    free(days.items);
}

static void add_files(Exporter *exporter, CargoKind kind)
{
    const Shelf shelf = exporter->shelf;
    char *const folder =
        kind == CARGO_LEVEL ? shelf_folder(shelf, SHELF_LEVELS) : cargo_folder(kind);
    Paths paths = shelf_list(shelf, folder, cargo_suffix(kind));
    for (size_t i = 0; i < paths.count; i++) {
        const char *const path = paths.items[i];
        Error error;
        if (shelf_read(shelf, path, PACK_TEXT_MAX, &exporter->scratch, &error) != FILE_READ) {
            notices_add(store_notices(exporter->store), "%s is left out: %s", path, error.cause);
            continue;
        }
        Cargo cargo = {.kind = kind, .text = exporter->scratch.bytes};
        text_format(cargo.name, sizeof cargo.name, "%s", folder_name_in(path));
        add(exporter, cargo);
        exporter->count.files++;
    }
    paths_release(&paths);
    free(folder);
}

static void add_progress(Exporter *exporter, const Identity *identity)
{
    const Profile profile = exporter->profile;
    if (profile.database == exporter->tables) {
        add_results(exporter, profile.database, profile.owner, exporter->player);
    } else {
        add_results(exporter, profile.database, profile.owner,
                    accounts_by_name(profile.database, identity->name.text).id);
        add_results(exporter, exporter->tables, 0, exporter->player);
    }
    add_unfinished(exporter);
    add_tries(exporter);
    for (int i = 0; i < registry_count(); i++) {
        add_streaks(exporter, registry_game(i));
        if (registry_game(i)->levels != NULL) {
            add_daily_levels(exporter, registry_game(i));
        }
    }
}

/* It is better to fail now than on the other machine, when this one may be gone. */
static bool check_whole(const Exporter *exporter, Error *error)
{
    Error fault;
    if (database_has_lost_rows(exporter->profile.database) ||
        database_has_lost_rows(exporter->tables)) {
        return error_set(error, 0, "not all of your results could be read");
    }
    if (exporter->text->length > EXPORT_TEXT_MAX) {
        return error_set(error, 0, "it would be over the limit of %d bytes", EXPORT_TEXT_MAX);
    }
    return export_file_visit(exporter->text->bytes, NULL, NULL, &fault) ||
           error_set(error, 0, "the database is damaged: %s", fault.cause);
}

bool transfer_export(Store *store, const char *auth_file, Buffer *text, TransferCount *count,
                     Error *error)
{
    Identity *const identity = store_identity(store);
    Exporter exporter = {.store = store,
                         .profile = store_profile(store),
                         .tables = identity->tables,
                         .player = identity_prove(identity, auth_file),
                         .is_guest = identity->is_guest,
                         .text = text};
    if (identity->is_guest && exporter.player == 0) {
        return error_set(error, 0, "your key owns no name here");
    }
    exporter.profile.owner = identity->is_guest ? exporter.player : HOME_OWNER;
    export_file_begin(text);
    add_progress(&exporter, identity);
    exporter.shelf =
        identity->is_guest ? (Shelf){exporter.tables, exporter.player} : SHELF_OF_FILES;
    for (CargoKind kind = CARGO_LEVEL; kind < (identity->is_guest ? CARGO_PACK : CARGO_KINDS);
         kind++) {
        add_files(&exporter, kind);
    }
    export_file_end(text);
    if (exporter.profile.outbox->first != NULL) {
        notices_add(store_notices(store), "what is still waiting to be saved is left out");
    }
    buffer_release(&exporter.scratch);
    *count = exporter.count;
    return check_whole(&exporter, error);
}
