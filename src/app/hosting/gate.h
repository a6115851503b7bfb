/* Where a guest of `swerve host` gives the invitation's code, before the game shows them anything.
 */
#ifndef SWERVE_APP_HOSTING_GATE_H
#define SWERVE_APP_HOSTING_GATE_H

#include "app/complain.h"
#include "hosting/door.h"

/* Asks for the code if the guest's key needs it. Complains unless they may come in. */
ExitStatus gate_pass(const Door *door);

#endif
