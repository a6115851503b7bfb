/* Small arithmetic on single numbers. */
#ifndef SWERVE_CORE_SCALAR_H
#define SWERVE_CORE_SCALAR_H

#include <math.h>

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
    return value - period * floor(value / period);
}

/* The nearest whole number, halves going up. It must fit an int. */
static inline int real_round(double value)
{
    return (int)floor(value + 0.5);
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
