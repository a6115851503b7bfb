/* The private sshd of `swerve host`. It runs as the host, and ends with this process, however that
 * ends. Its folder is also the home of its guests' games, so they read none of the host's own
 * files. */
#ifndef SWERVE_HOSTING_SERVER_H
#define SWERVE_HOSTING_SERVER_H

#include "base/error.h"
#include "hosting/invitation.h"

#define SERVER_KEY_NAME "host_key"

enum {
    SERVER_PORT = 7937
};

typedef struct Server Server;

typedef struct {
    const char *program; /* the whole path of swerve */
    const char *shared;  /* NULL for the folder that was served last, or else the usual one */
    const char *address; /* to listen on; NULL for all */
    int port;
    bool is_open; /* to those who have no invitation */
} ServerWish;

/* This user's folder for a server, which need not exist; NULL with no home. */
char *server_folder(void);

/* The shared folder that this user served last; NULL if they never have. Release both with free().
 */
char *server_last_shared(void);

/* Makes the server's folder and a shared one, as in ServerWish, and notes that they go together.
 * Returns the shared one, to be released with free(); or NULL. */
char *server_prepare_folders(const char *shared, Error *error);

/* Returns once it listens; or returns NULL, with what is wrong and what to do about it. */
Server *server_start(const ServerWish *wish, Error *error);

/* The guests' games then save their rounds, and end. `server` may be NULL. */
void server_stop(Server *server);

const char *server_shared(const Server *server);
const Invitation *server_invitation(const Server *server);

#endif
