#include "ui/live/company.h"

#include <string.h>

enum {
    TAIL_CELLS = sizeof " · 10 more" - 2
};

void company_line(const Services *services, int width, char *words, size_t size)
{
    /* The most inviting come first. */
    static const Doing ORDER[] = {DOING_SPRINT, DOING_ROUND, DOING_UNSEEN, DOING_WATCHING,
                                  DOING_NOTHING};
    const Visitors *const others = presence_others(services->presence);
    int left = others->count;
    words[0] = '\0';
    for (int i = 0; i < DOING_COUNT * others->count; i++) {
        const Visitor *const visitor = &others->items[i % others->count];
        if (visitor->occupation.doing != ORDER[i / others->count]) {
            continue;
        }
        char doing[128];
        char longer[512];
        visitor_describe(visitor, doing, sizeof doing);
        text_format(longer, sizeof longer, "%s%s%s %s", words, *words != '\0' ? " · " : "● ",
                    visitor->name.text, doing);
        if (text_width(longer) + (left > 1 ? TAIL_CELLS : 0) > width) {
            text_format(words + strlen(words), size - strlen(words),
                        *words != '\0' ? " · %d more" : "● %d more here", left);
            break;
        }
        text_format(words, size, "%s", longer);
        left--;
    }
}

void company_add_watchers(const Services *services, bool is_brief, Figures *figures)
{
    const Visitors *const others = presence_others(services->presence);
    const char *name = NULL;
    int count = 0;
    for (int i = 0; i < others->count && !services->settings.refuses_watchers; i++) {
        const Visitor *const other = &others->items[i];
        if (other->occupation.doing == DOING_WATCHING &&
            other->occupation.subject == presence_id(services->presence)) {
            name = other->name.text;
            count++;
        }
    }
    if (count == 1 && !is_brief && strlen(name) <= PLAYER_NAME_CELLS) {
        figures_add(figures, IMPORTANCE_HIGH, "%s watching", name);
    } else if (count > 0) {
        figures_add(figures, IMPORTANCE_HIGH, "%d watching", count);
    }
}

void company_toggle_watchers(Services *services)
{
    const Settings before = services->settings;
    services->settings.refuses_watchers = !before.refuses_watchers;
    store_save_settings(services->store, &before, &services->settings);
    services_notify(services, "%s can watch you", before.refuses_watchers ? "Others" : "Nobody");
}
