/* What is known of the connection between the game and the player's eyes. */
#ifndef SWERVE_BASE_LINK_H
#define SWERVE_BASE_LINK_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_answering; /* the terminal acknowledges frames; if not, only the rates are known */
    int64_t seen;      /* the stamp of the newest frame that the player's screen has shown */
    int round_trip_ms;
    int frames_per_second;
    int bytes_per_second;
} Link;

#endif
