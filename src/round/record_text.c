#include "round/record_text.h"

#include <inttypes.h>

#include "games/registry.h"

enum {
    NAME_SIZE = 32
};

void record_text_write_level(const char *level, Buffer *text)
{
    Lines lines = lines_open(level != NULL ? level : "");
    for (Line line; lines_next(&lines, &line);) {
        const Span words = line_rest(&line);
        buffer_print(text, "level %.*s\n", (int)words.length, words.start);
    }
}

void record_text_read_level(Line *line, Buffer *level)
{
    const Span words = line_rest(line);
    buffer_print(level, "%.*s\n", (int)words.length, words.start);
}

void record_text_write_command(Command command, Buffer *text)
{
    buffer_print(text, " %" PRId32 " %" PRId32 " %" PRId32, command.kind, command.x, command.y);
}

bool record_text_read_command(Line *line, Command *command, Error *error)
{
    int fields[3];
    for (int i = 0; i < 3; i++) {
        if (!line_int(line, "a command's value", -COMMAND_VALUE_MAX, COMMAND_VALUE_MAX, &fields[i],
                      error)) {
            return false;
        }
    }
    *command = (Command){fields[0], fields[1], fields[2], 0};
    return true;
}

const Game *record_text_find_game(Span name, const Line *line, Error *error)
{
    char text[NAME_SIZE];
    text_clean(text, sizeof text, name.start, name.length);
    const Game *const game = registry_find(text);
    if (game == NULL) {
        error_set(error, line->number, "there is no game '%s'", text);
    }
    return game;
}

int record_text_find_mode(const Game *game, Span name, const Line *line, Error *error)
{
    char text[NAME_SIZE];
    text_clean(text, sizeof text, name.start, name.length);
    const int mode = game_find_mode(game, text);
    if (mode < 0) {
        error_set(error, line->number, "%s has no mode '%s'", game->name, text);
    }
    return mode;
}
