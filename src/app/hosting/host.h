/* `swerve host`: serving an arcade for an evening, or installing one for a club. */
#ifndef SWERVE_APP_HOSTING_HOST_H
#define SWERVE_APP_HOSTING_HOST_H

#include "app/complain.h"
#include "app/options.h"

/* Starts the server and prints its invitation. The options then have that server, which the caller
 * stops, and its shared folder. */
ExitStatus host_start(Options *options);

/* For a host with no terminal to play in: waits for a signal, which ends the program. */
_Noreturn void host_wait(void);

/* --install and --uninstall. */
ExitStatus run_install(const Options *options);

#endif
