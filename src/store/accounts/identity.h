/* Who this process plays as, among others: the name, whether they may use it, and where a guest's
 * files are. A guest is known by their SSH key, and one of the machine's users by their number.
 * Errors are fit to show to the player. */
#ifndef SWERVE_STORE_ACCOUNTS_IDENTITY_H
#define SWERVE_STORE_ACCOUNTS_IDENTITY_H

#include "store/accounts/guests.h"
#include "store/accounts/host_rules.h"
#include "store/accounts/key_code.h"

/* The name of those who give none. No key can own it. */
#define NAME_OF_ANYONE "guest"

typedef struct {
    char *shared; /* NULL for one who plays alone, and may take any name */
    char *guests; /* NULL but for a guest */
    char *codes;  /* the same */
    char *key;    /* NULL for none */
    Notices *notices;

    PlayerName name;   /* empty until there is one, and once it is lost */
    char *folder;      /* of a guest with a name; otherwise NULL */
    int key_count;     /* of the name, if `key` is one of them; otherwise 0 */
    bool is_returning; /* the name was known before this visit */
    HostRules rules;   /* as they were on arrival */
    GuestVisit visit;
} Identity;

/* Neither touches a file. Any folder may be NULL; `notices` must outlive it. Guests with no
 * `shared` folder share their kiosk's own scores. */
Identity identity_user(const char *shared, Notices *notices);
Identity identity_guest(const char *shared, const char *data_folder, Notices *notices);

/* Takes `name` without asking whose it is, as identity_arrive and identity_confirm will. */
void identity_assume(Identity *identity, PlayerName name);

/* Reads a guest's key from `proof`, which is sshd's file or NULL. A nameless guest assumes the
 * name that it owns. */
void identity_recognise(Identity *identity, const char *proof);

/* Does that, and begins a visit; a user comes to own their login name. Fails if the name is banned
 * or another's. */
bool identity_arrive(Identity *identity, const char *proof, Error *error);

/* Takes a name, which a guest's key then owns. A blank one is NAME_OF_ANYONE; and a guest may
 * give a code in its place, as to identity_join. */
bool identity_choose_name(Identity *identity, const char *text, Error *error);

/* Checks that the name is still theirs to use, as others act meanwhile. It follows a change of
 * name made with the same key, and is lost, with a notice, to a ban or to a new owner. */
void identity_confirm(Identity *identity);

/* These three are for a guest who owns their name. */
bool identity_rename(Identity *identity, const char *text, Error *error);
bool identity_issue_code(Identity *identity, KeyCode *code, Error *error);
bool identity_drop_other_keys(Identity *identity, Error *error);

/* Adds a guest's key to the name that issued `code`, and takes it from any other. */
bool identity_join(Identity *identity, const char *code, Error *error);

/* Keeps a guest's files within the host's bound. */
void identity_trim(const Identity *identity);

/* Ends the visit. A guest who leaves also forgets those who have expired, as nobody waits then. */
void identity_release(Identity *identity);

#endif
