#include "games/arrow/level/master.h"

const char *const MASTER_TEXTS[MASTER_LEVELS] = {
#include "master.inc"
};

const Chapter MASTER_CHAPTERS[MASTER_CHAPTER_COUNT] = {
    {"Knots", 1, 4}, {"Throws", 5, 8},  {"Clocks", 9, 12},
    {"Ice", 13, 16}, {"Crews", 17, 20}, {"Refrains", 21, 24},
};
