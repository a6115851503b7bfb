#include "ui/screens/packs_screen.h"

#include "ui/screens/map_screen.h"
#include "ui/screens/pack_list.h"

Screen *packs_screen_create(Services *services)
{
    return packs_screen_create_at(services, "");
}

Screen *packs_screen_create_at(Services *services, const char *path)
{
    return pack_list_create(services, path, map_screen_create_over_packs);
}
