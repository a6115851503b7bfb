/* The club's tables: the week's league, events, wins in rooms, teams, and head-to-head records. */
#ifndef SWERVE_UI_SCREENS_CLUB_LEAGUE_SCREEN_H
#define SWERVE_UI_SCREENS_CLUB_LEAGUE_SCREEN_H

#include "ui/screen.h"

/* Opens at the standings of `event`, or at the league for NULL. */
Screen *league_screen_create(Services *services, const ClubEvent *event);

#endif
