/* What a host sends to friends. */
#ifndef SWERVE_HOSTING_INVITATION_H
#define SWERVE_HOSTING_INVITATION_H

#include "base/buffer.h"

typedef struct {
    const char *door; /* the folder that holds the code; NULL if none is needed */
    char fingerprint[64];
    char command[512]; /* by which a guest comes */
} Invitation;

/* Sets the command. `address` is the one that is listened on, or NULL for all. */
void invitation_set_command(Invitation *invitation, const char *user, const char *address,
                            int port);

/* Appends it, with the code as it is now. The last line, which has no ending, is the command. */
void invitation_write(const Invitation *invitation, Buffer *text);

#endif
