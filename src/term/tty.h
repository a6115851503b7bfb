/* The terminal device on standard input and output: its modes, its size and its bytes. */
#ifndef SWERVE_TERM_TTY_H
#define SWERVE_TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/microseconds.h"

enum {
    TTY_RESET_MAX = 256,   /* bytes */
    TTY_COLUMNS_MAX = 640, /* of a larger terminal, only this much is used */
    TTY_ROWS_MAX = 200,
};

/* Returns whether there is a terminal. If standard input is a pipe or a file, the terminal takes
 * its place. A job in the background is stopped until it has the terminal. */
bool tty_await_foreground(void);

typedef struct {
    int columns; /* 80 by 24 if the device does not know */
    int rows;
    int width; /* in pixels, or 0 if it does not know */
    int height;
} TtySize;

/* The size of the whole screen. */
TtySize tty_size(void);

/* The size of as much of it as is used. */
void tty_measure(int *columns, int *rows);

/* Keeps `reset`, which undoes whatever will be sent to the terminal, for tty_rescue. */
void tty_prepare_rescue(const char *reset);

/* Makes the device raw. Every key arrives as bytes, but for Ctrl-\ if `has_quit_key`. */
void tty_seize(bool has_quit_key);

/* Gives the device back its modes. */
void tty_release(void);

/* Sends the reset and releases the device, if it is seized. It is safe in a signal handler. */
void tty_rescue(void);

/* Sends all of `bytes`, unless the terminal has gone or a signal asks for the end. */
void tty_write(const char *bytes, size_t length);

/* Whether the device takes output, or does within a second. */
bool tty_await_room(void);

/* Waits until `deadline` for input, whatever signals come. Returns whether there is some. */
bool tty_await_input(Microseconds deadline);

/* Reads input that is ready. Returns false if the terminal has hung up. */
bool tty_read(char *bytes, size_t size, size_t *length);

#endif
