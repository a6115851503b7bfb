/* The players in a database, the keys that own their names, and the host's bans. Whatever changes
 * them is done inside a transaction.
 *
 * A key is two words: an SSH key's type and its base64, or "user" and a user's number. */
#ifndef SWERVE_STORE_ACCOUNTS_ACCOUNTS_H
#define SWERVE_STORE_ACCOUNTS_ACCOUNTS_H

#include <sys/types.h>

#include "store/results/result.h"

/* The name of those who give none. No key can own it. */
#define NAME_OF_ANYONE "guest"

enum {
    ACCOUNT_KEYS_MAX = 8,
    ACCOUNT_KEY_LENGTH_MAX = 8192, /* bytes; the longest RSA key takes under 3,000 */
};

/* All zero for a player who is not there. */
typedef struct {
    PlayerId id;
    PlayerName name;
    bool is_banned;
    bool is_guest;     /* whose progress and settings are in this database */
    int key_count;     /* 0 if anyone may play under the name */
    Timestamp visited; /* when their last visit began, or 0 */
} Account;

/* Takes a key from a line; NULL if its next two words are none. Release it with free(). */
char *accounts_take_key(Line *line);

/* The key that a guest proved, given the text of the file that sshd names in SSH_USER_AUTH; NULL
 * if they came without one. Release it with free(). */
char *accounts_key_proved(const char *text);

/* The key of one of the machine's users. Release it with free(). */
char *accounts_user_key(uid_t user);

/* `key` may be NULL, which nobody has. */
Account accounts_by_name(Database *database, const char *name);
Account accounts_by_key(Database *database, const char *key);
Account accounts_by_id(Database *database, PlayerId id);

/* Every player of whom anything is left, the latest visitor first. */
Ids accounts_list(Database *database);

/* Replaces `key` with one of a player's, and returns whether they have any. */
bool accounts_first_key(Database *database, PlayerId player, Buffer *key);

/* How many entries a player has in the tables. */
int accounts_count_entries(Database *database, PlayerId player);

/* Fails if `name` could pass for a bot's, or for that of a player other than `self`, who may be 0.
 * A name that is in use here already always passes. */
bool accounts_check_new_name(Database *database, const char *name, PlayerId self, Error *error);

/* An id that no player has, in any database. */
PlayerId accounts_new_id(void);

/* Returns the player of that name, who is added as `id` if there is none; 0 stands for a new id. */
PlayerId accounts_add(Database *database, const char *name, PlayerId id);

/* Gives a key to a player, and takes it from any other. */
void accounts_give_key(Database *database, PlayerId player, const char *key);

/* Takes away a player's keys but for `kept`, which may be NULL. Returns how many went. */
int accounts_drop_keys(Database *database, PlayerId player, const char *kept);

void accounts_set_banned(Database *database, PlayerId player, bool is_banned);

/* The new name must be one that no key and no guest has. Any scores under it become the player's.
 */
void accounts_rename(Database *database, PlayerId player, const char *name);

/* Notes a visit at `time`, unless a later one is known. A guest stays one until forgotten. */
void accounts_note_visit(Database *database, PlayerId player, Timestamp time, bool is_guest);

/* Says that this process is playing as a guest, who is then not forgotten; or, for 0, is not. */
void accounts_set_present(Database *database, PlayerId player);

int accounts_count_guests(Database *database);

/* The guests who are not here, and whose last visit began no later than `time`. */
Ids accounts_absent_guests(Database *database, Timestamp time);

/* Removes their progress, levels and settings. Their names are freed unless they are banned, and
 * their entries in the tables stay. Returns how many there were. */
int accounts_forget_guests(Database *database, Timestamp time);

/* Each way between a guest and the text of their settings, which is empty if they have none. */
void accounts_read_settings(Database *database, PlayerId guest, Buffer *text);
void accounts_write_settings(Database *database, PlayerId guest, const char *text);

#endif
