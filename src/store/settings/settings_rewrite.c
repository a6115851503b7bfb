#include "store/settings/settings_rewrite.h"

#include <string.h>

#include "base/lines.h"

/* A topic is what a line is about: each Setting, each Action, and then each game's last choice. */
enum {
    TOPIC_NONE = (int)SETTING_COUNT + ACTION_NONE,
    TOPIC_LAST = (int)SETTING_COUNT + ACTION_COUNT,
    TOPIC_COUNT = TOPIC_LAST + REGISTRY_MAX,
};

static const char PREFACE[] =
    "# Settings for swerve. Flags on the command line win over them.\n"
    "#\n"
    "#   glyphs  auto, pixels, mosaic, braille, blocks or ascii\n"
    "#   theme   auto, dark, light or mono\n"
    "#   fps     1 to 60\n"
    "#   motion  full or reduced\n"
    "#   sound   off, bell or audio\n"
    "#   speed   50 to 150 (per cent)\n"
    "#   output  auto, curses or compact\n"
    "#   key     an action and its keys, as in: key pause p Ctrl-P\n"
    "#\n"
    "# The line 'keyboard azerty' steers by z q s d, and goes back by a.\n"
    "\n";

/* Takes the words that come before the value. */
static int take_topic(Line *line)
{
    const Span name = line_keyword(line);
    if (span_is(name, "key")) {
        return SETTING_COUNT + (int)bindings_find_action(line_keyword(line));
    }
    if (span_is(name, "last")) {
        const int game = settings_find_game(line_keyword(line));
        return game >= 0 ? TOPIC_LAST + game : TOPIC_NONE;
    }
    const Setting setting = settings_find(name);
    return setting < SETTING_COUNT ? (int)setting : TOPIC_NONE;
}

static void append_topic(int topic, Buffer *text)
{
    if (topic < SETTING_COUNT) {
        buffer_print(text, "%s ", SETTING_RANGES[topic].name);
    } else if (topic >= TOPIC_LAST) {
        buffer_print(text, "last %s ", registry_game(topic - TOPIC_LAST)->name);
    } else {
        buffer_print(text, "key %s ", ACTION_NAMES[topic - SETTING_COUNT]);
    }
}

static void append_keys(const Bindings *bindings, Action action, Buffer *text)
{
    const int count = bindings_count(bindings, action);
    const Keycode *const keys = bindings->keys[action];
    /* A sign before other keys would be read as no key at all, so it is written twice. */
    if (count > 1 && (keys[0] == '=' || keys[0] == ':')) {
        buffer_print(text, "%s ", key_name(keys[0]).text);
    }
    for (int i = 0; i < count; i++) {
        buffer_print(text, "%s%s", i > 0 ? " " : "", key_name(keys[i]).text);
    }
    if (count == 0) {
        buffer_print(text, "none");
    }
}

static void append_value(const Settings *settings, int topic, Buffer *text)
{
    if (topic >= TOPIC_LAST) {
        buffer_print(text, "%s", settings->last[topic - TOPIC_LAST].word);
        return;
    }
    if (topic >= SETTING_COUNT) {
        append_keys(&settings->bindings, (Action)(topic - SETTING_COUNT), text);
        return;
    }
    const int value = settings_value(settings, (Setting)topic);
    if (SETTING_RANGES[topic].words != NULL) {
        buffer_print(text, "%s", SETTING_RANGES[topic].words[value]);
    } else {
        buffer_print(text, "%d", value);
    }
}

static void find_changes(const Settings *before, const Settings *after, bool changes[TOPIC_COUNT])
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        changes[setting] = settings_value(before, setting) != settings_value(after, setting);
    }
    for (int game = 0; game < registry_count(); game++) {
        changes[TOPIC_LAST + game] = !settings_last_agrees(before, after, game);
    }
    if (settings_keys_agree(before, after)) {
        return;
    }
    /* A line can swap another action's key, so once one changes, every odd key is spelled out. */
    const Bindings defaults = bindings_default();
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        changes[(int)SETTING_COUNT + action] =
            !bindings_agree(&before->bindings, &after->bindings, action) ||
            !bindings_agree(&defaults, &after->bindings, action);
    }
}

/* Notes the number of the last line on each topic, which is the one that has the say. */
static void find_lines(const char *text, int numbers[TOPIC_COUNT])
{
    Lines lines = lines_open(text);
    for (Line line; lines_next(&lines, &line);) {
        numbers[take_topic(&line)] = line.number;
    }
}

/* Takes the words that remain, and returns the stretch that they cover. */
static Span take_value(Line *line)
{
    const char *const start = line_has_word(line) ? line_word(line).start : line->cursor;
    while (line_has_word(line)) {
        line_word(line);
    }
    return (Span){start, (size_t)(line->cursor - start)};
}

/* Any key line can take a key from another action, so even one that is overruled has its effect. */
static bool contradicts_keys(const Line *line, const Settings *settings)
{
    Buffer text = {0};
    Settings applied = *settings;
    SettingsFaults unused;
    buffer_append(&text, line->whole.start, line->whole.length);
    settings_parse(&applied, buffer_text(&text), &unused);
    buffer_release(&text);
    return !settings_keys_agree(&applied, settings);
}

static void rewrite(const char *text, const Settings *before, const Settings *after, Buffer *result)
{
    bool changes[TOPIC_COUNT] = {false};
    int numbers[TOPIC_COUNT] = {0};
    find_changes(before, after, changes);
    find_lines(text, numbers);

    const char *copied = text;
    Lines lines = lines_open(text);
    for (Line line; lines_next(&lines, &line);) {
        const int topic = take_topic(&line);
        const bool contradicts =
            !settings_keys_agree(before, after) && contradicts_keys(&line, after);
        if (contradicts && topic == TOPIC_NONE) {
            /* A ready-made set that no longer holds. What is left of it is spelled out. */
            buffer_print(result, "%.*s# ", (int)(line.whole.start - copied), copied);
            copied = line.whole.start;
        } else if (contradicts || (changes[topic] && numbers[topic] == line.number)) {
            const Span value = take_value(&line);
            buffer_print(result, "%.*s%s", (int)(value.start - copied), copied,
                         value.length == 0 ? " " : "");
            append_value(after, topic, result);
            copied = value.start + value.length;
        }
    }
    buffer_print(result, "%s", text[0] == '\0' ? PREFACE : copied);

    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (changes[topic] && numbers[topic] == 0) {
            if (strchr("\r\n", result->bytes[result->length - 1]) == NULL) {
                buffer_print(result, "%s", lines_ending(text));
            }
            append_topic(topic, result);
            append_value(after, topic, result);
            buffer_print(result, "%s", lines_ending(text));
        }
    }
}

void settings_rewrite(const char *text, const Settings *base, const Settings *before,
                      const Settings *after, Buffer *result)
{
    Settings present = *base;
    SettingsFaults unused;
    settings_parse(&present, text, &unused);
    Settings wanted = present;
    settings_merge(&wanted, before, after);
    rewrite(text, &present, &wanted, result);
}
