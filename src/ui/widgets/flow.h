/* Buttons and offers side by side, which take more rows as the screen narrows. */
#ifndef SWERVE_UI_WIDGETS_FLOW_H
#define SWERVE_UI_WIDGETS_FLOW_H

#include "games/game.h"
#include "ui/frame.h"

enum {
    FLOW_ENTRIES_MAX = 32
};

typedef struct {
    KeyName key; /* empty for a button */
    const char *label;
    Action action;
    int item;
    bool is_selected;
    Style style; /* of a button that is not */
} FlowEntry;

/* A zeroed Flow is empty. Its labels must outlive it. */
typedef struct {
    FlowEntry entries[FLOW_ENTRIES_MAX];
    int count;
} Flow;

/* Each adds an entry that can be clicked, unless the flow is full. A shortcut is a key of one
 * screen's own, outside the bindings. */
void flow_add_button(Flow *flow, const char *label, int item, bool is_selected);
void flow_add_styled_button(Flow *flow, const char *label, int item, bool is_selected, Style style);
void flow_add_offer(Flow *flow, const Frame *frame, Offer offer);
void flow_add_shortcut(Flow *flow, const char *key, const char *label, int item);

/* The cells that an entry takes, with a space on each side. */
int flow_entry_width(const FlowEntry *entry);

/* Draws one entry, and returns the column after it. `paper` may be NULL. */
int flow_entry_draw(const FlowEntry *entry, Frame *frame, int column, int row, const Role *paper);

/* The rows that the flow takes in `width` cells, and the cells that its longest row asks for. */
int flow_height(const Flow *flow, int width);
int flow_width(const Flow *flow, int width);

/* Draws it from the top of `area`, in centred rows of about one length. Returns the row after. */
int flow_draw(const Flow *flow, Frame *frame, Area area);

/* Draws buttons in the first row of `area` alone. If they do not all fit, it shows those round the
 * selected one, between arrows that can be clicked as the nearest that are hidden. */
void flow_draw_tabs(const Flow *flow, Frame *frame, Area area);

#endif
