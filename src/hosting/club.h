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
#define CLUB_SHELL_FOLDER "/etc/swerve"
#define CLUB_SHELL CLUB_SHELL_FOLDER "/kiosk"
#define CLUB_DROP_IN_FOLDER "/etc/ssh/sshd_config.d"
#define CLUB_DROP_IN CLUB_DROP_IN_FOLDER "/swerve.conf"

/* Two of the machine's own files, and what is added to each. */
#define CLUB_MARK "# Added by swerve host --install; --uninstall removes it.\n"
#define CLUB_SSHD_CONFIG "/etc/ssh/sshd_config"
#define CLUB_INCLUDE_LINES CLUB_MARK "Include " CLUB_DROP_IN "\n"
#define CLUB_PAM_CONFIG "/etc/pam.d/common-auth"
#define CLUB_PAM_LINES                                                                      \
    CLUB_MARK "auth [success=die default=ignore] pam_succeed_if.so quiet user = " CLUB_USER \
              " service != sshd\n"

/* What --uninstall leaves for the next --install. */
#define CLUB_KEPT "/var/lib/swerve-uninstalled"
#define CLUB_KEPT_COMMAND CLUB_KEPT "/command"
#define CLUB_KEPT_DROP_IN CLUB_KEPT "/swerve.conf"
#define CLUB_KEPT_HOME CLUB_KEPT "/home"

enum {
    CLUB_FILE_MAX = 4 << 20 /* bytes */
};

/* The machine as it was found, and what it is to have. */
typedef struct {
    char *sshd;
    Buffer settings;      /* sshd's for the account, as `sshd -T` prints them */
    Buffer command;       /* that starts the kiosk: the one in use, if there is one */
    char *shared;         /* NULL if that command names none */
    char *home;           /* the account's */
    char *shell;          /* the same; NULL if there is no such account */
    Buffer drop_in;       /* its text so far */
    bool needs_admission; /* rules that admit everyone; false if the host has their own */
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

/* Has the club's sshd, if one runs, read its files again. Returns once it listens. */
ChangeCall club_reload_server;

/* --- club_install.c and club_uninstall.c: changing them --- */

/* `host` is the user who is to play from their own account, or NULL. `room` holds any settings for
 * the whole server. The club must outlive the plan. */
void club_plan_install(const Club *club, const char *host, const char *room, Changes *plan);
void club_plan_uninstall(const Club *club, Changes *plan);

#endif
