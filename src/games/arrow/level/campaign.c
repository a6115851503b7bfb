#include "games/arrow/level/campaign.h"

const char *const CAMPAIGN_TEXTS[CAMPAIGN_LEVELS] = {
#include "campaign.inc"
};

const Chapter CAMPAIGN_CHAPTERS[CAMPAIGN_CHAPTER_COUNT] = {
    {"Bends", 1, 8},      {"Timing", 9, 16}, {"Order", 17, 24},
    {"Coasting", 25, 32}, {"Echo", 33, 40},  {"Flock", 41, 48},
};

const char *campaign_text(int number)
{
    return CAMPAIGN_TEXTS[number - 1];
}

bool campaign_opens_with(const Level *level)
{
    Level first;
    level_parse_valid(&first, campaign_text(1));
    return level_identity(level) == level_identity(&first);
}
