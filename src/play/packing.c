#include "play/packing.h"

#include "play/medals.h"

bool packing_begin(Packing *packing, Store *store, const char *title, Error *error)
{
    packing_release(packing);
    *packing = (Packing){.store = store};
    return pack_file_write_heading(title, store_name(store), &packing->text, error);
}

void packing_add(Packing *packing, const Game *game, const char *level)
{
    Buffer flown = {0};
    medals_set(packing->store, game, level, &flown);
    pack_file_write_level(game, buffer_text(&flown), ++packing->count, &packing->text);
    packing->medals += medals_length(game, buffer_text(&flown)) > 0;
    buffer_release(&flown);
}

void packing_release(Packing *packing)
{
    buffer_release(&packing->text);
}
