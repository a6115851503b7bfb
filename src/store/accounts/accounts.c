#include "store/accounts/accounts.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/calendar_clock.h"
#include "store/results/results.h"

#define SELECT_ACCOUNTS                                                                            \
    "SELECT id, name, is_banned, is_guest, (SELECT count(*) FROM keys WHERE player = id), visited" \
    " FROM players "

static bool is_part_of_key(Span word)
{
    static const char CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/=.@-";
    return word.length > 0 && strspn(word.start, CHARACTERS) >= word.length;
}

char *accounts_take_key(Line *line)
{
    const Span type = line_word(line);
    const Span value = line_word(line);
    if (!is_part_of_key(type) || !is_part_of_key(value) ||
        type.length + value.length >= ACCOUNT_KEY_LENGTH_MAX) {
        return NULL;
    }
    Buffer key = {0};
    buffer_print(&key, "%.*s %.*s", (int)type.length, type.start, (int)value.length, value.start);
    return key.bytes;
}

char *accounts_key_proved(const char *text)
{
    Lines lines = lines_open(text);
    for (Line line; lines_next(&lines, &line);) {
        if (span_is(line_word(&line), "publickey")) {
            return accounts_take_key(&line);
        }
    }
    return NULL;
}

char *accounts_user_key(uid_t user)
{
    Buffer key = {0};
    buffer_print(&key, "user %lu", (unsigned long)user);
    return key.bytes;
}

static Account read_account(Database *database, const char *sql, SqlValue value)
{
    Account account = {0};
    for (SqlQuery query = database_query(database, sql, VALUES(value)); query_next(&query);) {
        account = (Account){
            .id = query_integer(&query, 0),
            .name = name_from_row(&query, 1),
            .is_banned = query_integer(&query, 2) != 0,
            .is_guest = query_integer(&query, 3) != 0,
            .key_count = query_int(&query, 4, INT_MAX),
            .visited = time_from_row(&query, 5),
        };
    }
    return account;
}

Account accounts_by_name(Database *database, const char *name)
{
    const PlayerName folded = player_fold(name);
    return read_account(database, SELECT_ACCOUNTS "WHERE folded = ?1", TEXT(folded.text));
}

Account accounts_by_key(Database *database, const char *key)
{
    return read_account(
        database, SELECT_ACCOUNTS "WHERE id = (SELECT player FROM keys WHERE key = ?1)", TEXT(key));
}

Account accounts_by_id(Database *database, PlayerId id)
{
    return read_account(database, SELECT_ACCOUNTS "WHERE id = ?1", INTEGER(id));
}

Ids accounts_list(Database *database)
{
    return database_ids(
        database,
        "SELECT id FROM players p WHERE visited OR is_banned OR id IN (SELECT player FROM keys)"
        " OR EXISTS (SELECT 1 FROM results WHERE player = p.id) ORDER BY visited DESC, folded",
        NULL);
}

bool accounts_first_key(Database *database, PlayerId player, Buffer *key)
{
    return database_text(database, "SELECT key FROM keys WHERE player = ?1",
                         VALUES(INTEGER(player)), key);
}

int accounts_count_entries(Database *database, PlayerId player)
{
    return (int)database_integer(
        database,
        "SELECT (SELECT count(*) FROM results WHERE player = ?1 AND ?1)"
        " + (SELECT count(*) FROM matches WHERE player = ?1 AND ?1 AND place)",
        VALUES(INTEGER(player)));
}

/* Empty if there is none. */
static PlayerName find_similar(Database *database, const char *name, PlayerId self)
{
    const PlayerName letters = player_letters(name);
    PlayerName similar = {""};
    if (strcmp(letters.text, NAME_OF_ANYONE) == 0) {
        return letters;
    }
    SqlQuery query =
        database_query(database, "SELECT name FROM players WHERE id != ?1", VALUES(INTEGER(self)));
    while (query_next(&query)) {
        if (strcmp(player_letters(query_text(&query, 0)).text, letters.text) == 0) {
            similar = name_from_row(&query, 0);
        }
    }
    return similar;
}

bool accounts_check_new_name(Database *database, const char *name, PlayerId self, Error *error)
{
    const PlayerName folded = player_fold(name);
    if (accounts_by_name(database, name).id != 0 || player_is_same(name, NAME_OF_ANYONE)) {
        return true;
    }
    if (strstr(folded.text, PLAYER_MARK_BOT) != NULL ||
        strstr(folded.text, PLAYER_MARK_PAST) != NULL) {
        return error_set(error, 0,
                         "only a stand-in is called " PLAYER_MARK_BOT " or " PLAYER_MARK_PAST);
    }
    const PlayerName similar = find_similar(database, name, self);
    return similar.text[0] == '\0' ||
           error_set(error, 0, "that name differs from %s only in punctuation", similar.text);
}

/* A counter would give an id twice after a database had been restored from its copy. */
PlayerId accounts_new_id(void)
{
    return (PlayerId)(calendar_unique() >> 17) + HOME_OWNER + 1;
}

