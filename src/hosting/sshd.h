/* OpenSSH's server: asking what it is set to, and the settings that an arcade needs of it. */
#ifndef SWERVE_HOSTING_SSHD_H
#define SWERVE_HOSTING_SSHD_H

#include "base/lines.h"

/* Admits whatever key it is given. */
#define SSHD_ANY_KEY "/bin/echo %t %k"

/* The whole path of sshd, which it needs to be run by; or NULL. Release it with free(). */
char *sshd_find(Error *error);

/* A value from what `sshd -T` printed. It is empty if this sshd has no such setting. */
Span sshd_setting(const char *settings, const char *keyword);

/* Whether any value of that keyword holds `part`. It can also be asked of a configuration. */
bool sshd_setting_holds(const char *settings, const char *keyword, const char *part);

/* Whether those settings force a command that starts a kiosk, as a host may have written by hand.
 */
bool sshd_forces_kiosk(const char *settings);

/* The rest append lines of configuration, of those that an sshd with these `settings` knows. */

/* A line whose value may hold any character but a line break. */
void sshd_write_quoted(const char *keyword, const char *value, Buffer *config);

/* Those that leave a guest nothing but `command` and a terminal. */
void sshd_write_confinement(const char *settings, const char *command, Buffer *config);

/* Those that admit every key, and check it as the user `checker`. */
void sshd_write_any_key(const char *checker, Buffer *config);

/* Those that let a crowd in from one address. They cannot stand in a Match block. */
void sshd_write_room(const char *settings, Buffer *config);

#endif
