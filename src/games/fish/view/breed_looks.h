/* What the breeds look like, and what they are called when first met. */
#ifndef SWERVE_GAMES_FISH_VIEW_BREED_LOOKS_H
#define SWERVE_GAMES_FISH_VIEW_BREED_LOOKS_H

#include "games/fish/view/species.h"

/* How one of the other fish looks just now. A threat that has shrunk looks like any prey. */
const Species *breed_species(const Pond *pond, const Fish *fish);

/* A few words on any breed but the common one. */
const char *breed_introduction(Breed breed);

#endif
