/* The player's preferences, and the text file that keeps them. */
#ifndef SWERVE_STORE_SETTINGS_SETTINGS_H
#define SWERVE_STORE_SETTINGS_SETTINGS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/lines.h"
#include "base/link.h"
#include "games/registry.h"
#include "gfx/look.h"
#include "round/contest.h"
#include "store/settings/bindings.h"

typedef enum {
    SOUND_OFF,
    SOUND_BELL,
    SOUND_AUDIO,
    SOUND_COUNT,
} SoundMode;

enum {
    FPS_MIN = 1,
    FPS_MAX = 60,
    SETTINGS_TEXT_MAX = 65536, /* bytes */
    SETTINGS_FAULTS_MAX = 8,
};

/* What was last chosen on a game's screen, such as "maze" or "daily"; or empty. */
typedef struct {
    char word[16];
} LastChoice;

typedef struct {
    GlyphSet glyphs;
    Theme theme;
    int fps;
    SoundMode sound;
    bool reduces_motion;
    int speed; /* per cent */
    OutputMode output;
    bool refuses_watchers;
    bool has_full_forecast;
    Bindings bindings;
    LastChoice last[REGISTRY_MAX];
} Settings;

/* The settings that have one value, which is all but the keys and the last choices. */
typedef enum {
    SETTING_GLYPHS,
    SETTING_THEME,
    SETTING_FPS,
    SETTING_MOTION,
    SETTING_SOUND,
    SETTING_SPEED,
    SETTING_FORECAST,
    SETTING_OUTPUT,
    SETTING_WATCHERS,
    SETTING_COUNT,
} Setting;

typedef struct {
    const char *name;         /* in the file */
    const char *const *words; /* for its values, from 0; NULL if it is a number */
    int least;
    int most;
} SettingRange;

extern const SettingRange SETTING_RANGES[SETTING_COUNT];

/* The lines of a file that could not be used. */
typedef struct {
    int count; /* of them all, though only the first are kept */
    Error errors[SETTINGS_FAULTS_MAX];
} SettingsFaults;

Settings settings_default(void);

/* The setting called `name`, in any letter case, or SETTING_COUNT. */
Setting settings_find(Span name);

/* The index of the game called `name` in a line of the file, or -1. */
int settings_find_game(Span name);

/* Get and set any setting as a number within its range. */
int settings_value(const Settings *settings, Setting setting);
void settings_change(Settings *settings, Setting setting, int value);

/* Whether the two are the same in a game's last choice; in every key; and in everything. */
bool settings_last_agrees(const Settings *a, const Settings *b, int game);
bool settings_keys_agree(const Settings *a, const Settings *b);
bool settings_agree(const Settings *a, const Settings *b);

/* Sets the setting called `name` from text, as a flag or a line of
 * the file gives it. On failure nothing changes, and the error says what is allowed. */
bool settings_set(Settings *settings, const char *name, const char *value, Error *error);

/* Applies each good line of `text` over `settings`, and lists the others in `faults`. */
void settings_parse(Settings *settings, const char *text, SettingsFaults *faults);

/* Makes in `settings` the changes that lead from `before` to `after`, and no others. */
void settings_merge(Settings *settings, const Settings *before, const Settings *after);

#endif
