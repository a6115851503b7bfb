/* The pieces that give every screen the same look. */
#ifndef SWERVE_UI_WIDGETS_WIDGETS_H
#define SWERVE_UI_WIDGETS_WIDGETS_H

#include "games/game.h"
#include "ui/frame.h"

#define STYLE_PLAIN ((Style){NULL, NULL, 0})
#define STYLE_STRONG ((Style){NULL, NULL, ATTRIBUTE_BOLD})
#define STYLE_MUTED ((Style){&ROLE_MUTED, NULL, 0})
#define STYLE_FAINT ((Style){&ROLE_FAINT, NULL, 0})
#define STYLE_ACCENT ((Style){&ROLE_ACCENT, NULL, ATTRIBUTE_BOLD})
#define STYLE_PRIZE ((Style){&ROLE_PRIZE, NULL, 0})
#define STYLE_SELECTED ((Style){&ROLE_ACCENT, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE})

/* A key of one screen's own, outside the bindings. A click on it arrives as `item`. */
typedef struct {
    const char *key;
    const char *label;
    int item;
} Shortcut;

/* A key and what it does. Returns the cells that should answer to a click on it: the words, and
 * one more on each side. `paper` may be NULL. */
Area widget_key(Frame *frame, int column, int row, Shortcut shortcut, const Role *paper);

/* The same for an offer by itself, which can be clicked; several go in a Flow. Returns the column
 * after it. */
int widget_offer(Frame *frame, int column, int row, Offer offer, const Role *paper);

/* The cells that widget_offer takes. */
int widget_offer_width(const Frame *frame, Offer offer);

/* `label` with a space on each side, which can be clicked as `item`. Returns the column after. */
int widget_button(Frame *frame, int column, int row, const char *label, int item, bool is_selected);
int widget_styled_button(Frame *frame, int column, int row, const char *label, int item,
                         Style style);

/* A rounded border just inside `area`. */
void widget_border(Frame *frame, Area area, Style style);

/* The same, hiding all that is under it, with `title` (or NULL) set into its top. */
void widget_box(Frame *frame, Area area, const char *title, Style style);

/* An area of the given size in the middle of the screen, cut down to fit. */
Area widget_centred(const Frame *frame, int width, int height);

/* Three stars, `earned` of them filled. Returns the column after them. */
int widget_stars(Frame *frame, int column, int row, int earned);

/* A valid level in miniature, filling `area` as far as the plane's shape allows. */
void widget_thumbnail(Frame *frame, Area area, const Game *game, const char *level);

#endif
