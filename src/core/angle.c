#include "core/angle.h"

enum {
    SINE_TERMS = 9,
    ARCTANGENT_TERMS = 9,
};

double angle_wrap(double angle)
{
    return angle - ANGLE_FULL_TURN * floor(angle / ANGLE_FULL_TURN + 0.5);
}

double angle_between(double from, double to)
{
    return angle_wrap(to - from);
}

double angle_sine(double angle)
{
    /* Taylor's series, after folding the angle to within a quarter turn of 0. */
    double x = angle_wrap(angle);
    if (fabs(x) > ANGLE_QUARTER_TURN) {
        x = (x > 0 ? ANGLE_HALF_TURN : -ANGLE_HALF_TURN) - x;
    }
    double sum = 1;
    for (int n = 2 * SINE_TERMS; n > 0; n -= 2) {
        sum = 1 - sum * (x * x / (n * (n + 1)));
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
