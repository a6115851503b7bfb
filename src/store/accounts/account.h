/* A name and the keys that own it, as data and as text. The format is in swerve-hosting(7).
 *
 * A key is two words: an SSH key's type and its base64, or "user" and a user's number. */
#ifndef SWERVE_STORE_ACCOUNTS_ACCOUNT_H
#define SWERVE_STORE_ACCOUNTS_ACCOUNT_H

#include "base/error.h"
#include "store/player_name.h"

enum {
    ACCOUNT_KEYS_MAX = 8,
    ACCOUNT_KEY_LENGTH_MAX = 8192, /* bytes; the longest RSA key takes under 3,000 */
    ACCOUNT_TEXT_MAX = (ACCOUNT_KEYS_MAX + 1) * ACCOUNT_KEY_LENGTH_MAX,
};

/* A zeroed Account has no keys, and nothing to release. */
typedef struct {
    PlayerName name; /* as its owner spells it */
    char *keys[ACCOUNT_KEYS_MAX];
    int key_count;
} Account;

/* The key that a guest proved, given the text of the file that sshd names in SSH_USER_AUTH; NULL
 * if they came without one. Release it with free(). */
char *account_key_proved(const char *text);

/* `key` may be NULL, which no account has. */
bool account_has_key(const Account *account, const char *key);

/* Fails if there is no room. */
bool account_add_key(Account *account, const char *key, Error *error);
void account_remove_key(Account *account, const char *key);

/* On failure there is nothing to release. */
bool account_parse(Account *account, const char *text, Error *error);
void account_write(const Account *account, Buffer *text);

void account_release(Account *account);

#endif
