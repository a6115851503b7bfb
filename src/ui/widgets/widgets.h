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

/* `label` with a space on each side, which can be clicked as `item`. Returns the column after. */
int widget_button(Frame *frame, int column, int row, const char *label, int item, bool is_selected);
int widget_styled_button(Frame *frame, int column, int row, const char *label, int item,
                         Style style);

/* A rounded border just inside `area`. */
void widget_border(Frame *frame, Area area, Style style);

/* A faint one just outside `picture`. */
void widget_border_around(Frame *frame, Area picture);

/* A border that hides all that is under it, with `title` (or NULL) set into its top. */
void widget_box(Frame *frame, Area area, const char *title, Style style);

/* An area of the given size in the middle of the screen, cut down to fit. */
Area widget_centred(const Frame *frame, int width, int height);

/* Three stars, `earned` of them filled. Returns the column after them. */
int widget_stars(Frame *frame, int column, int row, int earned);

/* A valid level in miniature, filling `area` as far as the plane's shape allows. `chapter` is as in
 * a Scene. */
void widget_thumbnail(Frame *frame, Area area, const Game *game, const char *level, int chapter);

#endif
