#include "core/steer.h"

#include "core/angle.h"
#include "core/scalar.h"

#define OCTANT_ANGLE (ANGLE_FULL_TURN / 8)
#define HYSTERESIS (8 * ANGLE_DEGREE)

double steer_toward(double heading, double target, double share, double limit)
{
    const double turn = share * angle_between(heading, target);
    return angle_wrap(heading + real_clamp(turn, -limit, limit));
}

Octant steer_nearest_octant(double heading)
{
    return int_wrap(real_round(angle_wrap(heading) / OCTANT_ANGLE), 8);
}

Vector steer_direction(Octant octant)
{
    return angle_direction(octant * OCTANT_ANGLE);
}

Octant steer_octant(Octant shown, double heading)
{
    const double drift = fabs(angle_between(shown * OCTANT_ANGLE, heading));
    return drift > OCTANT_ANGLE / 2 + HYSTERESIS ? steer_nearest_octant(heading) : shown;
}
