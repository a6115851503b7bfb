/* One-time codes, by which one key vouches for another. Anyone can read a shared database, and
 * could try every code against a hash, so they are kept in the kiosk's own. */
#ifndef SWERVE_STORE_ACCOUNTS_KEY_CODE_H
#define SWERVE_STORE_ACCOUNTS_KEY_CODE_H

#include "store/database/database.h"

enum {
    KEY_CODE_MINUTES = 10 /* for which one is good */
};

/* As in "0123-4567-8901". */
typedef struct {
    char text[16];
} KeyCode;

/* Makes a code that cannot be guessed. */
KeyCode key_code_new(void);

/* Whether `text` has the digits of `code`, whatever stands between them. */
bool key_code_matches(const KeyCode *code, const char *text);

/* Makes a code in the name of `key`, and cancels its last one. */
bool key_code_issue(Database *home, const char *key, KeyCode *code, Error *error);

/* Whether `text` is meant for a code, though it may be mistyped. */
bool key_code_is_meant(const char *text);

/* Uses up a code, and replaces `key` with the one that issued it. */
bool key_code_redeem(Database *home, const char *text, Buffer *key, Error *error);

#endif
