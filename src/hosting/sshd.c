#include "hosting/sshd.h"

#include <stdlib.h>
#include <string.h>

#include "base/child.h"
#include "store/folder.h"

enum {
    /* Connections that have yet to log in. sshd drops some from the tenth, which a class reaches
     * while it reads the question about the host's key. One address gets only half of these. */
    STARTUPS = 400,
};

char *sshd_find(Error *error)
{
    char *const found = child_find("sshd");
    char *const path = folder_absolute(found);
    free(found);
    if (path == NULL) {
        error_set(error, 0,
                  "sshd is not installed. It comes with OpenSSH's server; on Debian or Ubuntu, "
                  "run: sudo apt install openssh-server");
    }
    return path;
}

/* Moves on to the next line with that keyword, and gives its value. */
static bool next_value(Lines *lines, const char *keyword, Span *value)
{
    for (Line line; lines_next(lines, &line);) {
        if (span_is(line_word(&line), keyword)) {
            *value = line_comment(&line); /* even through a '#' */
            return true;
        }
    }
    return false;
}

Span sshd_setting(const char *settings, const char *keyword)
{
    Lines lines = lines_open(settings);
    Span value = {"", 0};
    next_value(&lines, keyword, &value);
    return value;
}

bool sshd_setting_holds(const char *settings, const char *keyword, const char *part)
{
    Lines lines = lines_open(settings);
    for (Span value; next_value(&lines, keyword, &value);) {
        const char *const found = strstr(value.start, part);
        if (found != NULL && found < value.start + value.length) {
            return true;
        }
    }
    return false;
}

bool sshd_forces_kiosk(const char *settings)
{
    return sshd_setting_holds(settings, "ForceCommand", "--kiosk");
}

void sshd_write_quoted(const char *keyword, const char *value, Buffer *config)
{
    buffer_print(config, "%s \"", keyword);
    for (const char *at = value; *at != '\0'; at++) {
        buffer_print(config, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    }
    buffer_print(config, "\"");
}

static void write_if_known(const char *settings, const char *keyword, const char *value,
                           Buffer *config)
{
    if (sshd_setting(settings, keyword).length > 0) {
        buffer_print(config, "%s %s\n", keyword, value);
    }
}

/* DisableForwarding missed X11 and the agent before OpenSSH 10.0. Other variables than those of the
 * locale would say where the game writes, and who the guest is. */
void sshd_write_confinement(const char *settings, const char *command, Buffer *config)
{
    buffer_print(config,
                 "ForceCommand %s\n"
                 "ExposeAuthInfo yes\n"
                 "AcceptEnv LANG LC_*\n"
                 "PermitTTY yes\n"
                 "DisableForwarding yes\n"
                 "X11Forwarding no\n"
                 "AllowAgentForwarding no\n"
                 "PermitTunnel no\n"
                 "PermitUserRC no\n"
                 "MaxSessions 1\n"
                 "ClientAliveInterval 60\n",
                 command);
    /* It closes "ssh -N", which never starts the game. */
    write_if_known(settings, "UnusedConnectionTimeout", "5s", config);
}

void sshd_write_any_key(const char *checker, Buffer *config)
{
    buffer_print(config, "AuthorizedKeysFile none\nAuthorizedKeysCommand %s\n", SSHD_ANY_KEY);
    sshd_write_quoted("AuthorizedKeysCommandUser", checker, config);
    buffer_print(config, "\nPasswordAuthentication no\n");
}

void sshd_write_room(const char *settings, Buffer *config)
{
    if (strtol(sshd_setting(settings, "MaxStartups").start, NULL, 10) <= STARTUPS) {
        char share[16];
        text_format(share, sizeof share, "%d", STARTUPS / 2);
        buffer_print(config, "MaxStartups %d\n", STARTUPS);
        write_if_known(settings, "PerSourceMaxStartups", share, config);
    }
    /* An address is then shut out after some sixty failed logins at once, and not after four. */
    if (!span_is(sshd_setting(settings, "PerSourcePenalties"), "no")) {
        write_if_known(settings, "PerSourcePenalties", "min:5m", config);
    }
}
