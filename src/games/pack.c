#include "games/pack.h"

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
