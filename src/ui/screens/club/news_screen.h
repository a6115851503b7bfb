/* What has happened in an arcade: the host's message, who has beaten the player since their last
 * visit, and who leads today's dailies. Each line leads to a race. */
#ifndef SWERVE_UI_SCREENS_CLUB_NEWS_SCREEN_H
#define SWERVE_UI_SCREENS_CLUB_NEWS_SCREEN_H

#include "ui/screen.h"

/* Whether there are other people to have news of. */
bool news_is_offered(const Services *services);

Screen *news_screen_create(Services *services);

/* The same, or NULL if there is no message, and nobody has beaten the player or leads a daily. */
Screen *news_screen_create_if_any(Services *services);

#endif
