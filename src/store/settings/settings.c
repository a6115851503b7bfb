#include "store/settings/settings.h"

#include <string.h>

#include "base/lines.h"

static const char *const SOUND_MODE_NAMES[SOUND_COUNT] = {"off", "bell", "audio"};

static const char *const OUTPUT_MODE_NAMES[OUTPUT_COUNT] = {"auto", "curses", "compact"};

static const char *const MOTION_NAMES[] = {"full", "reduced"};

static const char *const FORECAST_NAMES[] = {"earned", "full"};

static const char *const WATCHERS_NAMES[] = {"on", "off"};

const SettingRange SETTING_RANGES[SETTING_COUNT] = {
    [SETTING_GLYPHS] = {"glyphs", GLYPH_SET_NAMES, 0, GLYPHS_COUNT - 1},
    [SETTING_THEME] = {"theme", THEME_NAMES, 0, THEME_COUNT - 1},
    [SETTING_FPS] = {"fps", NULL, FPS_MIN, FPS_MAX},
    [SETTING_MOTION] = {"motion", MOTION_NAMES, 0, 1},
    [SETTING_SOUND] = {"sound", SOUND_MODE_NAMES, 0, SOUND_COUNT - 1},
    [SETTING_SPEED] = {"speed", NULL, SPEED_MIN, SPEED_MAX},
    [SETTING_FORECAST] = {"forecast", FORECAST_NAMES, 0, 1},
    [SETTING_OUTPUT] = {"output", OUTPUT_MODE_NAMES, 0, OUTPUT_COUNT - 1},
    [SETTING_WATCHERS] = {"watchers", WATCHERS_NAMES, 0, 1},
};

Settings settings_default(void)
{
    return (Settings){
        .glyphs = GLYPHS_AUTO,
        .theme = THEME_AUTO,
        .fps = FPS_MAX,
        .sound = SOUND_OFF,
        .speed = SPEED_NORMAL,
        .bindings = bindings_default(),
    };
}

int settings_value(const Settings *settings, Setting setting)
{
    const int values[SETTING_COUNT] = {
        [SETTING_GLYPHS] = (int)settings->glyphs,
        [SETTING_THEME] = (int)settings->theme,
        [SETTING_FPS] = settings->fps,
        [SETTING_MOTION] = settings->reduces_motion,
        [SETTING_SOUND] = (int)settings->sound,
        [SETTING_SPEED] = settings->speed,
        [SETTING_FORECAST] = settings->has_full_forecast,
        [SETTING_OUTPUT] = (int)settings->output,
        [SETTING_WATCHERS] = settings->refuses_watchers,
    };
    return values[setting];
}

void settings_change(Settings *settings, Setting setting, int value)
{
    switch (setting) {
    case SETTING_GLYPHS:
        settings->glyphs = (GlyphSet)value;
        break;
    case SETTING_THEME:
        settings->theme = (Theme)value;
        break;
    case SETTING_FPS:
        settings->fps = value;
        break;
    case SETTING_MOTION:
        settings->reduces_motion = value != 0;
        break;
    case SETTING_SOUND:
        settings->sound = (SoundMode)value;
        break;
    case SETTING_SPEED:
        settings->speed = value;
        break;
    case SETTING_FORECAST:
        settings->has_full_forecast = value != 0;
        break;
    case SETTING_OUTPUT:
        settings->output = (OutputMode)value;
        break;
    case SETTING_WATCHERS:
        settings->refuses_watchers = value != 0;
        break;
    case SETTING_COUNT:
        break;
    }
}

bool settings_last_agrees(const Settings *a, const Settings *b, int game)
{
    return strcmp(a->last[game].word, b->last[game].word) == 0;
}

bool settings_keys_agree(const Settings *a, const Settings *b)
{
    return memcmp(&a->bindings, &b->bindings, sizeof a->bindings) == 0;
}

bool settings_agree(const Settings *a, const Settings *b)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (settings_value(a, setting) != settings_value(b, setting)) {
            return false;
        }
    }
    for (int game = 0; game < registry_count(); game++) {
        if (!settings_last_agrees(a, b, game)) {
            return false;
        }
    }
    return settings_keys_agree(a, b);
}

void settings_merge(Settings *settings, const Settings *before, const Settings *after)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (settings_value(before, setting) != settings_value(after, setting)) {
            settings_change(settings, setting, settings_value(after, setting));
        }
    }
    for (int game = 0; game < registry_count(); game++) {
        if (!settings_last_agrees(before, after, game)) {
            settings->last[game] = after->last[game];
        }
    }
    if (settings_keys_agree(settings, before)) {
        settings->bindings = after->bindings;
        return;
    }
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (!bindings_agree(&before->bindings, &after->bindings, action)) {
            bindings_assign(&settings->bindings, action, after->bindings.keys[action],
                            bindings_count(&after->bindings, action));
        }
    }
}

