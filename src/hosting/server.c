#include "hosting/server.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/child.h"
#include "base/memory.h"
#include "hosting/door.h"
#include "hosting/sshd.h"
#include "store/atomic_file.h"
#include "store/file.h"
#include "store/folder.h"

#define USUAL_SHARED "arcade" /* in the data folder */
#define LINK_NAME "shared"    /* in the server's */

/* The user's own shell runs this, whichever that is. Paths are in variables, which all shells quote
 * alike. */
#define KIOSK_COMMAND "exec \"$SWERVE\" --kiosk --scores-dir \"$SWERVE_ARCADE\" --door \"$HOME\""

/* A script that runs sshd, with a watcher that kills it when standard input ends. That input is a
 * pipe from this process, so it ends even if this process is killed. */
#define TETHER "exec 3<&0; { read -r line <&3; kill 0; } & exec \"$@\""

enum {
    START_MS_MAX = 20000,
    START_MS_STEP = 5,
    LOG_BYTES_MAX = 1 << 20,
};

struct Server {
    char *folder;
    char *shared;
    char *key; /* these four are files in `folder` */
    char *config;
    char *log;
    char *pid;
    int lock; /* on `folder`, against a second server; or -1 */
    Door door;
    Child sshd;
    Invitation invitation;
};

static char *in_data_folder(const char *name)
{
    char *const data = folder_for_data();
    char *const path = folder_join(data, name);
    free(data);
    return path;
}

char *server_folder(void)
{
    return in_data_folder("host");
}

/* Only a folder that is not the usual one has a link, so a home can be moved. */
char *server_last_shared(void)
{
    char *const folder = server_folder();
    char *const link = folder_join(folder, LINK_NAME);
    char target[PATH_MAX] = "";
    char *shared = NULL;
    if (folder != NULL && access(folder, F_OK) == 0) {
        shared = readlink(link, target, sizeof target - 1) > 0 ? memory_copy_text(target)
                                                               : in_data_folder(USUAL_SHARED);
    }
    free(link);
    free(folder);
    return shared;
}

static bool make_writable(const char *folder, const char *advice, Error *error)
{
    Error fault;
    return (folder_create(folder, &fault) &&
            (access(folder, W_OK | X_OK) == 0 || error_set_errno(&fault, errno))) ||
           error_set(error, 0, "cannot write in %s: %s. Mend that, or %s",
                     folder != NULL ? folder : "your home", fault.cause, advice);
}

static bool make_own_folder(const char *folder, Error *error)
{
    return make_writable(folder, "set XDG_DATA_HOME to another folder", error);
}

static bool note_shared(const char *folder, const char *shared, Error *error)
{
    char *const link = folder_join(folder, LINK_NAME);
    char *const usual = in_data_folder(USUAL_SHARED);
    unlink(link);
    const bool is_noted = strcmp(shared, usual) == 0 || symlink(shared, link) == 0 ||
                          error_set(error, 0, "cannot make the link %s: %s", link, strerror(errno));
    free(usual);
    free(link);
    return is_noted;
}

char *server_prepare_folders(const char *shared, Error *error)
{
    char *const folder = server_folder();
    char *chosen = NULL;
    if (make_own_folder(folder, error)) {
        chosen = shared != NULL ? folder_absolute(shared) : server_last_shared();
    }
    if (chosen != NULL && !(make_writable(chosen, "give another with --scores-dir", error) &&
                            note_shared(folder, chosen, error))) {
        free(chosen);
        chosen = NULL;
    }
    free(folder);
    return chosen;
}

/* It comes before any change to the folder, which a running server may be using. */
static bool take_lock(Server *server, Error *error)
{
    if (!make_own_folder(server->folder, error)) {
        return false;
    }
    server->lock = folder_lock(server->folder, error);
    return server->lock >= 0 ||
           error_set(error, 0, "you are hosting already: leave that game before you host another");
}

/* The .pub file is removed: after a restore, ssh-keygen would take the fingerprint from it. */
static bool prepare_key(Server *server, Error *error)
{
    Buffer printed = {0};
    buffer_print(&printed, "%s.pub", server->key);
    bool is_ready =
        access(server->key, F_OK) == 0 || child_run(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N",
                                                          "", "-C", "swerve", "-f", server->key),
                                                    NULL, error);
    unlink(printed.bytes);
    is_ready = is_ready && child_run(WORDS("ssh-keygen", "-l", "-f", server->key), &printed, error);
    Line line = line_of(buffer_text(&printed));
    line_word(&line); /* its size */
    const Span fingerprint = line_word(&line);
    text_clean(server->invitation.fingerprint, sizeof server->invitation.fingerprint,
               fingerprint.start, fingerprint.length);
    buffer_release(&printed);
    return is_ready;
}

static void write_line(const char *keyword, const char *value, Buffer *config)
{
    sshd_write_quoted(keyword, value, config);
    buffer_print(config, "\n");
}

/* With another HOME, the host's shell reads none of their start-up files. */
static void write_variables(const Server *server, const char *program, Buffer *config)
{
    const char *const variables[][2] = {
        {"HOME", server->folder}, {"SWERVE", program}, {"SWERVE_ARCADE", server->shared}};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        Buffer variable = {0};
        buffer_print(&variable, "%s=%s", variables[i][0], variables[i][1]);
        sshd_write_quoted(i == 0 ? "SetEnv" : "", variable.bytes, config);
        buffer_release(&variable);
    }
    buffer_print(config, "\n");
}

