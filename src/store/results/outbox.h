/* Saves on their way to a database. Each is first written to a file, so that it outlives a kill, a
 * held lock or the end of the game, and the file is removed once the save has arrived.
 *
 * Each running game has a folder of its own under `waiting`, and holds a lock on it. The files in a
 * folder that is not locked were left behind, and any game delivers them. */
#ifndef SWERVE_STORE_RESULTS_OUTBOX_H
#define SWERVE_STORE_RESULTS_OUTBOX_H

#include "store/results/save.h"

typedef struct WaitingSave {
    struct WaitingSave *next;
    Save save;
    char *text; /* that `save` points into */
    char *path; /* NULL until it has been written */
} WaitingSave;

typedef struct {
    char *root;   /* NULL with no home */
    char *folder; /* this game's */
    uint64_t id;  /* and its name */
    int lock;     /* or -1 */
    WaitingSave *first;
    char *checkpoint; /* the path of the last one, or NULL */
    RoundId checkpoint_round;
    Notices *notices;
} Outbox;

/* Touches no file. `notices` must outlive the outbox. */
Outbox outbox_open(const char *data_folder, Notices *notices);

/* Lets go of the saves. The files of any that have not arrived stay. */
void outbox_close(Outbox *outbox);

/* Puts a copy of `save` first in line, in place of any checkpoint of the same round. */
void outbox_add(Outbox *outbox, const Save *save);

/* Writes a save that is to be delivered only if this game is killed, in place of the last such.
 * It never waits for the disk. */
bool outbox_checkpoint(Outbox *outbox, const Save *save, Error *error);

/* Adds the saves that other games have left behind. */
void outbox_collect(Outbox *outbox);

/* Removes the first save, which has arrived. */
void outbox_remove_first(Outbox *outbox);

/* Sends the first to the end of the line. Its file is written if it has none or it `has_changed`.
 */
void outbox_put_off_first(Outbox *outbox, bool has_changed);

/* Whether the game with that id is still running. */
bool outbox_is_running(const Outbox *outbox, uint64_t id);

#endif
