#include "store/accounts/key_code.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/calendar.h"
#include "store/accounts/account.h"
#include "store/file.h"
#include "store/folder.h"

#define SUFFIX ".code"
#define CODE_COUNT UINT64_C(1000000000000)

enum {
    DIGITS = 12
};

static char *path_of(const char *folder, const char *code)
{
    Buffer path = {0};
    buffer_print(&path, "%s/", folder);
    for (const char *at = code; *at != '\0'; at++) {
        buffer_append(&path, at, *at >= '0' && *at <= '9' ? 1 : 0);
    }
    buffer_print(&path, SUFFIX);
    return path.bytes;
}

/* Replaces `key` with the one that issued a code, unless that has expired. */
static bool read_code(const char *path, Buffer *key, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || calendar_now() - status.st_mtime > 60L * KEY_CODE_MINUTES) {
        return error_set(error, 0, "that code is wrong, used or too old");
    }
    return file_read(path, FILE_OWN, ACCOUNT_KEY_LENGTH_MAX, key, error) == FILE_READ;
}

static void cancel_codes(const char *folder, const char *key)
{
    Paths codes = folder_list(folder, "", SUFFIX);
    Buffer issuer = {0};
    for (size_t i = 0; i < codes.count; i++) {
        Error spent;
        if (!read_code(codes.items[i], &issuer, &spent) || strcmp(buffer_text(&issuer), key) == 0) {
            unlink(codes.items[i]);
        }
    }
    buffer_release(&issuer);
    paths_release(&codes);
}

bool key_code_issue(const char *folder, const char *key, KeyCode *code, Error *error)
{
    uint64_t secret = 0;
    if (getentropy(&secret, sizeof secret) != 0) {
        return error_set_errno(error, errno);
    }
    if (!folder_create(folder, error)) {
        return false;
    }
    cancel_codes(folder, key);
    char digits[DIGITS + 1];
    text_format(digits, sizeof digits, "%012" PRIu64, secret % CODE_COUNT);
    text_format(code->text, sizeof code->text, "%.4s-%.4s-%.4s", digits, digits + 4, digits + 8);
    char *const path = path_of(folder, digits);
    const bool is_issued = file_write(path, FILE_UNSYNCED, key, error);
    free(path);
    return is_issued;
}

bool key_code_is_meant(const char *text)
{
    int digits = 0;
    for (const char *at = text; *at != '\0'; at++) {
        digits += *at >= '0' && *at <= '9';
    }
    return abs(digits - DIGITS) <= 1 && text[strspn(text, "0123456789- ")] == '\0';
}

char *key_code_redeem(const char *folder, const char *text, Error *error)
{
    char *const path = path_of(folder, text);
    Buffer key = {0};
    /* Of two who type it at once, only one can remove it. */
    if (!read_code(path, &key, error) || (unlink(path) != 0 && !error_set_errno(error, errno))) {
        buffer_release(&key);
    }
    free(path);
    return key.bytes;
}