static bool configure(const Server *server, const ServerWish *wish, const char *sshd,
                      const char *user, Error *error)
{
    Buffer defaults = {0};
    Buffer config = {0};
    const bool is_known =
        child_run(WORDS(sshd, "-T", "-f", "/dev/null", "-h", server->key), &defaults, error);
    buffer_print(&config,
                 "# swerve host writes this file afresh each time.\n"
                 "Port %d\n"
                 "LogLevel ERROR\n"
                 "PrintMotd no\n"
                 "PrintLastLog no\n"
                 "AuthenticationMethods publickey\n",
                 wish->port);
    if (wish->address != NULL) {
        write_line("ListenAddress", wish->address, &config);
    }
    write_line("HostKey", server->key, &config);
    write_line("PidFile", server->pid, &config);
    write_line("AllowUsers", user, &config);
    write_variables(server, wish->program, &config);
    sshd_write_room(buffer_text(&defaults), &config);
    sshd_write_any_key(user, &config);
    sshd_write_confinement(buffer_text(&defaults), KIOSK_COMMAND, &config);
    Error fault;
    const bool is_written =
        is_known &&
        (atomic_file_replace(server->config, 0600, DURABILITY_CACHED, config.bytes, &fault) ||
         error_set(error, 0, "cannot write %s: %s", server->config, fault.cause));
    buffer_release(&config);
    buffer_release(&defaults);
    return is_written;
}

/* sshd carries on if it gets the port for IPv6 alone, but friends would reach another program. */
static bool check_log(const Server *server, const ServerWish *wish, bool listens, Error *error)
{
    Buffer log = {0};
    file_read(server->log, FILE_OWN, LOG_BYTES_MAX, &log, error);
    const char *const text = buffer_text(&log);
    bool is_sound = false;
    if (strstr(text, strerror(EADDRINUSE)) != NULL) {
        error_set(error, 0, "port %d is taken: choose another with --port", wish->port);
    } else if (listens) {
        is_sound = true;
    } else if (strstr(text, strerror(EACCES)) != NULL) {
        error_set(error, 0, "port %d is not allowed: choose one above 1023 with --port",
                  wish->port);
    } else if (wish->address != NULL && (strstr(text, strerror(EADDRNOTAVAIL)) != NULL ||
                                         strstr(text, "bad addr") != NULL)) {
        error_set(error, 0, "%.64s is not an address of this machine: give --listen one that is",
                  wish->address);
    } else {
        error_set(error, 0, "sshd did not start: %.*s (%s)", (int)strcspn(text, "\r\n"), text,
                  server->log);
    }
    buffer_release(&log);
    return is_sound;
}

/* sshd writes its number once it listens. */
static bool launch(Server *server, const ServerWish *wish, const char *sshd, Error *error)
{
    unlink(server->pid);
    unlink(server->log);
    bool is_running =
        child_start_words(&server->sshd, WORDS("/bin/sh", "-c", TETHER, "sh", sshd, "-D", "-f",
                                               server->config, "-E", server->log));
    for (int waited = 0; is_running && waited < START_MS_MAX && access(server->pid, F_OK) != 0;
         waited += START_MS_STEP) {
        poll(NULL, 0, START_MS_STEP);
        is_running = child_check(&server->sshd) == CHILD_RUNNING;
    }
    return check_log(server, wish, is_running && access(server->pid, F_OK) == 0, error);
}

static bool check_one_line(const char *text, Error *error)
{
    return text == NULL || strpbrk(text, "\r\n") == NULL ||
           error_set(error, 0, "sshd cannot be given a name with a line break: %s", text);
}

static bool start(Server *server, const ServerWish *wish, const char *sshd, Error *error)
{
    const struct passwd *const account = getpwuid(getuid());
    if (account == NULL) {
        return error_set(error, 0, "sshd serves only users who have a name, and you have none");
    }
    char *const user = memory_copy_text(account->pw_name);
    KeyCode code;
    invitation_set_command(&server->invitation, user, wish->address, wish->port);
    server->invitation.door = wish->is_open ? NULL : server->folder;
    if (take_lock(server, error)) {
        server->shared = server_prepare_folders(wish->shared, error);
    }
    const bool is_started = server->shared != NULL && check_one_line(server->shared, error) &&
                            check_one_line(server->folder, error) &&
                            check_one_line(wish->program, error) &&
                            check_one_line(wish->address, error) && prepare_key(server, error) &&
                            configure(server, wish, sshd, user, error) &&
                            door_code(server->folder, false, &code, error) &&
                            door_open(&server->door, server->folder, !wish->is_open, error) &&
                            launch(server, wish, sshd, error);
    free(user);
    return is_started;
}

Server *server_start(const ServerWish *wish, Error *error)
{
    Server *server = memory_zeroed(1, sizeof *server);
    char *const folder = server_folder();
    *server = (Server){.folder = folder,
                       .key = folder_join(folder, SERVER_KEY_NAME),
                       .config = folder_join(folder, "sshd_config"),
                       .log = folder_join(folder, "sshd.log"),
                       .pid = folder_join(folder, "sshd.pid"),
                       .lock = -1,
                       .door.file = -1};
    char *const sshd = sshd_find(error);
    if (sshd == NULL || !start(server, wish, sshd, error)) {
        server_stop(server);
        server = NULL;
    }
    free(sshd);
    return server;
}

void server_stop(Server *server)
{
    if (server == NULL) {
        return;
    }
    child_stop(&server->sshd);
    door_release(&server->door);
    if (server->lock >= 0) {
        close(server->lock);
    }
    char *const paths[] = {server->folder, server->shared, server->key,
                           server->config, server->log,    server->pid};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        free(paths[i]);
    }
    free(server);
}

const char *server_shared(const Server *server)
{
    return server->shared;
}

const Invitation *server_invitation(const Server *server)
{
    return &server->invitation;
}
