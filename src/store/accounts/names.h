/* Who owns which name in a shared folder, and which names are banned.
 *
 * names/NAME is an account, under its folded name. It is made by link(), which has one winner, so
 * nobody waits for a lock. keys/HASH only points the way from a key to a name: the account has the
 * last word. So being killed between two steps never gives a name to the wrong key. */
#ifndef SWERVE_STORE_ACCOUNTS_NAMES_H
#define SWERVE_STORE_ACCOUNTS_NAMES_H

#include "store/accounts/account.h"

typedef enum {
    NAME_FREE,
    NAME_OWNED,
    NAME_UNREADABLE, /* it may be anyone's, so it is nobody else's */
} NameState;

/* Fills in `account`, which is to be released, and `error` for NAME_UNREADABLE. */
NameState names_look_up(const char *shared, const char *name, Account *account, Error *error);

/* Finds the account that holds `key`, if there is one. */
bool names_find_key(const char *shared, const char *key, Account *account);

/* Saves a new account. Fails if its name has one already. */
bool names_claim(const char *shared, const Account *account, Error *error);

/* Saves a change to an account. With no key left, its name is free. */
bool names_update(const char *shared, const Account *account, Error *error);

/* Frees a name, if it is owned. */
bool names_release(const char *shared, const char *name, Error *error);

bool names_is_banned(const char *shared, const char *name);
bool names_set_banned(const char *shared, const char *name, bool is_banned, Error *error);

#endif
