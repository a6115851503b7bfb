/* Fits a polygon's long sides to the wedges of a mosaic.
 *
 * A wedge's slant runs between points on its cell's border, at halves across and thirds down. If
 * each cell took the wedge nearest to it, neighbours would disagree, and a straight side would have
 * notches and waves. So a side is first redrawn as an unbroken chain of slants that keep closest to
 * its own direction. Each cell then finds a wedge that fits exactly. */
#ifndef SWERVE_GFX_STRAIGHTEN_H
#define SWERVE_GFX_STRAIGHTEN_H

#include "gfx/region.h"

/* Returns `polygon`, which is in dots, with its long sides redrawn, or as it is if they would take
 * more than REGION_CORNERS_MAX `corners`. */
Region straighten(const Region *polygon, Vector *corners);

#endif
