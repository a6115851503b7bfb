/* Pictures to choose among, each with its title underneath, in as many rows as suit the screen. */
#ifndef SWERVE_UI_WIDGETS_GALLERY_H
#define SWERVE_UI_WIDGETS_GALLERY_H

#include "games/registry.h"
#include "play/ladder.h"
#include "ui/frame.h"

enum {
    GALLERY_MAX = REGISTRY_MAX
};

typedef struct {
    ModeTitle title;
    void (*picture)(Canvas *canvas); /* as in a Mode */

    /* These are set into its top border, as far as there is room. */
    char note[24]; /* such as a best; may be empty */
    bool has_medals;
    Medal medal;
} GalleryTile;

typedef struct {
    GalleryTile tiles[GALLERY_MAX];
    int count;
    int chosen;     /* or NO_ITEM */
    int first_item; /* the tiles can be clicked as the items from this on, unless it is NO_ITEM */
} Gallery;

/* A tile for each game, in the order of the registry. */
Gallery gallery_of_games(int chosen, int first_item);

/* Whether `room` rows are enough for pictures. With fewer, the titles stand alone. */
bool gallery_has_pictures(const Gallery *gallery, const Frame *frame, int room);

/* The rows that the gallery takes, given at most `room`; never less than 1. */
int gallery_height(const Gallery *gallery, const Frame *frame, int room);

void gallery_draw(const Gallery *gallery, Frame *frame, Area area);

#endif
