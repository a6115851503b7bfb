#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "games/pack_file.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/results/daily_levels.h"
#include "store/transfer/export_file.h"
#include "store/transfer/transfer.h"

/* The hashes of the files that a folder held before the import. */
typedef struct {
    Hash *items;
    size_t count;
} Holdings;

typedef struct {
    Database *home;
    PlayerName name; /* the player's, here */
    Holdings holdings[CARGO_KINDS];
    int files_added;
} Merger;

static Holdings list_holdings(CargoKind kind)
{
    char *const folder = cargo_folder(kind);
    Paths paths = folder_list(folder, "", cargo_suffix(kind));
    Holdings holdings = {memory_zeroed(paths.count + 1, sizeof(Hash)), 0};
    Buffer text = {0};
    for (size_t i = 0; i < paths.count; i++) {
        Error error; /* such a file only keeps its name from being used */
        if (file_read(paths.items[i], FILE_OWN, PACK_TEXT_MAX, &text, &error) == FILE_READ) {
            holdings.items[holdings.count++] = export_file_hash(buffer_text(&text));
        }
    }
    buffer_release(&text);
    paths_release(&paths);
    free(folder);
    return holdings;
}

static bool holds(const Holdings *holdings, const char *text)
{
    const Hash hash = export_file_hash(text);
    for (size_t i = 0; i < holdings->count; i++) {
        if (holdings->items[i] == hash) {
            return true;
        }
    }
    return false;
}

/* As in "maze.level", or "maze-2.level" if that is taken. Release it with free(). */
static char *find_free_path(const char *folder, const Cargo *cargo)
{
    const char *const dot = strrchr(cargo->name, '.');
    const int stem = (int)(dot != NULL ? (size_t)(dot - cargo->name) : strlen(cargo->name));
    const char *const suffix =
        cargo->kind == CARGO_LEVEL ? cargo->name + stem : cargo_suffix(cargo->kind);
    Buffer path = {0};
    struct stat status;
    buffer_print(&path, "%s/%.*s%s", folder, stem, cargo->name, suffix);
    for (int number = 2; lstat(path.bytes, &status) == 0; number++) {
        buffer_clear(&path);
        buffer_print(&path, "%s/%.*s-%d%s", folder, stem, cargo->name, number, suffix);
    }
    return path.bytes;
}

static bool merge_file(Merger *merger, const Cargo *cargo, Error *error)
{
    if (holds(&merger->holdings[cargo->kind], cargo->text)) {
        return true;
    }
    char *const folder = cargo_folder(cargo->kind);
    char *const path = find_free_path(folder, cargo);
    Error fault;
    const bool is_added =
        (folder_create(folder, &fault) && file_write(path, FILE_OWN, cargo->text, &fault)) ||
        error_set(error, 0, "%s (%s)", fault.cause, path);
    merger->files_added += is_added;
    free(path);
    free(folder);
    return is_added;
}

/* A kiosk with no shared folder keeps its guests at home, and their names are not the user's. */
static PlayerId find_player(Database *home, const char *name)
{
    const Account account = accounts_by_id(home, accounts_add(home, name, 0));
    return account.is_guest || account.is_banned ? 0 : account.id;
}

static void merge_result(const Merger *merger, Result result, const char *replay)
{
    Database *const home = merger->home;
    result.name = result.name.text[0] != '\0' ? result.name : merger->name;
    const bool is_ranked = result.player != 0 && result.name.text[0] != '\0';
    result.owner = result.owner != 0 ? HOME_OWNER : 0;
    result.player = is_ranked ? find_player(home, result.name.text) : 0;
    if (result.owner != 0 || result.player != 0) {
        results_merge(home, &result, replay);
    }
}

/* A run is as long as the levels behind it, whatever its present flight has taken. */
static int reach_of(const Unfinished *round)
{
    return round->contest.kind == CONTEST_RUN ? round->level : round->ticks;
}

/* A launch at a daily level would be one more than this machine allows. And a round that has gone
 * further here must not come back, as continuing it would replace the better result. */
static void merge_unfinished(Database *home, Unfinished round, const char *replay)
{
    Result result;
    const bool is_stale = round.is_open && result_find_round(home, round.id, &result) &&
                          result.version > round.version;
    if (cargo_is_launch(&round.contest) || is_stale) {
        return;
    }
    /* If it was continued on both machines, their versions do not tell which got further. */
    Unfinished own;
    if (unfinished_find(home, round.id, &own) && own.is_open) {
        if (reach_of(&own) > reach_of(&round)) {
            return;
        }
        if (round.is_open && reach_of(&round) > reach_of(&own) && round.version <= own.version) {
            round.version = own.version + 1;
        }
    }
    unfinished_put(home, HOME_OWNER, &round, replay);
}

static bool merge(void *context, const Cargo *cargo, Error *error)
{
    Merger *const merger = context;
    switch (cargo->kind) {
    case CARGO_RESULT:
        merge_result(merger, cargo->result, cargo->text);
        return true;
    case CARGO_UNFINISHED:
        merge_unfinished(merger->home, cargo->unfinished, cargo->text);
        return true;
    case CARGO_TRIES:
        tries_store(merger->home, HOME_OWNER, cargo->tried, cargo->tries);
        return true;
    case CARGO_STREAK:
        results_add_streak(merger->home, HOME_OWNER, cargo->game, cargo->first, cargo->last);
        return true;
    case CARGO_DAILY_LEVEL:
        if (cargo->first < calendar_today()) { /* no file may choose a level that still counts */
            daily_levels_add(merger->home, cargo->game, cargo->first, cargo->text);
        }
        return true;
    default:
        return merge_file(merger, cargo, error);
    }
}

static int64_t count_results(Database *home)
{
    return database_integer(home, "SELECT count(*) FROM results", NULL);
}

bool transfer_import(Store *store, const char *text, TransferCount *count, Error *error)
{
    Merger merger = {.home = store_identity(store)->home, .name = store_identity(store)->name};
    database_set_patience(merger.home, DATABASE_PATIENT_MS);
    if (!database_begin(merger.home, error)) {
        return false;
    }
    for (CargoKind kind = CARGO_LEVEL; kind < CARGO_KINDS; kind++) {
        merger.holdings[kind] = list_holdings(kind);
    }
    const int64_t before = count_results(merger.home);
    const bool is_merged = export_file_visit(text, merge, &merger, error);
    *count = (TransferCount){(int)(count_results(merger.home) - before), merger.files_added};
    for (CargoKind kind = CARGO_LEVEL; kind < CARGO_KINDS; kind++) {
        free(merger.holdings[kind].items);
    }
    if (!is_merged) {
        database_rollback(merger.home);
    }
    return is_merged && database_commit(merger.home, error);
}
