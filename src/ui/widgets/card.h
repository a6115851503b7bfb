/* A bordered message in the middle of the screen, sized to what it says. */
#ifndef SWERVE_UI_WIDGETS_CARD_H
#define SWERVE_UI_WIDGETS_CARD_H

#include "games/game.h"
#include "ui/frame.h"

enum {
    CARD_LINES_MAX = 10,
    CARD_OFFERS_MAX = 12,
};

typedef struct {
    char text[160];
    Style style;
} CardLine;

/* Start from a title and a role, with the rest zeroed. */
typedef struct {
    const char *title;
    const Role *role;   /* of the title and border */
    const char *banner; /* digits or '*' and '.' for stars, shown large; or NULL */
    const char *label;  /* goes before a banner that has to be a line of text; or NULL */
    CardLine lines[CARD_LINES_MAX];
    int line_count;
    Offer offers[CARD_OFFERS_MAX];
    int offer_count;
} Card;

/* Adds a centred line. */
void card_say(Card *card, Style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds a key, which can be clicked, to those along the bottom. */
void card_offer(Card *card, Action action, const char *label);

/* Draws the card in the middle of `room`, or as near as the screen allows. Its lines wrap, and
 * on a short screen it does without its blank rows, and then shows its banner as text. */
void card_draw(const Card *card, Frame *frame, Area room);

/* The same, but moved to an edge or a corner of `room` if that keeps it further from a cell that it
 * would otherwise cover or crowd. */
void card_draw_clear_of(const Card *card, Frame *frame, Area room, int column, int row);

#endif
