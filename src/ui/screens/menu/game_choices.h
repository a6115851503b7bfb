/* What a game's screen offers: its modes, its daily, and whatever else belongs to that game. */
#ifndef SWERVE_UI_SCREENS_MENU_GAME_CHOICES_H
#define SWERVE_UI_SCREENS_MENU_GAME_CHOICES_H

#include "ui/screen.h"
#include "ui/widgets/gallery.h"

typedef struct GameChoice GameChoice;
struct GameChoice {
    const Game *game;
    int mode;
    const char *word; /* by which it is remembered */
    GalleryTile tile;
    const char *about; /* at most 50 cells */
    Title standing;    /* how the player stands there; may be empty */
    Ladder ladder;     /* zeroed if it has no medals */
    Screen *(*open)(Services *services, const GameChoice *choice);
};

typedef struct {
    GameChoice items[GALLERY_MAX];
    int count;
} GameChoices;

/* A choice whose screen is a list of boards is answered with this item plus the board. */
enum {
    ITEM_BOARDS = GALLERY_MAX
};

GameChoices game_choices_list(Services *services, const Game *game);

#endif
