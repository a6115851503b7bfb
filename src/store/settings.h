/* The player's preferences, and the text file that keeps them. */
#ifndef SWERVE_STORE_SETTINGS_H
#define SWERVE_STORE_SETTINGS_H

#include <stdbool.h>

#include "gfx/look.h"
#include "store/bindings.h"

typedef enum {
    SOUND_OFF,
    SOUND_BELL,
    SOUND_AUDIO,
    SOUND_COUNT,
} SoundMode;

extern const char *const SOUND_MODE_NAMES[SOUND_COUNT];

enum {
    FPS_MIN = 1,
    FPS_MAX = 60,
    SPEED_MIN = 50,
    SPEED_NORMAL = 100,
    SPEED_MAX = 150,
};

typedef struct {
    GlyphSet glyphs;
    Theme theme;
    int fps;
    SoundMode sound;
    bool reduces_motion;
    int speed; /* per cent */
    Bindings bindings;
} Settings;

Settings settings_default(void);

#endif
