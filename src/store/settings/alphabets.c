#include "store/settings/alphabets.h"

#include "base/memory.h"

enum {
    WIDE_SPACE = 0x3000,
    WIDE_FIRST = 0xFF01, /* the wide forms of `!` to `~`, in order */
    WIDE_LAST = 0xFF5E,
};

/* Scripts that run from right to left, or that combine, are escaped to keep their order plain. */
static const struct {
    const uint_least32_t *letters;
    const char *keys;
} LAYOUTS[] = {
    /* Russian */
    {U"йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"},
    {U"ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "QWERTYUIOPASDFGHJKLZXCVBNM"},
    /* Ukrainian and Belarusian, where they differ */
    {U"іўІЎ", "soSO"},
    /* Greek */
    {U"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
    {U"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
    /* Hebrew */
    {U"\u05E7\u05E8\u05D0\u05D8\u05D5\u05DF\u05DD\u05E4\u05E9\u05D3\u05D2\u05DB\u05E2"
     U"\u05D9\u05D7\u05DC\u05DA\u05D6\u05E1\u05D1\u05D4\u05E0\u05DE\u05E6",
     "ertyuiopasdfghjklzxcvbnm"},
    /* Arabic */
    {U"\u0636\u0635\u062B\u0642\u0641\u063A\u0639\u0647\u062E\u062D\u0634\u0633\u064A"
     U"\u0628\u0644\u0627\u062A\u0646\u0645\u0626\u0621\u0624\u0631\uFEFB\u0649\u0629"
     U"\u061F",
     "qwertyuiopasdfghjklzxcvbnm?"},
    /* Persian, where it differs */
    {U"\u06CC\u0638\u0637\u0632\u0630\u062F\u067E", "dzxcbnm"},
    /* Thai */
    {U"\u0E46\u0E44\u0E33\u0E1E\u0E30\u0E31\u0E35\u0E23\u0E19\u0E22\u0E1F\u0E2B\u0E01"
     U"\u0E14\u0E40\u0E49\u0E48\u0E32\u0E2A\u0E1C\u0E1B\u0E41\u0E2D\u0E34\u0E37\u0E17",
     "qwertyuiopasdfghjklzxcvbnm"},
    /* Korean */
    {U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"},
};

Keycode alphabets_latin_key(Keycode key)
{
    if (key == WIDE_SPACE) {
        return ' ';
    }
    if (key >= WIDE_FIRST && key <= WIDE_LAST) {
        return key - WIDE_FIRST + '!';
    }
    for (size_t layout = 0; layout < COUNT_OF(LAYOUTS); layout++) {
        for (size_t i = 0; LAYOUTS[layout].letters[i] != 0; i++) {
            if (LAYOUTS[layout].letters[i] == key) {
                return (Keycode)LAYOUTS[layout].keys[i];
            }
        }
    }
    return key;
}
