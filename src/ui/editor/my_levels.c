#include "ui/editor/my_levels.h"

#include <stdlib.h>

#include "store/levels/level_folder.h"

bool my_levels_are_offered(const Services *services)
{
    return !services->is_kiosk;
}

bool my_levels_keep(Services *services, const Game *game, const char *level, Error *error)
{
    if (!my_levels_are_offered(services)) {
        return error_set(error, 0, "a kiosk opens no files");
    }
    char *const folder = store_levels_folder(services->store);
    const Keeping keeping = level_folder_keep(folder, game, level, error);
    free(folder);
    if (keeping != KEEPING_FAILED) {
        services_notify(services, keeping == KEEPING_ADDED ? "Kept in My levels"
                                                           : "It is in My levels already");
    }
    return keeping != KEEPING_FAILED;
}
