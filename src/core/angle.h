/* Angles, in radians clockwise from east, and trigonometry that gives the same bits everywhere.
 * libm's does not: its results vary with the processor. These are within 1e-12 of the truth. */
#ifndef SWERVE_CORE_ANGLE_H
#define SWERVE_CORE_ANGLE_H

#include "core/vector.h"

#define ANGLE_HALF_TURN 3.14159265358979323846
#define ANGLE_FULL_TURN (2 * ANGLE_HALF_TURN)
#define ANGLE_QUARTER_TURN (ANGLE_HALF_TURN / 2)
#define ANGLE_DEGREE (ANGLE_HALF_TURN / 180)

double angle_sine(double angle);
double angle_cosine(double angle);

/* The unit vector that points along `angle`. */
Vector angle_direction(double angle);

/* The angle that `v` points along, within half a turn of 0; 0 for the zero vector. */
double angle_of(Vector v);

/* The same direction as `angle`, within half a turn of 0. */
double angle_wrap(double angle);

/* The turn from `from` to `to` by the shorter way round; clockwise is positive. */
double angle_between(double from, double to);

#endif
