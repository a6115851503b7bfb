/* The images that an emulated terminal has been given, by kitty's graphics protocol. */
#ifndef SWERVE_SUPPORT_IMAGES_H
#define SWERVE_SUPPORT_IMAGES_H

#include "base/buffer.h"
#include "gfx/pixels.h"

typedef struct {
    long number;
    Area cells;
    int width; /* in pixels */
    int height;
    Pixel *pixels;
} ShownImage;

/* A zeroed ShownImages is empty. */
typedef struct {
    ShownImage *all;
    size_t count;
    long received;       /* images so far, even if they have since been removed */
    ShownImage arriving; /* in chunks */
    Buffer packed;
} ShownImages;

/* Acts on what came between "ESC _ G" and its end, with the cursor at `cursor`. A command that is
 * not well formed ends the process. */
void images_obey(ShownImages *images, const char *command, Position cursor);

/* The pixel that is `x` and `y` cells from the screen's corner; transparent if there is none. */
Pixel images_pixel(const ShownImages *images, double x, double y);

void images_release(ShownImages *images);

#endif
