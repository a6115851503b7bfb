/* Coming into an arcade: being asked for a name, being greeted by it, and the way to the menu. */
#ifndef SWERVE_UI_SCREENS_MENU_ARRIVAL_H
#define SWERVE_UI_SCREENS_MENU_ARRIVAL_H

#include "ui/screen.h"

/* What to ask a guest who has no name yet. */
const char *arrival_question(const Identity *identity);

/* Tells a guest whom they are taken for, and whether that name is theirs to keep. */
void arrival_greet(Services *services);

/* Shows `first`, which it takes over and which may be NULL; then any news; and then the menu.
 * With no `first`, whichever of those comes first greets the player. */
Screen *arrival_screen_create(Services *services, Screen *first);

#endif
