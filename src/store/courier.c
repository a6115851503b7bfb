#include "store/courier.h"

#include <string.h>

#include "store/accounts/accounts.h"

/* The player whose entries a save makes; 0 for one who has no name or has been banned since. */
static PlayerId find_player(Database *database, const Save *save)
{
    if (save->name.text[0] == '\0') {
        return 0;
    }
    Account account = accounts_by_id(database, save->player);
    if (account.id == 0) {
        account = accounts_by_id(database, accounts_add(database, save->name.text, save->player));
    }
    if (save->is_guest && !account.is_guest) {
        accounts_note_visit(database, account.id, save->time, true);
    }
    return account.is_banned ? 0 : account.id;
}

static bool is_ranked(const Save *save)
{
    return save->outcomes[0].is_ranked || save->outcomes[1].is_ranked || save->match.count > 0;
}

static bool apply(Courier *courier, Database *database, const Save *save, bool has_tables,
                  bool is_retry)
{
    Error error;
    if (database_begin(database, &error)) {
        const bool needs_player = has_tables && (save->is_guest || is_ranked(save));
        const PlayerId player = needs_player ? find_player(database, save) : 0;
        const PlayerId owner = save->is_guest ? player : database == courier->home ? HOME_OWNER : 0;
        save_apply(save, database, owner, player);
        if (database_commit(database, &error)) {
            return true;
        }
    }
    return (is_retry || !database_is_locked(database)) &&
           notices_fail(courier->outbox.notices, "save", database_path(database), &error);
}

/* A save that another game left behind may be for another shared folder than this one's. */
static bool deliver_to_tables(Courier *courier, const Save *save, bool is_retry)
{
    const bool is_here =
        courier->scores_folder != NULL && strcmp(save->shared, courier->scores_folder) == 0;
    Database *const other =
        is_here ? NULL : database_open(save->shared, true, courier->outbox.notices);
    const bool has_arrived =
        apply(courier, is_here ? courier->tables : other, save, true, is_retry);
    database_close(other);
    return has_arrived;
}

/* Delivers the first save or puts it off, and returns which. `closed` names the last folder of
 * tables to have failed, which is not tried again. */
static bool deliver_first(Courier *courier, Hash *closed, bool is_retry)
{
    Save *const save = &courier->outbox.first->save;
    const bool needs_home = save->shared == NULL || (!save->is_guest && !save->is_at_home);
    const bool is_at_home =
        !needs_home || apply(courier, courier->home, save, save->shared == NULL, is_retry);
    bool is_in_tables = true;
    if (save->shared != NULL && (save->is_guest || is_ranked(save))) {
        const Hash folder = hash_text(HASH_START, save->shared);
        is_in_tables = folder != *closed && deliver_to_tables(courier, save, is_retry);
        *closed = is_in_tables ? *closed : folder;
    }
    if (is_at_home && is_in_tables) {
        outbox_remove_first(&courier->outbox);
        return true;
    }
    save->is_at_home |= needs_home && is_at_home;
    outbox_put_off_first(&courier->outbox, needs_home && is_at_home);
    return false;
}

void courier_deliver(Courier *courier, bool is_retry)
{
    Hash closed = 0;
    while (courier->outbox.first != NULL && deliver_first(courier, &closed, is_retry)) {
    }
}

void courier_deliver_all(Courier *courier, bool is_retry)
{
    int count = 0;
    for (const WaitingSave *waiting = courier->outbox.first; waiting != NULL;
         waiting = waiting->next) {
        count++;
    }
    for (Hash closed = 0; count > 0; count--) {
        deliver_first(courier, &closed, is_retry);
    }
}

void courier_report(const Courier *courier)
{
    int kept = 0;
    int lost = 0;
    for (const WaitingSave *waiting = courier->outbox.first; waiting != NULL;
         waiting = waiting->next) {
        const bool counts = waiting->save.outcome_count > 0;
        kept += counts && waiting->path != NULL;
        lost += counts && waiting->path == NULL;
    }
    if (kept > 0) {
        notices_add(courier->outbox.notices,
                    "%d result%s will be saved the next time that swerve runs", kept,
                    text_plural(kept));
    }
    if (lost > 0) {
        notices_add(courier->outbox.notices, "%d result%s could not be saved", lost,
                    text_plural(lost));
    }
}
