/* One-time codes, by which one key vouches for another. Each is a file named by its digits, in a
 * folder that only the kiosk's user can list. */
#ifndef SWERVE_STORE_ACCOUNTS_KEY_CODE_H
#define SWERVE_STORE_ACCOUNTS_KEY_CODE_H

#include "base/error.h"

enum {
    KEY_CODE_MINUTES = 10 /* for which one is good */
};

/* As in "0123-4567-8901". */
typedef struct {
    char text[16];
} KeyCode;

/* Makes a code in the name of `key`, and cancels its last one. */
bool key_code_issue(const char *folder, const char *key, KeyCode *code, Error *error);

/* Whether `text` is meant for a code, though it may be mistyped. */
bool key_code_is_meant(const char *text);

/* Uses up a code, and returns the key that issued it, or NULL. Release it with free(). */
char *key_code_redeem(const char *folder, const char *text, Error *error);

#endif
