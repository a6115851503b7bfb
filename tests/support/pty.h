/* The real program on a pseudo-terminal: what it shows, and waiting for that to change.
 *
 *     Pty *const pty = pty_start((Launch){.arguments = {"snake"}});
 *     pty_wait_for(pty, "Snake");
 *     pty_type(pty, " ");
 *     pty_wait_for(pty, "Game over");
 *     pty_quit(pty);
 *
 * Wait for the first screen before typing. A wait that is in vain fails the test and prints the
 * screen. The terminal answers queries only during these calls, so long work between them looks
 * like a stalled link. The mouse is in support/mouse.h. */
#ifndef SWERVE_SUPPORT_PTY_H
#define SWERVE_SUPPORT_PTY_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/emulator.h"
#include "support/launch.h"

#define PTY_UP "\033[A"
#define PTY_DOWN "\033[B"
#define PTY_RIGHT "\033[C"
#define PTY_LEFT "\033[D"
#define PTY_ENTER "\r"
#define PTY_ESCAPE "\033"
#define PTY_BACKSPACE "\177"
#define PTY_CTRL_C "\003"
#define PTY_CTRL_L "\014"
#define PTY_CTRL_Z "\032"

typedef struct Pty Pty;

/* A cell of the screen, counting from 0. */
typedef struct {
    int column;
    int row;
} Spot;

typedef bool PtyCondition(Pty *pty, const void *context);

Pty *pty_start(Launch launch);

/* Types Ctrl-C, requires a clean exit with the terminal restored, and then does pty_close. */
void pty_quit(Pty *pty);

/* Kills the program if it still runs, and releases everything. */
void pty_close(Pty *pty);

/* Acting */

/* Sends `keys`, after any reports that the emulator has ready. */
void pty_type(Pty *pty, const char *keys);

void pty_resize(Pty *pty, int columns, int rows);

void pty_signal(Pty *pty, int number);

/* Continues a stopped program, as `fg` does. */
void pty_resume(Pty *pty);

/* Drops the line and, as a shell would, passes SIGHUP on. */
void pty_hang_up(Pty *pty);

/* Waiting */

/* Conditions are tried between frames, never on half of one. `what` is for the failure message. */
void pty_wait_until(Pty *pty, PtyCondition *holds, const void *context, const char *what);

/* Returns where the text begins. */
Spot pty_wait_for(Pty *pty, const char *text);

void pty_wait_for_absence(Pty *pty, const char *text);

/* Waits until nothing has been sent for half a second. */
void pty_wait_for_rest(Pty *pty);

void pty_wait_for_stop(Pty *pty);

/* Returns the status (see LAUNCH_SIGNALLED), once all the output has been shown. */
int pty_wait_for_exit(Pty *pty);

/* Looking */

/* The screen as of the last wait, one line a row. Valid until the next call on `pty`. */
const char *pty_screen(Pty *pty);

bool pty_shows(Pty *pty, const char *text);

/* For cells and their colours, modes, bells and the bytes received. */
Emulator *pty_emulator(Pty *pty);

const Scratch *pty_home(const Pty *pty);

pid_t pty_process(const Pty *pty);

/* Fails unless the modes, pen and line settings are as at the start. */
void pty_assert_restored(Pty *pty);

/* Once the program has stopped or ended: fails if it left input that a shell would now read. */
void pty_assert_no_stray_input(Pty *pty);

/* Prints the screen and fails the test. */
_Noreturn void pty_fail(Pty *pty, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
