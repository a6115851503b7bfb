/* Turning a heading toward a target, and showing it as one of eight directions. */
#ifndef SWERVE_CORE_STEER_H
#define SWERVE_CORE_STEER_H

#include "core/vector.h"

/* Eighths of a turn clockwise from east: 0 to 7. */
typedef int Octant;

/* Turns `heading` by `share` of the shorter way to `target`, and by at most `limit` radians. */
double steer_toward(double heading, double target, double share, double limit);

/* The octant nearest to `heading`. */
Octant steer_nearest_octant(double heading);

/* The unit vector that points to `octant`. */
Vector steer_direction(Octant octant);

/* Keeps `shown` until `heading` is 8 degrees past its edge, so that a glyph does not flicker. */
Octant steer_octant(Octant shown, double heading);

#endif
