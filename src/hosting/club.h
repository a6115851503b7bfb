/* A club's arcade: the account "play" on the machine's own sshd. Planning and carrying out a change
 * to it needs root, and Linux's commands for accounts.
 *
 * Guests with no key get in only because the account has no password. Two things keep everyone else
 * from that: its login shell starts only the kiosk, and only for sshd; and PAM refuses it to every
 * other service, as a desktop's login pays no heed to a shell. */
#ifndef SWERVE_HOSTING_CLUB_H
#define SWERVE_HOSTING_CLUB_H

#include "hosting/changes.h"

#define CLUB_USER "play"
#define CLUB_SHELL "/etc/swerve/kiosk"
#define CLUB_SHARED "/var/games/swerve"

/* The machine as it was found, and what it is to have. */
typedef struct {
    char *sshd;
    Buffer settings; /* sshd's for the account, as `sshd -T` prints them */
    Buffer command;  /* that starts the kiosk: the one in use, if there is one */
    char *shared;    /* NULL if that command names none */
    char *home;      /* the account's */
    char *shell;     /* the same; NULL if there is no such account */
    bool is_public;  /* if not, only the keys that its host has listed get in */
} Club;

/* --- club.c: finding out how things stand --- */

/* Fails if sshd cannot be asked, or if the account is somebody's own. `program` and `shared`, which
 * may be NULL, are whole paths for a kiosk that is new. Release the club even if this fails. */
bool club_survey(Club *club, const char *program, const char *shared, Error *error);
void club_release(Club *club);

/* Replaces `settings` with those that sshd's files give the account now. */
bool club_ask_sshd(const Club *club, Buffer *settings, Error *error);

/* The shared folder of this machine's club, or NULL. It needs no root. Release it with free(). */
char *club_find_shared(void);

/* The running sshd's process, or 0. */
pid_t club_find_server(const Club *club);

/* Has that sshd, if there is one, read its files again. Returns once it listens. */
bool club_reload_server(const Club *club, Error *error);

/* --- club_plans.c: changing them --- */

/* `host` is the user who is to play from their own account, or NULL. `room` holds any settings for
 * the whole server. The club must outlive the plan. */
void club_plan_install(const Club *club, const char *host, const char *room, Changes *plan);
void club_plan_uninstall(const Club *club, Changes *plan);

#endif
