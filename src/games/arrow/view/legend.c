#include "games/arrow/view/legend.h"

static void add_if(Buffer *text, bool applies, const char *line)
{
    if (applies && line != NULL) {
        buffer_print(text, "%s\n", line);
    }
}

void legend_write(const Level *level, Buffer *text)
{
    add_if(text, level_count(level, ELEMENT_START) > 1,
           "Draw a line for each arrow. They must not meet.");
    add_if(text, level->echoes, "The line repeats from its own end.");
    add_if(text, level->forbids_crossing, "Crossing a trail is a crash.");
    for (int kind = ELEMENT_KINDS - 1; kind >= 0; kind--) {
        add_if(text, level_count(level, (ElementKind)kind) > 0,
               element_type((ElementKind)kind)->legend);
    }
    add_if(text, level_has_coasts(level) && level->echoes,
           "Here the line travels with the arrow: it waits during a coast, goes on beyond a "
           "portal, and is reflected by a mirror.");
    add_if(text, level_has_coasts(level) && !level->echoes,
           "A coast takes up your line again wherever it meets a later part of it, at ○. A longer "
           "straight run-up makes its direction surer.");
    add_if(text, level->ink > 0, "A line can be no longer than your ink.");
}
