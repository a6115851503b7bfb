#include "play/services.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
        services->notice[0] == '\0' ? store_take_notice(services->store) : NULL;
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

void services_copy(Services *services, const char *text)
{
    buffer_clear(&services->clipboard);
    buffer_print(&services->clipboard, "%s", text);
}
