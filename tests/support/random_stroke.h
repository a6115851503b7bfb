/* Seeded strokes, as an 80x24 terminal would report them. */
#ifndef SWERVE_SUPPORT_RANDOM_STROKE_H
#define SWERVE_SUPPORT_RANDOM_STROKE_H

#include "core/random.h"
#include "core/smooth.h"

/* Replaces `stroke` with a hand's wandering, quick or slow, with curves, corners and reversals. If
 * there are `obstacles` its reports keep clear of them, often only just. */
void random_stroke(Stroke *stroke, Vector start, const Obstacles *obstacles, Random *random);

#endif
