/* Any text gives usable settings, and a change saved into it is there when it is read again. */
#include "store/settings/settings_rewrite.h"

#include "support/fuzz.h"

static Settings parse(const char *text)
{
    Settings settings = settings_default();
    SettingsFaults faults = {0};
    settings_parse(&settings, text, &faults);
    for (int i = 0; i < faults.count && i < SETTINGS_FAULTS_MAX; i++) {
        fuzz_require_cause(&faults.errors[i]);
    }
    fuzz_require(settings.fps >= FPS_MIN && settings.fps <= FPS_MAX, "the frame rate is in range");
    fuzz_require(settings.speed >= SPEED_MIN && settings.speed <= SPEED_MAX,
                 "the speed is in range");
    return settings;
}

/* A file that says all that is special about `settings`, to compare them by. */
static Buffer describe(const Settings *settings)
{
    const Settings defaults = settings_default();
    Buffer text = {0};
    settings_rewrite("", &defaults, &defaults, settings, &text);
    return text;
}

static void try_change(const char *text, const Settings *before, const Settings *after)
{
    const Settings defaults = settings_default();
    Buffer saved = {0};
    settings_rewrite(text, &defaults, before, after, &saved);
    const Settings loaded = parse(buffer_text(&saved));
    Buffer meant = describe(after);
    Buffer got = describe(&loaded);
    fuzz_require_same(&meant, &got, "saved settings load as they were");
    buffer_release(&saved);
}

static void try_settings(const char *text)
{
    const Settings defaults = settings_default();
    const Settings parsed = parse(text);
    Settings changed = parsed;
    changed.fps = parsed.fps % FPS_MAX + 1;
    changed.reduces_motion = !parsed.reduces_motion;
    try_change(text, &parsed, &changed);
    try_change(text, &parsed, &defaults);
    try_change("", &defaults, &parsed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_settings);
}
