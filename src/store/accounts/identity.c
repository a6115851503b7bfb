#include "store/accounts/identity.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/accounts/expiry.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/results/results.h"

enum {
    AUTH_TEXT_MAX = 8 * ACCOUNT_KEY_LENGTH_MAX,
    KEY_END_SHOWN = 20, /* characters; the last 12 are the same in all keys on a token */
};

static bool has_name(const Identity *identity)
{
    return identity->name.text[0] != '\0';
}

static Account owned_account(const Identity *identity)
{
    return accounts_by_key(identity->tables, identity->key);
}

void identity_assume(Identity *identity, PlayerName name)
{
    identity->name = name;
    identity->player = has_name(identity) ? accounts_by_name(identity->tables, name.text).id : 0;
    identity->key_count = 0;
}

static bool check_not_banned(const Account *account, Error *error)
{
    return !account->is_banned ||
           error_set(error, 0, "%s is banned from this arcade", account->name.text);
}

/* ssh offers a guest's keys in turn and the first is accepted, which need not be the one meant. */
static bool refuse_owned(const Identity *identity, const Account *account, Error *error)
{
    Buffer key = {0};
    accounts_first_key(identity->tables, account->id, &key);
    if (identity->is_guest && key.length > KEY_END_SHOWN) {
        error_set(error, 0,
                  "%s belongs to the %.*s key that ends in %s. If that is yours, connect with "
                  "ssh -o IdentitiesOnly=yes -i KEYFILE",
                  account->name.text, (int)strcspn(key.bytes, " "), key.bytes,
                  key.bytes + key.length - KEY_END_SHOWN);
    } else {
        error_set(error, 0, "the name %s belongs to someone else%s", account->name.text,
                  identity->is_guest || identity->is_visiting ? "" : ": give another with --name");
    }
    buffer_release(&key);
    return false;
}

static bool check_use(const Identity *identity, const Account *account, Error *error)
{
    return check_not_banned(account, error) &&
           (account->key_count == 0 || owned_account(identity).id == account->id ||
            refuse_owned(identity, account, error));
}

static bool check_spelling(const char *name, Error *error)
{
    return !player_mixes_scripts(name) ||
           error_set(error, 0, "a name cannot mix Latin with Cyrillic or Greek letters");
}

/* Inside a transaction. */
static void forget_expired(const Identity *identity)
{
    const int days = identity->rules.expiry_days;
    if (days != HOST_NO_LIMIT) {
        accounts_forget_guests(identity->tables,
                               expiry_limit(identity->tables, days, calendar_now()));
    }
}

static bool has_room_for_guest(const Identity *identity)
{
    const int most = identity->rules.guests;
    Error error; /* then nobody has made way */
    if (most == HOST_NO_LIMIT || accounts_count_guests(identity->tables) < most) {
        return true;
    }
    if (database_begin(identity->tables, &error)) {
        forget_expired(identity);
        database_commit(identity->tables, &error);
    }
    return accounts_count_guests(identity->tables) < most;
}

static bool check_newcomer(const Identity *identity, const char *name, Error *error)
{
    return player_is_same(name, NAME_OF_ANYONE) ||
           (check_spelling(name, error) &&
            (has_room_for_guest(identity) ||
             error_set(error, 0,
                       "sorry, this arcade is full of names: leave yours blank to play")));
}

/* LOGNAME can say anything, so the user database decides. */
static bool is_login_name(const char *name)
{
    const struct passwd *const user = getpwuid(getuid());
    return user != NULL && player_is_same(user->pw_name, name);
}

/* A user has no say in their login name. */
static bool check_likeness(const Identity *identity, const char *name, Error *error)
{
    return accounts_check_new_name(identity->tables, name, owned_account(identity).id, error) ||
           (!identity->is_guest && is_login_name(name));
}

/* Notes the visit and any claim. Fails only if somebody else has just taken the name: while the
 * database cannot be written, play goes on under a name that nobody owns. */
static bool save_visit(Identity *identity, Error *error)
{
    Database *const tables = identity->tables;
    Error fault;
    if (database_begin(tables, &fault)) {
        const Account account = accounts_by_name(tables, identity->name.text);
        if (!check_use(identity, &account, error)) {
            database_rollback(tables);
            return false;
        }
        identity->player = accounts_add(tables, identity->name.text, identity->player);
        if (account.key_count == 0) {
            accounts_rename(tables, identity->player, identity->name.text); /* as it is spelt now */
        }
        if (identity->claims && owned_account(identity).id == 0) {
            accounts_give_key(tables, identity->player, identity->key);
        }
        accounts_note_visit(tables, identity->player, calendar_now(), identity->is_guest);
        accounts_set_present(tables, identity->is_guest ? identity->player : 0);
        identity->is_unsaved = !database_commit(tables, &fault);
    }
    if (identity->is_unsaved && !database_is_locked(tables)) {
        notices_fail(identity->notices, "save", database_path(tables), &fault);
    }
    identity->key_count = accounts_by_id(tables, identity->player).key_count;
    return true;
}

