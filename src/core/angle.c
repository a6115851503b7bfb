#include "core/angle.h"

#include "base/memory.h"
#include "core/scalar.h"

enum {
    ARCTANGENT_TERMS = 9
};

double angle_wrap(double angle)
{
    return angle - ANGLE_FULL_TURN * real_floor(angle / ANGLE_FULL_TURN + 0.5);
}

double angle_between(double from, double to)
{
    return angle_wrap(to - from);
}

double angle_sine(double angle)
{
    /* Taylor's series from its last term, with the angle folded to within a quarter turn of 0. */
    static const double ratios[] = {1.0 / (18 * 19), 1.0 / (16 * 17), 1.0 / (14 * 15),
                                    1.0 / (12 * 13), 1.0 / (10 * 11), 1.0 / (8 * 9),
                                    1.0 / (6 * 7),   1.0 / (4 * 5),   1.0 / (2 * 3)};
    double x = angle_wrap(angle);
    if (fabs(x) > ANGLE_QUARTER_TURN) {
        x = (x > 0 ? ANGLE_HALF_TURN : -ANGLE_HALF_TURN) - x;
    }
    double sum = 1;
    for (size_t i = 0; i < COUNT_OF(ratios); i++) {
        sum = 1 - sum * (x * x * ratios[i]);
    }
    return x * sum;
}

double angle_cosine(double angle)
{
    return angle_sine(angle + ANGLE_QUARTER_TURN);
}

Vector angle_direction(double angle)
{
    return (Vector){angle_cosine(angle), angle_sine(angle)};
}

/* For a tangent from 0 to 1. Halving the angle twice makes the series converge quickly. */
static double arctangent(double tangent)
{
    for (int i = 0; i < 2; i++) {
        tangent /= 1 + sqrt(1 + tangent * tangent);
    }
    double sum = 0;
    for (int n = 2 * ARCTANGENT_TERMS - 1; n > 0; n -= 2) {
        sum = 1.0 / n - sum * tangent * tangent;
    }
    return 4 * tangent * sum;
}

double angle_of(Vector v)
{
    const double across = fabs(v.x);
    const double down = fabs(v.y);
    if (across == 0 && down == 0) {
        return 0;
    }
    const double acute =
        down <= across ? arctangent(down / across) : ANGLE_QUARTER_TURN - arctangent(across / down);
    const double size = v.x < 0 ? ANGLE_HALF_TURN - acute : acute;
    return v.y < 0 ? -size : size;
}
