/* Carrying a player's progress, levels and packs to another machine, as one text. */
#ifndef SWERVE_STORE_TRANSFER_TRANSFER_H
#define SWERVE_STORE_TRANSFER_TRANSFER_H

#include "store/store.h"

typedef struct {
    int results;
    int files; /* levels and packs */
} TransferCount;

/* Fills an empty `text` with all that is the player's, and counts it. A guest is known by
 * `auth_file`, as in identity_recognise, and has no files. It fails if the results cannot be read;
 * anything else that it must leave out becomes a notice. */
bool transfer_export(Store *store, const char *auth_file, Buffer *text, TransferCount *count,
                     Error *error);

/* Adds an export to a user's own progress, tables and files, and counts what was new. Nothing that
 * they have is lost, and a second time changes nothing. Shared tables are never changed: nobody
 * there saw these rounds played.
 *
 * `text` must have passed export_file_check. A failure adds no result, but may have added files. */
bool transfer_import(Store *store, const char *text, TransferCount *count, Error *error);

#endif
