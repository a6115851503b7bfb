/* Small arithmetic on single numbers. */
#ifndef SWERVE_CORE_SCALAR_H
#define SWERVE_CORE_SCALAR_H

#include <math.h>
#include <stdint.h>

/* The same as floor() and ceil(), which some compilers would load libm for: 380 kB a player. */
static inline double real_floor(double value)
{
    if (!(fabs(value) < 0x1p52)) {
        return value; /* whole already, or not a number */
    }
    const double whole = (double)(int64_t)value;
    return whole > value ? whole - 1 : whole;
}

static inline double real_ceil(double value)
{
    return 0 - real_floor(-value); /* a plain minus would give -0, which prints as such */
}

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double least, double most)
{
    return real_min(real_max(value, least), most);
}

/* `from` at share 0, `to` at share 1. */
static inline double real_mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* `value` brought into 0..period by whole periods. */
static inline double real_wrap(double value, double period)
{
    return value - period * real_floor(value / period);
}

/* The nearest whole number, halves going up. It must fit an int. */
static inline int real_round(double value)
{
    return (int)real_floor(value + 0.5);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int least, int most)
{
    return int_min(int_max(value, least), most);
}

/* `value` brought into 0..period-1, from either side. */
static inline int int_wrap(int value, int period)
{
    return (value % period + period) % period;
}

#endif
