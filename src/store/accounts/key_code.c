#include "store/accounts/key_code.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "store/calendar_clock.h"

#define CODE_COUNT UINT64_C(1000000000000)

enum {
    DIGITS = 12
};

static Hash hash_digits(const char *code)
{
    Hash hash = HASH_START;
    for (const char *at = code; *at != '\0'; at++) {
        hash = hash_bytes(hash, at, *at >= '0' && *at <= '9' ? 1 : 0);
    }
    return hash;
}

static Timestamp oldest_good_time(void)
{
    return calendar_now() - 60L * KEY_CODE_MINUTES;
}

KeyCode key_code_new(void)
{
    char digits[DIGITS + 1];
    KeyCode code;
    text_format(digits, sizeof digits, "%012" PRIu64, calendar_unique() % CODE_COUNT);
    text_format(code.text, sizeof code.text, "%.4s-%.4s-%.4s", digits, digits + 4, digits + 8);
    return code;
}

bool key_code_matches(const KeyCode *code, const char *text)
{
    return hash_digits(code->text) == hash_digits(text);
}

bool key_code_issue(Database *home, const char *key, KeyCode *code, Error *error)
{
    *code = key_code_new();
    if (!database_begin(home, error)) {
        return false;
    }
    database_run(home, "DELETE FROM codes WHERE key = ?1 OR time < ?2",
                 VALUES(TEXT(key), INTEGER(oldest_good_time())));
    database_run(home, "REPLACE INTO codes VALUES (?1, ?2, ?3)",
                 VALUES(INTEGER(hash_digits(code->text)), TEXT(key), INTEGER(calendar_now())));
    return database_commit(home, error);
}

bool key_code_is_meant(const char *text)
{
    int digits = 0;
    for (const char *at = text; *at != '\0'; at++) {
        digits += *at >= '0' && *at <= '9';
    }
    return abs(digits - DIGITS) <= 1 && text[strspn(text, "0123456789- ")] == '\0';
}

bool key_code_redeem(Database *home, const char *text, Buffer *key, Error *error)
{
    if (!database_begin(home, error)) {
        return false;
    }
    const bool is_good =
        database_text(home, "SELECT key FROM codes WHERE hash = ?1 AND time >= ?2",
                      VALUES(INTEGER(hash_digits(text)), INTEGER(oldest_good_time())), key);
    database_run(home, "DELETE FROM codes WHERE hash = ?1", VALUES(INTEGER(hash_digits(text))));
    return database_commit(home, error) &&
           (is_good || error_set(error, 0, "that code is wrong, used or too old"));
}
