#include "games/pack.h"

bool pack_has_author(const Pack *pack)
{
    return pack->author != NULL && pack->author[0] != '\0';
}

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

int pack_find(const Pack *pack, Hash identity)
{
    for (int number = 1; number <= pack->count; number++) {
        if (pack->identities[number - 1] == identity) {
            return number;
        }
    }
    return 0;
}
