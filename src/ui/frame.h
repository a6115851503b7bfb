/* One picture of the screen, and the places on it that can be clicked. Screens mark those as they
 * draw, so what is clickable is always what is shown. */
#ifndef SWERVE_UI_FRAME_H
#define SWERVE_UI_FRAME_H

#include "gfx/canvas.h"
#include "gfx/grid.h"
#include "store/settings/bindings.h"

enum {
    SCREEN_COLUMNS_MIN = 40,
    SCREEN_ROWS_MIN = 14,
    SCREEN_COLUMNS_WIDE = 60, /* with fewer, screens stack what they would set side by side */
    HOTSPOTS_MAX = 160,
    NO_ITEM = -1,
};

typedef struct {
    Area area;
    Action action; /* or ACTION_NONE, for an item */
    int item;      /* the screen's own number for it, from 0; or NO_ITEM */
} Hotspot;

typedef struct {
    Grid grid;
    Canvas *canvas;
    const Bindings *bindings; /* for naming keys */
    bool is_root;             /* going back from this screen quits */
    bool is_covered;          /* by a dialog, so cards and advice are left out */
    bool has_notice;          /* which will cover the rows just above the keys */
    int key_rows;             /* that the keys along the bottom took when they were last drawn */
    Hotspot hotspots[HOTSPOTS_MAX];
    int hotspot_count;
} Frame;

/* Makes a click in `area` act as the key for `action`. */
void frame_mark_action(Frame *frame, Area area, Action action);

/* Makes a press in `area` arrive with `item` in its Message. NO_ITEM hides what is below. */
void frame_mark_item(Frame *frame, Area area, int item);

/* The hotspot marked last at a cell, or one with no action and no item. */
Hotspot frame_hotspot_at(const Frame *frame, int column, int row);

/* Where `item` can be clicked; zeroed if it is not shown. */
Area frame_item_area(const Frame *frame, int item);

/* Of `count` places where items were drawn, the one nearest to `places[from]` in the next line of
 * the screen, round the ends. `way` is 1 for down and -1 for up. Empty places are passed over. */
int places_next_in_line(const Area *places, int count, int from, int way);

bool frame_is_narrow(const Frame *frame);

/* The rows between the status line and the keys. */
Area frame_body(const Frame *frame);

#endif