static bool take_name(Identity *identity, PlayerName name, bool claims, Error *error)
{
    const Account account = accounts_by_name(identity->tables, name.text);
    const bool is_newcomer = identity->is_guest && !account.is_guest && account.key_count == 0;
    if (!check_use(identity, &account, error) ||
        (account.id == 0 && !check_likeness(identity, name.text, error)) ||
        (is_newcomer && !check_newcomer(identity, name.text, error))) {
        return false;
    }
    Identity taken = *identity;
    taken.name = account.key_count > 0 ? account.name : name;
    taken.player = account.id != 0 ? account.id : accounts_new_id();
    taken.is_returning = account.is_guest;
    taken.previous_visit = account.visited;
    taken.is_visiting = taken.is_unsaved = true;
    taken.claims = claims && identity->key != NULL && !player_is_same(name.text, NAME_OF_ANYONE);
    if (!save_visit(&taken, error)) {
        return false;
    }
    *identity = taken;
    return true;
}

char *identity_read_key(const char *auth_file, Notices *notices)
{
    Buffer text = {0};
    Error error;
    if (auth_file != NULL &&
        file_read(auth_file, FILE_OWN, AUTH_TEXT_MAX, &text, &error) != FILE_READ) {
        notices_fail(notices, "read your key", auth_file, &error);
    }
    char *const key = accounts_key_proved(buffer_text(&text));
    buffer_release(&text);
    return key;
}

void identity_recognise(Identity *identity, const char *auth_file)
{
    free(identity->key);
    if (!identity->is_guest) {
        identity->key = accounts_user_key(getuid());
        return;
    }
    identity->key = identity_read_key(auth_file, identity->notices);
    if (!has_name(identity)) {
        identity_assume(identity, owned_account(identity).name);
    }
}

PlayerId identity_prove(Identity *identity, const char *auth_file)
{
    identity_recognise(identity, auth_file);
    const Account account = identity->is_guest
                                ? owned_account(identity)
                                : accounts_by_name(identity->tables, identity->name.text);
    Error error;
    return check_use(identity, &account, &error) ? account.id : 0;
}

bool identity_arrive(Identity *identity, const char *auth_file, Error *error)
{
    identity_recognise(identity, auth_file);
    const Account owned = owned_account(identity);
    const PlayerName name = identity->name;
    const bool claims = !identity->is_guest && owned.id == 0 && is_login_name(name.text);
    if (check_not_banned(&owned, error) &&
        (!has_name(identity) || take_name(identity, name, claims, error))) {
        return true;
    }
    identity_assume(identity, (PlayerName){""});
    return false;
}

bool identity_choose_name(Identity *identity, const char *text, Error *error)
{
    const PlayerName name = player_name(text, strlen(text));
    if (identity->key != NULL && key_code_is_meant(name.text)) {
        return identity_join(identity, name.text, error);
    }
    const Account owned = owned_account(identity);
    if (owned.id != 0) {
        /* The same key has answered on another connection meanwhile, and one name is enough. */
        return take_name(identity, owned.name, false, error);
    }
    const bool is_blank = player_fold(name.text).text[0] == '\0';
    return take_name(identity, is_blank ? (PlayerName){NAME_OF_ANYONE} : name, true, error);
}

void identity_confirm(Identity *identity)
{
    if (!has_name(identity)) {
        return;
    }
    const bool was_owner = identity->is_guest && identity->key_count > 0;
    const Account found = was_owner ? owned_account(identity)
                                    : accounts_by_name(identity->tables, identity->name.text);
    const Account known =
        found.id != 0 ? found : accounts_by_id(identity->tables, identity->player);
    const bool is_renamed = !was_owner && found.id == 0;
    const Account account = is_renamed ? known : found;
    Error error;
    if (known.id == 0) {
        /* The visit is not there yet, or went with a damaged database. */
        identity->is_unsaved = identity->is_visiting;
        identity->claims |= was_owner;
        identity->key_count = 0;
    } else if (account.id == 0
                   ? error_set(&error, 0, "your key no longer owns %s", identity->name.text)
                   : !identity->is_visiting || check_use(identity, &account, &error)) {
        identity->name = was_owner || is_renamed ? account.name : identity->name;
        identity->player = account.id;
        const bool is_owner =
            was_owner || (account.key_count > 0 && owned_account(identity).id == account.id);
        identity->key_count = is_owner ? account.key_count : 0;
    } else {
        notices_add(identity->notices, "%s, so nothing more is saved", error.cause);
        identity->is_banned = account.is_banned;
        identity_assume(identity, (PlayerName){""});
        identity->is_unsaved = false;
    }
}

