#include "play/services.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/levels/level_folder.h"

void services_release(Services *services)
{
    free(services->remarks);
    services->remarks = NULL;
    buffer_release(&services->clipboard);
    buffer_release(&services->warnings);
}

void services_notify(Services *services, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(services->notice, sizeof services->notice, format, arguments);
    va_end(arguments);
}

void services_warn(Services *services, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(services->notice, sizeof services->notice, format, arguments);
    va_end(arguments);
    if (strstr(buffer_text(&services->warnings), services->notice) == NULL) {
        buffer_print(&services->warnings, "%s\n", services->notice);
    }
}

const char *services_notice(Services *services)
{
    const char *const waiting =
        services->notice[0] == '\0' ? notices_take(store_notices(services->store)) : NULL;
    if (waiting != NULL) {
        services_warn(services, "%s", waiting);
    }
    return services->notice;
}

void services_choose(Services *services, Setting setting, int value)
{
    /* Start from the file, not from what is in force: choosing what a flag has set saves it. */
    const Settings saved = store_load_settings(services->store);
    Settings changed = saved;
    settings_change(&changed, setting, value);
    store_save_settings(services->store, &saved, &changed);
    settings_change(&services->settings, setting, value);
}

void services_remember(Services *services, const Game *game, const char *word)
{
    const Settings before = services->settings;
    LastChoice *const last = &services->settings.last[registry_index(game)];
    /* It opens on the first mode anyway, which is no reason to make a file. */
    if (last->word[0] != '\0' || strcmp(word, game->modes[0].name) != 0) {
        text_format(last->word, sizeof last->word, "%s", word);
        store_save_settings(services->store, &before, &services->settings);
    }
}

void services_copy(Services *services, const char *text)
{
    buffer_clear(&services->clipboard);
    buffer_print(&services->clipboard, "%s", text);
    services->copying = COPYING_OFFERED;
}

void services_note_copying(Services *services, const char *text, Copying copying)
{
    services->copying = copying;
    if (strstr(services->notice, text) != NULL) {
        char *const notice = memory_copy_text(services->notice);
        services_notify(services, "%s %s", services_copying_words(services), notice);
        free(notice);
    }
}

const char *services_copying_words(const Services *services)
{
    static const char *const words[] = {
        [COPYING_OFFERED] = "Copied only if your terminal allows it.",
        [COPYING_IN_TMUX] = "Copied to tmux's buffer.",
        [COPYING_DONE] = "Copied to your clipboard.",
    };
    return words[services->copying];
}

void services_record(Services *services, const char *replay)
{
    Error error;
    services->has_recorded = true;
    if (services->record_path != NULL &&
        !file_write(services->record_path, FILE_NAMED, replay, &error)) {
        services_warn(services, "%s: %s", services->record_path, error.cause);
        services->has_failed = true;
    }
}

bool services_keep_level(Services *services, const Game *game, const char *level, Error *error)
{
    const Keeping keeping = level_folder_keep(store_shelf(services->store), game, level, error);
    if (keeping != KEEPING_FAILED) {
        services_notify(services, keeping == KEEPING_ADDED ? "Kept in My levels"
                                                           : "It is in My levels already");
    }
    return keeping != KEEPING_FAILED;
}
