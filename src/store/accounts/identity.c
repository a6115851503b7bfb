#include "store/accounts/identity.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/accounts/names.h"
#include "store/file.h"
#include "store/folder.h"

Identity identity_user(const char *shared, Notices *notices)
{
    Buffer key = {0};
    buffer_print(&key, "user %lu", (unsigned long)getuid());
    return (Identity){.shared = memory_copy_text(shared),
                      .key = key.bytes,
                      .notices = notices,
                      .rules = host_rules_load(NULL, NULL)};
}

Identity identity_guest(const char *shared, const char *data_folder, Notices *notices)
{
    return (Identity){.shared = shared != NULL ? memory_copy_text(shared)
                                               : folder_join(data_folder, "scores"),
                      .guests = folder_join(data_folder, "guests"),
                      .codes = folder_join(data_folder, "codes"),
                      .notices = notices,
                      .rules = host_rules_load(NULL, NULL)};
}

static bool has_name(const Identity *identity)
{
    return identity->name.text[0] != '\0';
}

void identity_assume(Identity *identity, PlayerName name)
{
    identity->name = name;
    free(identity->folder);
    identity->folder = NULL;
    if (identity->guests != NULL && has_name(identity)) {
        const GuestSearch search = guests_find(identity->guests, &name);
        identity->folder = search.folder;
        identity->is_returning = search.exists;
    }
}

static void adopt_name(Identity *identity, PlayerName name, int key_count)
{
    identity_assume(identity, name);
    identity->key_count = key_count;
    Error error;
    if (identity->folder != NULL &&
        !guest_visit_begin(&identity->visit, identity->folder, &error)) {
        notices_fail(identity->notices, "save", identity->folder, &error);
    }
}

/* Fails if this player may not play under `name`. Otherwise `account` is theirs, and is to be
 * released; or the name is free, and it has no keys. */
static bool check_use(const Identity *identity, const char *name, Account *account, Error *error)
{
    *account = (Account){0};
    if (identity->shared == NULL) {
        return true;
    }
    if (names_is_banned(identity->shared, name)) {
        return error_set(error, 0, "%s is banned from this arcade", name);
    }
    Error fault;
    const NameState state = names_look_up(identity->shared, name, account, &fault);
    if (state == NAME_UNREADABLE) {
        return error_set(error, 0, "cannot tell who owns %s: %s", name, fault.cause);
    }
    if (state == NAME_OWNED && !account_has_key(account, identity->key)) {
        account_release(account);
        return error_set(error, 0, "the name %s belongs to someone else", account->name.text);
    }
    return true;
}

static bool check_spelling(const char *name, Error *error)
{
    return !player_mixes_scripts(name) ||
           error_set(error, 0, "a name cannot mix Latin with Cyrillic or Greek letters");
}

static int forget_expired(const Identity *identity)
{
    const int days = identity->rules.expiry_days;
    return identity->guests != NULL && identity->shared != NULL && days != HOST_NO_LIMIT
               ? guests_forget(identity->guests, identity->shared, days, identity->notices)
               : 0;
}

/* A name that has files already is taken as it is. */
static bool check_newcomer(const Identity *identity, const PlayerName *name, Error *error)
{
    if (identity->guests == NULL || player_is_same(name->text, NAME_OF_ANYONE)) {
        return true;
    }
    const GuestSearch search = guests_find(identity->guests, name);
    free(search.folder);
    if (search.exists) {
        return true;
    }
    const int most = identity->rules.guests;
    return check_spelling(name->text, error) &&
           (search.others < most || search.others - forget_expired(identity) < most ||
            error_set(error, 0, "sorry, this arcade is full of names: leave yours blank to play"));
}

/* With a folder that cannot be written, play goes on under a name that nobody owns. */
static bool claim(const Identity *identity, PlayerName name, Account *account, Error *error)
{
    Error fault;
    account->name = name;
    if (account_add_key(account, identity->key, &fault) &&
        names_claim(identity->shared, account, &fault)) {
        return true;
    }
    account_release(account);
    if (!check_use(identity, name.text, account, error)) {
        return false;
    }
    notices_fail(identity->notices, "save", identity->shared, &fault);
    return true;
}

