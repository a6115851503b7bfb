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

static bool elements_match(const Element *a, const Element *b)
{
    bool is_same = a->kind == b->kind;
    for (int i = 0; is_same && i < element_field_count(a->kind); i++) {
        is_same = a->values[i] == b->values[i];
    }
    return is_same;
}

bool campaign_opens_with(const Level *level)
{
    Level first;
    Error error;
    bool is_same = level_parse(&first, campaign_text(1), &error) &&
                   first.element_count == level->element_count;
    for (int i = 0; is_same && i < first.element_count; i++) {
        is_same = elements_match(&first.elements[i], &level->elements[i]);
    }
    return is_same;
}
