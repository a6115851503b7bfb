/* The values that a form shows: the selected element's or, with no selection, the level's own. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_PROPERTIES_H
#define SWERVE_GAMES_ARROW_EDITOR_PROPERTIES_H

#include "games/arrow/editor/editor.h"
#include "games/arrow/level/syntax.h"

typedef struct {
    const char *name;
    char value[LEVEL_NAME_SIZE];
    bool can_nudge;
    bool can_type;
} Property;

int property_count(const Editor *editor);

Property property_get(const Editor *editor, int index);

/* Changes a value by `steps` of what suits it, within its limits. */
void property_nudge(Editor *editor, int index, int steps);

/* Sets a value from what the player typed, or fails and changes nothing. */
bool property_type(Editor *editor, int index, const char *text, Error *error);

#endif
