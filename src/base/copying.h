/* What has become of text that the player asked to copy. */
#ifndef SWERVE_BASE_COPYING_H
#define SWERVE_BASE_COPYING_H

/* Each is better than those before it. */
typedef enum {
    COPYING_OFFERED, /* to the terminal, which never says whether it took it */
    COPYING_IN_TMUX, /* its buffer */
    COPYING_DONE,    /* it is on the desktop's clipboard */
} Copying;

#endif
