#include "games/pack.h"

#include <stddef.h>

const char *pack_level(const Pack *pack, int number)
{
    return pack->levels[number - 1];
}

int pack_chapter_of(const Pack *pack, int number)
{
    int chapter = 0;
    while (pack->chapters[chapter].last < number) {
        chapter++;
    }
    return chapter;
}

int pack_scenery_of(const Pack *pack, int number)
{
    return pack->sceneries_before + pack_chapter_of(pack, number) + 1;
}

int pack_level_key(const Pack *pack, int number)
{
    if (pack->keys == NULL) {
        return number;
    }
    return number >= 1 && number <= pack->count ? pack->keys[number - 1] : 0;
}

int pack_find_key(const Pack *pack, int key)
{
    for (int number = 1; number <= pack->count; number++) {
        if (pack_level_key(pack, number) == key) {
            return number;
        }
    }
    return 0;
}
