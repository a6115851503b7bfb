/* The space and time that every game plays in, and the arithmetic that it demands.
 *
 * A round must give the same bits on every machine, or replays would diverge. So rules use
 * `double`, angle.h and scalar.h, and from libm only sqrt and fabs, whose results are exactly
 * specified. The build turns off fused multiply-add. */
#ifndef SWERVE_CORE_PLANE_H
#define SWERVE_CORE_PLANE_H

#include <float.h>

#ifdef __FAST_MATH__
#error "swerve needs exact arithmetic: build it without -ffast-math"
#endif
#if FLT_EVAL_METHOD == 2
#error "x87 arithmetic rounds differently: build swerve with -msse2 -mfpmath=sse"
#endif

/* In units, with y down. At 80x24 a unit is one braille dot. */
#define PLANE_WIDTH 160.0
#define PLANE_HEIGHT 88.0

enum {
    TICKS_PER_SECOND = 60
};
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

#endif