static bool take_name(Identity *identity, PlayerName name, bool claims, Error *error)
{
    Account account;
    if (!check_use(identity, name.text, &account, error)) {
        return false;
    }
    const bool is_free = account.key_count == 0;
    const bool is_claimed = is_free && claims && identity->key != NULL &&
                            identity->shared != NULL && !player_is_same(name.text, NAME_OF_ANYONE);
    if ((is_free && !check_newcomer(identity, &name, error)) ||
        (is_claimed && !claim(identity, name, &account, error))) {
        return false;
    }
    adopt_name(identity, account.key_count > 0 ? account.name : name, account.key_count);
    account_release(&account);
    return true;
}

/* The name that this player's key owns; empty if there is none. */
static PlayerName owned_name(const Identity *identity)
{
    Account account = {0};
    const bool is_found = identity->shared != NULL && identity->key != NULL &&
                          names_find_key(identity->shared, identity->key, &account);
    account_release(&account);
    return is_found ? account.name : (PlayerName){""};
}

static void read_key(Identity *identity, const char *proof)
{
    Buffer text = {0};
    Error error;
    if (file_read(proof, FILE_OWN, ACCOUNT_TEXT_MAX, &text, &error) != FILE_READ) {
        notices_fail(identity->notices, "read your key", proof, &error);
    }
    free(identity->key);
    identity->key = account_key_proved(buffer_text(&text));
    buffer_release(&text);
}

void identity_recognise(Identity *identity, const char *proof)
{
    if (identity->guests != NULL && proof != NULL) {
        read_key(identity, proof);
    }
    if (!has_name(identity)) {
        identity_assume(identity, owned_name(identity));
    }
}

/* LOGNAME can say anything, so the user database decides. */
static bool is_login_name(const char *name)
{
    const struct passwd *const user = getpwuid(getuid());
    return user != NULL && player_is_same(user->pw_name, name);
}

bool identity_arrive(Identity *identity, const char *proof, Error *error)
{
    if (identity->shared == NULL) {
        return true;
    }
    identity->rules = host_rules_load(identity->shared, NULL);
    identity_recognise(identity, proof);
    const PlayerName owned = owned_name(identity);
    if (owned.text[0] != '\0' && names_is_banned(identity->shared, owned.text)) {
        return error_set(error, 0, "%s is banned from this arcade", owned.text);
    }
    const PlayerName name = identity->name;
    return !has_name(identity) ||
           take_name(identity, name, identity->guests == NULL && is_login_name(name.text), error);
}

bool identity_choose_name(Identity *identity, const char *text, Error *error)
{
    const PlayerName name = player_name(text, strlen(text));
    if (identity->guests != NULL && identity->key != NULL && key_code_is_meant(name.text)) {
        return identity_join(identity, name.text, error);
    }
    const PlayerName owned = owned_name(identity);
    if (identity->guests != NULL && owned.text[0] != '\0') {
        /* The same key has answered on another connection meanwhile, and one name is enough. */
        return take_name(identity, owned, false, error);
    }
    const bool is_blank = player_fold(name.text).text[0] == '\0';
    return take_name(identity, is_blank ? (PlayerName){NAME_OF_ANYONE} : name,
                     identity->guests != NULL, error);
}

void identity_confirm(Identity *identity)
{
    if (identity->shared == NULL || !has_name(identity)) {
        return;
    }
    const bool was_owner = identity->key_count > 0 && identity->guests != NULL;
    const PlayerName name = was_owner ? owned_name(identity) : identity->name;
    Account account = {0};
    Error error;
    if (name.text[0] == '\0'
            ? error_set(&error, 0, "your key no longer owns %s", identity->name.text)
            : check_use(identity, name.text, &account, &error)) {
        if (strcmp(name.text, identity->name.text) != 0) {
            adopt_name(identity, name, account.key_count);
        }
        identity->key_count = account.key_count;
    } else {
        notices_add(identity->notices, "%s, so nothing more is saved", error.cause);
        guest_visit_end(&identity->visit);
        adopt_name(identity, (PlayerName){""}, 0);
    }
    account_release(&account);
}

/* Fills in the account of a guest who owns their name. */
static bool open_account(Identity *identity, Account *account, Error *error)
{
    *account = (Account){0};
    identity_confirm(identity);
    return (identity->folder != NULL && identity->key_count > 0 &&
            names_find_key(identity->shared, identity->key, account)) ||
           error_set(error, 0, "your key owns no name");
}

