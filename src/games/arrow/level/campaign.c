#include "games/arrow/level/campaign.h"

#include "base/memory.h"

static const char *const TEXTS[] = {
#include "campaign.inc"
};

const char *const CAMPAIGN_CHAPTER_NAMES[CAMPAIGN_CHAPTERS] = {
    "Bends", "Timing", "Order", "Coasting", "Echo", "Flock",
};

const char *campaign_text(int number)
{
    return TEXTS[(size_t)(number - 1) % COUNT_OF(TEXTS)];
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
