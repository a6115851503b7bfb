#include "store/settings/settings_file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/file.h"
#include "store/folder.h"
#include "store/settings/settings_rewrite.h"

static const char FILE_NAME[] = "settings";

/* A file that is missing reads as empty. */
static bool read_file(const char *path, Buffer *text, Error *error)
{
    const FileResult result = file_read(path, FILE_OWN, SETTINGS_TEXT_MAX, text, error);
    return result == FILE_READ || result == FILE_MISSING;
}

static void report(const SettingsFaults *faults, const char *path, Notices *notices)
{
    for (int i = 0; i < faults->count && i < SETTINGS_FAULTS_MAX; i++) {
        const Error *const error = &faults->errors[i];
        notices_add(notices, "%s:%d: %s (%s)", FILE_NAME, error->line, error->cause, path);
    }
    if (faults->count > SETTINGS_FAULTS_MAX) {
        notices_add(notices, "%s: %d bad lines in all (%s)", FILE_NAME, faults->count, path);
    }
}

void settings_load(Settings *settings, const char *folder, Notices *notices)
{
    if (folder == NULL) {
        return;
    }
    char *const path = folder_join(folder, FILE_NAME);
    Buffer text = {0};
    Error error;
    if (read_file(path, &text, &error)) {
        SettingsFaults faults;
        settings_parse(settings, buffer_text(&text), &faults);
        report(&faults, path, notices);
    } else {
        notices_fail(notices, "read or save settings", path, &error);
    }
    buffer_release(&text);
    free(path);
}

static bool rewrite_file(const char *path, const Settings *before, const Settings *after,
                         Error *error)
{
    Buffer text = {0};
    Buffer changed = {0};
    bool is_saved = read_file(path, &text, error);
    if (is_saved) {
        const Settings defaults = settings_default();
        settings_rewrite(buffer_text(&text), &defaults, before, after, &changed);
        is_saved = file_write(path, FILE_OWN, buffer_text(&changed), error);
    }
    buffer_release(&changed);
    buffer_release(&text);
    return is_saved;
}

/* Without the lock, two games that read the file at once would each write it without the other's
 * change. Some file systems have no locks, which is no reason to fail. */
bool settings_save(const Settings *before, const Settings *after, const char *folder,
                   Notices *notices)
{
    char *const path = folder_join(folder, FILE_NAME);
    Error error;
    bool is_saved = folder_create(folder, &error) || notices_fail(notices, "save", path, &error);
    const int lock = is_saved ? folder_lock(folder, &error) : -1;
    is_saved =
        is_saved && (lock >= 0 || errno != EWOULDBLOCK) &&
        (rewrite_file(path, before, after, &error) || notices_fail(notices, "save", path, &error));
    if (lock >= 0) {
        close(lock);
    }
    free(path);
    return is_saved;
}
