#include "games/arrow/view/legend.h"

#include "games/game.h"

typedef struct {
    Buffer *text;
    int lines;
} Legend;

static void add_if(Legend *legend, bool applies, const char *line)
{
    if (applies && line != NULL && legend->lines++ < LEGEND_LINES_MAX) {
        buffer_print(legend->text, "%s\n", line);
    }
}

void legend_write(const Level *level, Buffer *text)
{
    Legend legend = {text, 0};
    add_if(&legend, level_count(level, ELEMENT_START) > 1,
           "Draw a line for each arrow. They must not meet.");
    add_if(&legend, level->echoes, "The line repeats from its own end.");
    add_if(&legend, level->forbids_crossing, "Crossing a trail is a crash.");
    for (int kind = ELEMENT_KINDS - 1; kind >= 0; kind--) {
        add_if(&legend, level_count(level, (ElementKind)kind) > 0,
               element_type((ElementKind)kind)->legend);
    }
    add_if(&legend, level->ink > 0, "A line can be no longer than your ink.");
}
