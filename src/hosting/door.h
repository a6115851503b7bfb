/* The way into an arcade that `swerve host` serves: whether the host is still there, the
 * invitation's code, and the keys that have given it. Its files are in the server's folder, which
 * only the host can read. */
#ifndef SWERVE_HOSTING_DOOR_H
#define SWERVE_HOSTING_DOOR_H

#include "store/accounts/key_code.h"

#define DOOR_CODE_NAME "code"
#define DOOR_KEYS_NAME "admitted"

/* One evening's, as the host or a guest holds it. */
typedef struct {
    const char *folder;
    int file; /* which the host keeps locked; -1 if there is none */
    bool needs_code;
} Door;

/* For the host. It stays open until it is released, or this process ends in any way. */
bool door_open(Door *door, const char *folder, bool needs_code, Error *error);

/* For a guest. With no host there, it gives a door that is not open. */
Door door_find(const char *folder);
bool door_is_open(const Door *door);

void door_release(Door *door);

/* Gives the code, which stays the same from one evening to the next unless it `renews`. */
bool door_code(const char *folder, bool renews, KeyCode *code, Error *error);

/* Whether `key`, which may be NULL, can come in with no more asked. */
bool door_admits(const Door *door, const char *key);

/* Admits `key` for good if `text` is the code. All guests take turns at this, and a wrong code
 * holds them up for a second. */
bool door_try_code(const Door *door, const char *key, const char *text, Error *error);

/* Has the keys that `is_unwelcome` picks give the code again. */
typedef bool DoorFilter(const void *context, const char *key);
bool door_forget_keys(const char *folder, DoorFilter *is_unwelcome, const void *context,
                      Error *error);

#endif
