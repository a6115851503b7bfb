/* The settings file in a folder. What goes wrong becomes a notice. */
#ifndef SWERVE_STORE_SETTINGS_SETTINGS_FILE_H
#define SWERVE_STORE_SETTINGS_SETTINGS_FILE_H

#include "store/notices.h"
#include "store/settings/settings.h"

/* Applies the file, if there is one, over `settings`. `folder` may be NULL. */
void settings_load(Settings *settings, const char *folder, Notices *notices);

/* Changes the file as settings_rewrite does. One that cannot be read is never replaced. It
 * fails without a notice while another game is changing it. */
bool settings_save(const Settings *before, const Settings *after, const char *folder,
                   Notices *notices);

#endif