Setting settings_find(Span name)
{
    Setting setting = 0;
    while (setting < SETTING_COUNT && !span_is(name, SETTING_RANGES[setting].name)) {
        setting++;
    }
    return setting;
}

int settings_find_game(Span name)
{
    int game = registry_count() - 1;
    while (game >= 0 && !span_is(name, registry_game(game)->name)) {
        game--;
    }
    return game;
}

static bool read_value(Settings *settings, Span name, Line *line, Error *error)
{
    const Setting setting = settings_find(name);
    if (setting == SETTING_COUNT) {
        return error_set(error, line->number, "unknown setting '%.*s'", span_shown(name),
                         name.start);
    }
    const SettingRange *const range = &SETTING_RANGES[setting];
    if (setting == SETTING_SPEED) {
        line_drop_unit(line, "%");
    }
    int value = 0;
    const bool is_taken =
        range->words != NULL
            ? line_choice(line, range->name, range->words, range->most + 1, &value, error)
            : line_int(line, range->name, range->least, range->most, &value, error);
    if (!is_taken || !line_finish(line, error)) {
        return false;
    }
    settings_change(settings, setting, value);
    return true;
}

static bool take_key(Line *line, Keycode *key, Error *error)
{
    const Span name = line_word(line);
    *key = key_from_name(name);
    if (name.length == 0) {
        return error_set(error, line->number, "the key is missing");
    }
    if (*key == 0) {
        return error_set(error, line->number, "unknown key '%.*s'", span_shown(name), name.start);
    }
    if (!key_check_bindable(*key, error)) {
        error->line = line->number;
        return false;
    }
    return true;
}

static bool read_keys(Bindings *bindings, Line *line, Error *error)
{
    const Span name = line_keyword(line);
    const Action action = bindings_find_action(name);
    if (action == ACTION_NONE) {
        return error_set(error, line->number, "unknown action '%.*s'", span_shown(name),
                         name.start);
    }
    Keycode keys[BINDING_KEYS_MAX];
    int count = 0;
    Line rest = *line;
    if (!span_is(line_rest(&rest), "none")) {
        do {
            Keycode key = 0;
            if (!take_key(line, &key, error)) {
                return false;
            }
            if (count > 0 && key == keys[count - 1]) {
                continue;
            }
            if (count == BINDING_KEYS_MAX) {
                return error_set(error, line->number, "an action has at most %d keys", count);
            }
            keys[count++] = key;
        } while (line_has_word(line));
    }
    bindings_assign(bindings, action, keys, count);
    return true;
}

static bool read_keyboard(Bindings *bindings, Line *line, Error *error)
{
    int keyboard = 0;
    if (!line_choice(line, "keyboard", KEYBOARD_NAMES, KEYBOARD_COUNT, &keyboard, error) ||
        !line_finish(line, error)) {
        return false;
    }
    bindings_suit(bindings, (Keyboard)keyboard);
    return true;
}

/* A word that names no choice is harmless: the game's screen opens on its first. */
static bool read_last(Settings *settings, Line *line, Error *error)
{
    const Span name = line_keyword(line);
    const int game = settings_find_game(name);
    if (game < 0) {
        return error_set(error, line->number, "unknown game '%.*s'", span_shown(name), name.start);
    }
    const Span word = line_word(line);
    if (!line_finish(line, error)) {
        return false;
    }
    text_clean(settings->last[game].word, sizeof settings->last[game].word, word.start,
               word.length);
    return true;
}

static bool read_line(Settings *settings, Line *line, Error *error)
{
    const Span name = line_keyword(line);
    if (span_is(name, "last")) {
        return read_last(settings, line, error);
    }
    if (span_is(name, "keyboard")) {
        return read_keyboard(&settings->bindings, line, error);
    }
    return span_is(name, "key") ? read_keys(&settings->bindings, line, error)
                                : read_value(settings, name, line, error);
}

bool settings_set(Settings *settings, const char *name, const char *value, Error *error)
{
    Line line = {.whole = {value, strlen(value)}, .cursor = value};
    return read_value(settings, (Span){name, strlen(name)}, &line, error);
}

void settings_parse(Settings *settings, const char *text, SettingsFaults *faults)
{
    faults->count = 0;
    Lines lines = lines_open(text);
    for (Line line; lines_next(&lines, &line);) {
        Error error;
        if (!read_line(settings, &line, &error) && faults->count++ < SETTINGS_FAULTS_MAX) {
            faults->errors[faults->count - 1] = error;
        }
    }
}