void identity_catch_up(Identity *identity)
{
    Error error; /* identity_confirm tells of it */
    if (identity->is_unsaved && !save_visit(identity, &error)) {
        identity_confirm(identity);
    }
}

static bool check_owner(Identity *identity, Error *error)
{
    identity_confirm(identity);
    return (identity->is_guest && identity->key_count > 0) ||
           error_set(error, 0, "your key owns no name");
}

static bool check_room_for_key(int key_count, Error *error)
{
    return key_count < ACCOUNT_KEYS_MAX ||
           error_set(error, 0, "a name has at most %d keys", ACCOUNT_KEYS_MAX);
}

/* Ends a transaction, which is committed only if `is_allowed`. */
static bool finish(Identity *identity, bool is_allowed, Error *error)
{
    if (!is_allowed) {
        database_rollback(identity->tables);
    }
    return is_allowed && database_commit(identity->tables, error);
}

bool identity_rename(Identity *identity, const char *text, Error *error)
{
    const PlayerName name = player_name(text, strlen(text));
    if (player_fold(name.text).text[0] == '\0') {
        return error_set(error, 0, "a name cannot be blank");
    }
    if (!check_spelling(name.text, error) || !check_owner(identity, error) ||
        !check_likeness(identity, name.text, error) || !database_begin(identity->tables, error)) {
        return false;
    }
    const Account other = accounts_by_name(identity->tables, name.text);
    const bool is_free = (other.id == identity->player || !other.is_guest) &&
                         !player_is_same(name.text, NAME_OF_ANYONE);
    const bool is_allowed =
        check_use(identity, &other, error) &&
        (is_free || error_set(error, 0, "another guest plays as %s", name.text));
    if (is_allowed) {
        accounts_rename(identity->tables, identity->player, name.text);
    }
    const bool is_renamed = finish(identity, is_allowed, error);
    identity_confirm(identity);
    return is_renamed;
}

bool identity_issue_code(Identity *identity, KeyCode *code, Error *error)
{
    return check_owner(identity, error) && check_room_for_key(identity->key_count, error) &&
           key_code_issue(identity->home, identity->key, code, error);
}

bool identity_drop_other_keys(Identity *identity, Error *error)
{
    if (!check_owner(identity, error) || !database_begin(identity->tables, error)) {
        return false;
    }
    accounts_drop_keys(identity->tables, identity->player, identity->key);
    const bool is_done = database_commit(identity->tables, error);
    identity_confirm(identity);
    return is_done;
}

static bool move_key(Identity *identity, const char *issuer, Error *error)
{
    if (!database_begin(identity->tables, error)) {
        return false;
    }
    const Account left = owned_account(identity);
    const Account joined = accounts_by_key(identity->tables, issuer);
    const bool is_allowed =
        (joined.id != 0 || error_set(error, 0, "the key that gave that code owns no name now")) &&
        check_not_banned(&left, error) && check_not_banned(&joined, error) &&
        (left.id == joined.id || check_room_for_key(joined.key_count, error));
    accounts_give_key(identity->tables, joined.id, identity->key);
    return finish(identity, is_allowed, error) && take_name(identity, joined.name, false, error);
}

bool identity_join(Identity *identity, const char *code, Error *error)
{
    if (identity->key == NULL || !identity->is_guest) {
        return error_set(error, 0, "a code adds a key, and you came without one");
    }
    Buffer issuer = {0};
    const bool is_joined = key_code_redeem(identity->home, code, &issuer, error) &&
                           move_key(identity, buffer_text(&issuer), error);
    buffer_release(&issuer);
    return is_joined;
}

void identity_leave(Identity *identity)
{
    const int megabytes = identity->rules.guest_megabytes;
    Error error; /* the next guest to leave tries again */
    if (identity->is_guest && identity->is_visiting && database_begin(identity->tables, &error)) {
        if (identity->player != 0 && megabytes != HOST_NO_LIMIT) {
            results_trim(identity->tables, identity->player, (int64_t)megabytes << 20,
                         calendar_now());
        }
        forget_expired(identity);
        accounts_set_present(identity->tables, 0);
        database_commit(identity->tables, &error);
    }
    free(identity->key);
    identity->key = NULL;
}
