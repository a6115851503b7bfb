#include "store/levels/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define IN_FOLDER " FROM shelves WHERE guest = ?1 AND path GLOB ?2 || '/*'"

char *shelf_folder(Shelf shelf, const char *name)
{
    if (shelf.database != NULL) {
        return memory_copy_text(name);
    }
    char *const data = folder_for_data();
    char *const folder = folder_join(data, name);
    free(data);
    return folder;
}

Paths shelf_list(Shelf shelf, const char *folder, const char *suffix)
{
    if (shelf.database == NULL) {
        return folder_list_in_order(folder, suffix);
    }
    Paths paths = {0};
    SqlQuery query = database_query(shelf.database, "SELECT path" IN_FOLDER " ORDER BY path",
                                    VALUES(INTEGER(shelf.guest), TEXT(folder)));
    while (query_next(&query)) {
        paths_add(&paths, memory_copy_text(query_text(&query, 0)));
    }
    return paths;
}

FileResult shelf_read(Shelf shelf, const char *path, size_t limit, Buffer *text, Error *error)
{
    if (shelf.database == NULL) {
        return file_read(path, FILE_OWN, limit, text, error);
    }
    error_set(error, 0, "it is not there");
    return database_text(shelf.database,
                         "SELECT text FROM shelves WHERE guest = ?1 AND path = ?2"
                         " AND length(CAST(text AS BLOB)) <= ?3",
                         VALUES(INTEGER(shelf.guest), TEXT(path), INTEGER(limit)), text)
               ? FILE_READ
               : FILE_MISSING;
}

/* There is at most one recovery copy for each level that can be begun, so those need no bound. */
bool shelf_check_writable(Shelf shelf, const char *path, Error *error)
{
    if (shelf.database == NULL) {
        return file_check_writable(path, FILE_OWN, error);
    }
    if (shelf.guest == 0) {
        return error_set(error, 0, "you have no name to keep it under");
    }
    return strncmp(path, SHELF_LEVELS, strlen(SHELF_LEVELS)) != 0 ||
           database_integer(shelf.database, "SELECT count(*)" IN_FOLDER " AND path != ?3",
                            VALUES(INTEGER(shelf.guest), TEXT(SHELF_LEVELS), TEXT(path))) <
               GUEST_LEVELS_MAX ||
           error_set(error, 0, "a guest has room for %d levels, so delete one first",
                     GUEST_LEVELS_MAX);
}

static bool change(Shelf shelf, const char *sql, const SqlValue *values, Error *error)
{
    if (!database_begin(shelf.database, error)) {
        return false;
    }
    database_run(shelf.database, sql, values);
    return database_commit(shelf.database, error);
}

bool shelf_write(Shelf shelf, const char *path, FileOrigin origin, const char *text, Error *error)
{
    if (shelf.database == NULL) {
        return file_write(path, origin, text, error);
    }
    return shelf_check_writable(shelf, path, error) &&
           change(shelf, "REPLACE INTO shelves VALUES (?1, ?2, ?3)",
                  VALUES(INTEGER(shelf.guest), TEXT(path), TEXT(text)), error);
}

bool shelf_delete(Shelf shelf, const char *path, Error *error)
{
    return shelf.database == NULL
               ? file_delete(path, error)
               : change(shelf, "DELETE FROM shelves WHERE guest = ?1 AND path = ?2",
                        VALUES(INTEGER(shelf.guest), TEXT(path)), error);
}

bool shelf_prepare(Shelf shelf, const char *folder, Error *error)
{
    return shelf.database != NULL || folder_create(folder, error);
}