/* The new name is claimed before the files move, so that they are never open to another key. */
static bool move_account(Identity *identity, const Account *account, Error *error)
{
    Account other;
    const char *const name = account->name.text;
    const GuestSearch search = guests_find(identity->guests, &account->name);
    bool is_moved = check_use(identity, name, &other, error) &&
                    ((!search.exists && !player_is_same(name, NAME_OF_ANYONE)) ||
                     error_set(error, 0, "another guest plays as %s", name)) &&
                    names_claim(identity->shared, account, error);
    if (is_moved && rename(identity->folder, search.folder) != 0) {
        is_moved = error_set_errno(error, errno);
        Account former = *account;
        former.name = identity->name;
        Error fault;
        if (!names_update(identity->shared, &former, &fault) ||
            !names_release(identity->shared, name, &fault)) {
            notices_fail(identity->notices, "save", identity->shared, &fault);
        }
    }
    account_release(&other);
    free(search.folder);
    return is_moved && names_release(identity->shared, identity->name.text, error);
}

/* Another guest from before names were folded may have a folder with the new spelling. */
static bool respell_account(const Identity *identity, const Account *account, Error *error)
{
    const GuestSearch search = guests_find(identity->guests, &account->name);
    const bool is_own = strcmp(search.folder, identity->folder) == 0;
    free(search.folder);
    return is_own ? names_update(identity->shared, account, error)
                  : error_set(error, 0, "another guest plays as %s", account->name.text);
}

bool identity_rename(Identity *identity, const char *text, Error *error)
{
    const PlayerName name = player_name(text, strlen(text));
    if (player_fold(name.text).text[0] == '\0') {
        return error_set(error, 0, "a name cannot be blank");
    }
    Account account;
    if (!check_spelling(name.text, error) || !open_account(identity, &account, error)) {
        return false;
    }
    account.name = name;
    const bool is_renamed = player_is_same(name.text, identity->name.text)
                                ? respell_account(identity, &account, error)
                                : move_account(identity, &account, error);
    account_release(&account);
    identity_confirm(identity);
    return is_renamed;
}

bool identity_issue_code(Identity *identity, KeyCode *code, Error *error)
{
    Account account;
    const bool is_issued = open_account(identity, &account, error) &&
                           (account.key_count < ACCOUNT_KEYS_MAX ||
                            error_set(error, 0, "a name has at most %d keys", ACCOUNT_KEYS_MAX)) &&
                           key_code_issue(identity->codes, identity->key, code, error);
    account_release(&account);
    return is_issued;
}

bool identity_drop_other_keys(Identity *identity, Error *error)
{
    Account account;
    const bool is_owner = open_account(identity, &account, error);
    account_release(&account);
    const bool is_done = is_owner && account_add_key(&account, identity->key, error) &&
                         names_update(identity->shared, &account, error);
    account_release(&account);
    identity_confirm(identity);
    return is_done;
}

/* Adds this player's key to `joined`, and takes it from the account that had it. */
static bool move_key(const Identity *identity, Account *joined, Error *error)
{
    Account left;
    const bool leaves = names_find_key(identity->shared, identity->key, &left) &&
                        !player_is_same(left.name.text, joined->name.text);
    account_remove_key(&left, identity->key);
    const bool is_moved = (!leaves || !names_is_banned(identity->shared, left.name.text) ||
                           error_set(error, 0, "%s is banned from this arcade", left.name.text)) &&
                          account_add_key(joined, identity->key, error) &&
                          names_update(identity->shared, joined, error) &&
                          (!leaves || names_update(identity->shared, &left, error));
    account_release(&left);
    return is_moved;
}

bool identity_join(Identity *identity, const char *code, Error *error)
{
    if (identity->key == NULL || identity->codes == NULL) {
        return error_set(error, 0, "a code adds a key, and you came without one");
    }
    char *const issuer = key_code_redeem(identity->codes, code, error);
    Account account = {0};
    const bool is_joined = issuer != NULL &&
                           (names_find_key(identity->shared, issuer, &account) ||
                            error_set(error, 0, "the key that gave that code owns no name now")) &&
                           move_key(identity, &account, error) &&
                           take_name(identity, account.name, false, error);
    account_release(&account);
    free(issuer);
    return is_joined;
}

void identity_trim(const Identity *identity)
{
    if (identity->folder != NULL && identity->rules.guest_megabytes != HOST_NO_LIMIT) {
        guest_trim(identity->folder, identity->rules.guest_megabytes);
    }
}

void identity_release(Identity *identity)
{
    if (identity->visit.is_open) {
        identity_trim(identity);
        forget_expired(identity);
    }
    guest_visit_end(&identity->visit);
    free(identity->shared);
    free(identity->guests);
    free(identity->codes);
    free(identity->key);
    free(identity->folder);
}
