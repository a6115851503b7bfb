#include "term/charset.h"

#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "term/environment.h"

/* The locale that the environment asks for, or "". */
static const char *wanted_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (environment_has(variables[i])) {
            return environment_value(variables[i]);
        }
    }
    return "";
}

static bool is_utf8_in_use(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool use_any_utf8(void)
{
    static const char *const locales[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        if (setlocale(LC_CTYPE, locales[i]) != NULL && is_utf8_in_use()) {
            return true;
        }
    }
    return false;
}

Charset charset_choose(void)
{
    const char *const wanted = wanted_locale();
    if (strcmp(wanted, "C") == 0 || strcmp(wanted, "POSIX") == 0) {
        setlocale(LC_CTYPE, "C");
        return CHARSET_ASCII;
    }
    if (*wanted != '\0' && setlocale(LC_CTYPE, "") != NULL) {
        return is_utf8_in_use() ? CHARSET_UTF8 : CHARSET_ASCII;
    }

    /* SSH passes on no locale, or one that this machine lacks. macOS names a bare "UTF-8". */
    const char *const dot = strchr(wanted, '.');
    const char *const encoding = dot != NULL ? dot + 1 : wanted;
    const bool names_utf8 =
        strncasecmp(encoding, "UTF-8", 5) == 0 || strncasecmp(encoding, "UTF8", 4) == 0;
    if ((dot != NULL && !names_utf8) || !use_any_utf8()) {
        setlocale(LC_CTYPE, "C");
        return CHARSET_ASCII;
    }
    return names_utf8 ? CHARSET_UTF8 : CHARSET_UTF8_GUESSED;
}
