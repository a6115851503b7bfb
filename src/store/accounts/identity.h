/* Who this process plays as among others: the name, and whether they may use it. A guest is known
 * by their SSH key, and one of the machine's users by their number. Errors are fit to show to the
 * player. */
#ifndef SWERVE_STORE_ACCOUNTS_IDENTITY_H
#define SWERVE_STORE_ACCOUNTS_IDENTITY_H

#include "store/accounts/accounts.h"
#include "store/accounts/host_rules.h"
#include "store/accounts/key_code.h"

/* Start from the first six, with the rest zeroed. */
typedef struct {
    Database *tables; /* that holds the names */
    Database *home;
    Notices *notices;
    bool is_shared; /* if not, any name may be taken */
    bool is_guest;
    HostRules rules;

    char *key;         /* NULL for none */
    PlayerName name;   /* empty until there is one, and once it is lost */
    PlayerId player;   /* 0 then, and for a user who has never been seen */
    int key_count;     /* of the name, if `key` is one of them; otherwise 0 */
    bool is_returning; /* the guest was known before this visit */
    Timestamp previous_visit;

    bool is_banned; /* since the visit began */
    bool is_visiting;
    bool is_unsaved; /* the visit has yet to be noted */
    bool claims;     /* and with it, that `key` owns the name */
} Identity;

/* Takes `name` without asking whose it is, as identity_arrive and identity_confirm will. */
void identity_assume(Identity *identity, PlayerName name);

/* The key that a guest proved, from `auth_file`, which is sshd's or NULL; or NULL for none. Release
 * it with free(). */
char *identity_read_key(const char *auth_file, Notices *notices);

/* Takes that key as a guest's. A nameless guest assumes the name that it owns. */
void identity_recognise(Identity *identity, const char *auth_file);

/* Does that, and returns the player whose data they may have, without a visit: for a guest, only
 * one that their key owns. It is 0 for a name that is new, banned or another's. */
PlayerId identity_prove(Identity *identity, const char *auth_file);

/* Recognises them, and begins a visit; a user comes to own their login name. Fails if the name is
 * banned or another's. */
bool identity_arrive(Identity *identity, const char *auth_file, Error *error);

/* Takes a name, which a guest's key then owns. A blank one is NAME_OF_ANYONE; and a guest may
 * give a code in its place, as to identity_join. */
bool identity_choose_name(Identity *identity, const char *text, Error *error);

/* Checks that the name is still theirs to use, as others act meanwhile. It follows a change of
 * name, and is lost, with a notice, to a ban or to a new owner. */
void identity_confirm(Identity *identity);

/* Tries again to note a visit that could not be. */
void identity_catch_up(Identity *identity);

/* These three are for a guest who owns their name. */
bool identity_rename(Identity *identity, const char *text, Error *error);
bool identity_issue_code(Identity *identity, KeyCode *code, Error *error);
bool identity_drop_other_keys(Identity *identity, Error *error);

/* Adds a guest's key to the name that issued `code`, and takes it from any other. */
bool identity_join(Identity *identity, const char *code, Error *error);

/* Ends the visit. As nobody waits then, a guest who leaves also keeps their replays within the
 * host's bound, and forgets the guests who have expired. */
void identity_leave(Identity *identity);

#endif
