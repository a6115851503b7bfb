#include "store/results/player.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

/* Terminals disagree on the width of what these join or restyle, which would shift a column. */
static bool alters_width(uint32_t character)
{
    return character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F) ||
           (character >= 0x1F3FB && character <= 0x1F3FF);
}

static bool is_space(uint32_t character)
{
    return character == ' ' || (character >= 0x2000 && character <= 0x200B) ||
           character == 0x202F || character == 0x3000 || character == 0xFEFF;
}

PlayerName player_name(const char *bytes, size_t length)
{
    char clean[PLAYER_NAME_SIZE];
    text_clean(clean, sizeof clean, bytes, length);

    PlayerName name = {{0}};
    size_t used = 0;
    size_t visible = 0;
    const char *const end = clean + strlen(clean);
    for (const char *at = clean; at < end;) {
        const uint32_t character = text_decode(&at, end);
        const bool is_blank = is_space(character);
        if (alters_width(character) || (is_blank && used == 0)) {
            continue;
        }
        used += text_encode(is_blank ? ' ' : character, name.text + used);
        visible = is_blank ? visible : used;
    }
    memset(name.text + visible, 0, sizeof name.text - visible);
    return name;
}

PlayerName player_login_name(void)
{
    /* The environment comes first, as the user database can be slow and costs memory. */
    const char *login = getenv("LOGNAME");
    if (login == NULL || login[0] == '\0') {
        const struct passwd *const user = getpwuid(getuid());
        login = user != NULL ? user->pw_name : "";
    }
    const PlayerName name = player_name(login, strlen(login));
    return name.text[0] != '\0' ? name : (PlayerName){"player"};
}

void player_append_column(const PlayerName *name, Buffer *text)
{
    const bool is_cut = text_width(name->text) > PLAYER_NAME_CELLS;
    const int room = is_cut ? PLAYER_NAME_CELLS - 1 : PLAYER_NAME_CELLS;
    const char *const end = name->text + strlen(name->text);
    int used = 0;
    for (const char *at = name->text; at < end;) {
        uint32_t character = text_decode(&at, end);
        character = text_character_width(character) < 0 ? '?' : character;
        if (used + text_character_width(character) > room) {
            break;
        }
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(text, bytes, text_encode(character, bytes));
        used += text_character_width(character);
    }
    buffer_print(text, "%-*s", PLAYER_NAME_CELLS - used, is_cut ? "~" : "");
}

void player_append_file_name(const PlayerName *name, Buffer *text)
{
    for (const char *at = name->text; *at != '\0'; at++) {
        const int byte = (unsigned char)*at;
        if (byte >= 'A' && byte <= 'Z') {
            buffer_print(text, "%c", byte - 'A' + 'a');
        } else if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
            buffer_print(text, "%c", byte);
        } else {
            buffer_print(text, "%%%02x", (unsigned)byte);
        }
    }
}
