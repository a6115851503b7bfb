/* What screens say of the other people who are here. */
#ifndef SWERVE_UI_LIVE_COMPANY_H
#define SWERVE_UI_LIVE_COMPANY_H

#include "play/services.h"

/* Says in at most about `width` cells who is playing what. */
void company_line(const Services *services, int width, char *words, size_t size);

/* Adds a figure on who is watching this player, if anyone is. A brief one names nobody. */
void company_add_watchers(const Services *services, bool is_brief, Figures *figures);

/* Changes whether this player can be watched, for good, and says so. */
void company_toggle_watchers(Services *services);

#endif
