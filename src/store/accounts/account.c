#include "store/accounts/account.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"

#define FORMAT "swerve-account"

enum {
    FORMAT_VERSION = 1
};

static bool is_part_of_key(Span word)
{
    static const char CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+/=.@-";
    return word.length > 0 && strspn(word.start, CHARACTERS) >= word.length;
}

/* Returns NULL if the line's next two words are no key. */
static char *take_key(Line *line)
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

char *account_key_proved(const char *text)
{
    Lines lines = lines_open(text);
    for (Line line; lines_next(&lines, &line);) {
        if (span_is(line_word(&line), "publickey")) {
            return take_key(&line);
        }
    }
    return NULL;
}

static int find_key(const Account *account, const char *key)
{
    for (int i = 0; i < account->key_count && key != NULL; i++) {
        if (strcmp(account->keys[i], key) == 0) {
            return i;
        }
    }
    return -1;
}

bool account_has_key(const Account *account, const char *key)
{
    return find_key(account, key) >= 0;
}

bool account_add_key(Account *account, const char *key, Error *error)
{
    if (account_has_key(account, key)) {
        return true;
    }
    if (account->key_count == ACCOUNT_KEYS_MAX) {
        return error_set(error, 0, "a name has at most %d keys", ACCOUNT_KEYS_MAX);
    }
    account->keys[account->key_count++] = memory_copy_text(key);
    return true;
}

void account_remove_key(Account *account, const char *key)
{
    const int index = find_key(account, key);
    if (index >= 0) {
        free(account->keys[index]);
        account->keys[index] = account->keys[--account->key_count];
    }
}

static bool read_line(Account *account, Line *line, Error *error)
{
    const Span word = line_word(line);
    if (span_is(word, "name")) {
        const Span rest = line_comment(line); /* even through a '#' */
        account->name = player_name(rest.start, rest.length);
        return true;
    }
    char *const key = span_is(word, "key") ? take_key(line) : NULL;
    const bool is_read = key != NULL ? account_add_key(account, key, error)
                                     : error_set(error, line->number, "expected a name or a key");
    free(key);
    return is_read;
}

bool account_parse(Account *account, const char *text, Error *error)
{
    *account = (Account){0};
    Lines lines = lines_open(text);
    int version = 0;
    bool is_sound = lines_header(&lines, FORMAT, FORMAT_VERSION, &version, error);
    for (Line line; is_sound && lines_next(&lines, &line);) {
        is_sound = read_line(account, &line, error);
    }
    if (is_sound && (account->name.text[0] == '\0' || account->key_count == 0)) {
        is_sound = error_set(error, lines.number, "an account needs a name and a key");
    }
    if (!is_sound) {
        account_release(account);
    }
    return is_sound;
}

void account_write(const Account *account, Buffer *text)
{
    buffer_print(text, FORMAT " %d\nname %s\n", FORMAT_VERSION, account->name.text);
    for (int i = 0; i < account->key_count; i++) {
        buffer_print(text, "key %s\n", account->keys[i]);
    }
}

void account_release(Account *account)
{
    while (account->key_count > 0) {
        free(account->keys[--account->key_count]);
    }
}
