/* Questions on the command line. */
#ifndef SWERVE_APP_ASK_H
#define SWERVE_APP_ASK_H

#include "app/complain.h"
#include "app/options.h"

/* Asks on standard error, and returns whether the next line of standard input says yes. With --yes
 * it is not asked. */
bool ask(const Options *options, const char *format, ...) PRINTF_LIKE(2, 3);

/* Says that a question was not answered with yes. Returns EXIT_FAULT. */
ExitStatus ask_in_vain(void);

#endif
