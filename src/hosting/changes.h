/* Changes to the machine, which are listed first and then made all together or not at all. */
#ifndef SWERVE_HOSTING_CHANGES_H
#define SWERVE_HOSTING_CHANGES_H

#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct ListedChange ListedChange;

/* A zeroed Changes is empty. */
typedef struct {
    ListedChange *items;
    size_t count;
    Buffer summary; /* lines for the person who is asked */
} Changes;

/* Each adds a change. All that it is given is copied, but for a call's `context`. */

/* `undoing` puts back what the command `doing` has changed; it is NULL if there is no need. */
void changes_run(Changes *changes, const char *const *doing, const char *const *undoing);

/* Makes `text` a file's contents, or for NULL removes it. A file that is there keeps its mode. It
 * returns false, and adds nothing, if the file is so already. */
bool changes_write(Changes *changes, const char *path, mode_t mode, const char *text);

/* Puts `lines` at the start of a file that exists, or takes them out. It returns the same. */
bool changes_set_lines(Changes *changes, const char *path, const char *lines, bool are_wanted);

/* Gives what `from` has in a folder to `to`. Each is a user, or a colon and a group. */
void changes_hand_over(Changes *changes, const char *folder, const char *from, const char *to);

/* Makes a folder and those above it, where they are missing. */
void changes_make_folder(Changes *changes, const char *path);

/* A check, or a change that needs no undoing. */
typedef bool ChangeCall(const void *context, Error *error);
void changes_call(Changes *changes, ChangeCall *call, const void *context);

/* If a change fails, those before it are undone, and the cause says whether that worked. No signal
 * interrupts it. */
bool changes_carry_out(Changes *changes, Error *error);

void changes_release(Changes *changes);

#endif