PlayerId accounts_add(Database *database, const char *name, PlayerId id)
{
    const PlayerName folded = player_fold(name);
    database_run(database, "INSERT OR IGNORE INTO players (id, folded, name) VALUES (?1, ?2, ?3)",
                 VALUES(INTEGER(id != 0 ? id : accounts_new_id()), TEXT(folded.text), TEXT(name)));
    return database_integer(database, "SELECT id FROM players WHERE folded = ?1",
                            VALUES(TEXT(folded.text)));
}

void accounts_give_key(Database *database, PlayerId player, const char *key)
{
    database_run(database, "REPLACE INTO keys VALUES (?1, ?2)", VALUES(TEXT(key), INTEGER(player)));
}

int accounts_drop_keys(Database *database, PlayerId player, const char *kept)
{
    return database_run(database, "DELETE FROM keys WHERE player = ?1 AND key IS NOT ?2",
                        VALUES(INTEGER(player), TEXT(kept)));
}

void accounts_set_banned(Database *database, PlayerId player, bool is_banned)
{
    database_run(database, "UPDATE players SET is_banned = ?2 WHERE id = ?1",
                 VALUES(INTEGER(player), INTEGER(is_banned)));
}

void accounts_rename(Database *database, PlayerId player, const char *name)
{
    const PlayerName folded = player_fold(name);
    const PlayerId other = accounts_by_name(database, name).id;
    if (other != 0 && other != player) {
        results_move_entries(database, other, player);
        database_run(database, "UPDATE published SET author = ?2 WHERE author = ?1",
                     VALUES(INTEGER(other), INTEGER(player)));
        database_run(database, "DELETE FROM mutes WHERE ?1 IN (listener, speaker)",
                     VALUES(INTEGER(other)));
        database_run(database, "DELETE FROM players WHERE id = ?1", VALUES(INTEGER(other)));
    }
    database_run(database, "UPDATE players SET folded = ?2, name = ?3 WHERE id = ?1",
                 VALUES(INTEGER(player), TEXT(folded.text), TEXT(name)));
}

void accounts_note_visit(Database *database, PlayerId player, Timestamp time, bool is_guest)
{
    database_run(
        database,
        "UPDATE players SET visited = max(visited, ?2), is_guest = max(is_guest, ?3) WHERE id = ?1",
        VALUES(INTEGER(player), INTEGER(time), INTEGER(is_guest)));
}

void accounts_set_present(Database *database, PlayerId player)
{
    database_run(database, "DELETE FROM visits WHERE process = ?1", VALUES(INTEGER(getpid())));
    if (player != 0) {
        database_run(database, "INSERT INTO visits VALUES (?1, ?2)",
                     VALUES(INTEGER(player), INTEGER(getpid())));
    }
}

int accounts_count_guests(Database *database)
{
    return (int)database_integer(database, "SELECT count(*) FROM players WHERE is_guest", NULL);
}

Ids accounts_absent_guests(Database *database, Timestamp time)
{
    const Ids processes = database_ids(database, "SELECT process FROM visits", NULL);
    for (size_t i = 0; i < processes.count; i++) {
        const int64_t process = processes.items[i];
        if (process < 1 || process > INT_MAX || (kill((pid_t)process, 0) != 0 && errno == ESRCH)) {
            database_run(database, "DELETE FROM visits WHERE process = ?1",
                         VALUES(INTEGER(process)));
        }
    }
    free(processes.items);
    return database_ids(database,
                        "SELECT id FROM players WHERE is_guest AND visited <= ?1"
                        " AND id NOT IN (SELECT player FROM visits)",
                        VALUES(INTEGER(time)));
}

static void forget_guest(Database *database, PlayerId guest)
{
    results_forget_owner(database, guest);
    database_run(database, "DELETE FROM shelves WHERE guest = ?1", VALUES(INTEGER(guest)));
    database_run(database, "DELETE FROM mutes WHERE listener = ?1", VALUES(INTEGER(guest)));
    if (!accounts_by_id(database, guest).is_banned) {
        accounts_drop_keys(database, guest, NULL);
    }
    database_run(database,
                 "UPDATE players SET is_guest = 0, visited = 0, settings = NULL WHERE id = ?1",
                 VALUES(INTEGER(guest)));
}

int accounts_forget_guests(Database *database, Timestamp time)
{
    const Ids absent = accounts_absent_guests(database, time);
    for (size_t i = 0; i < absent.count; i++) {
        forget_guest(database, absent.items[i]);
    }
    free(absent.items);
    return (int)absent.count;
}

void accounts_read_settings(Database *database, PlayerId guest, Buffer *text)
{
    database_text(database, "SELECT settings FROM players WHERE id = ?1", VALUES(INTEGER(guest)),
                  text);
}

void accounts_write_settings(Database *database, PlayerId guest, const char *text)
{
    database_run(database, "UPDATE players SET settings = ?2 WHERE id = ?1",
                 VALUES(INTEGER(guest), TEXT(text)));
}
