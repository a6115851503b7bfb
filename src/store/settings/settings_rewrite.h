/* Changes the text of settings as its owner would: the value alone, leaving all else as it was. */
#ifndef SWERVE_STORE_SETTINGS_SETTINGS_REWRITE_H
#define SWERVE_STORE_SETTINGS_SETTINGS_REWRITE_H

#include "store/settings/settings.h"

/* Appends `text`, which is read over `base`, to `result`, with the changes that lead from `before`
 * to `after`. Every other line and comment stays, whoever has written it meanwhile. */
void settings_rewrite(const char *text, const Settings *base, const Settings *before,
                      const Settings *after, Buffer *result);

#endif
