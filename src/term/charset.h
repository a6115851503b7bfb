/* Chooses the character encoding, where the environment is often silent or wrong. */
#ifndef SWERVE_TERM_CHARSET_H
#define SWERVE_TERM_CHARSET_H

typedef enum {
    CHARSET_ASCII,
    CHARSET_UTF8_GUESSED, /* nothing says that the terminal takes it: ask before relying on it */
    CHARSET_UTF8,
} Charset;

/* Sets LC_CTYPE to the player's locale or, unless that names another encoding or is C, to any
 * UTF-8 locale that this machine has. It can be called again, with the same result. */
Charset charset_choose(void);

#endif
