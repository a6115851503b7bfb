/* What the libFuzzer targets share. A broken promise aborts, which libFuzzer reports. */
#ifndef SWERVE_SUPPORT_FUZZ_H
#define SWERVE_SUPPORT_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "games/game.h"

/* Each target provides this, under the name that libFuzzer calls. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Calls `try_text` with the input, unless the game would refuse it as a file that is not text. The
 * copy has no room to spare, so that reading past its end is caught. Returns 0, for libFuzzer. */
int fuzz_as_text(const uint8_t *data, size_t size, void (*try_text)(const char *text));

void fuzz_require(bool holds, const char *promise);

/* Requires a cause that says something, and is safe to print. */
void fuzz_require_cause(const Error *error);

/* Requires text that cannot act on a terminal. */
void fuzz_require_harmless(const char *text);

/* Requires the two to be equal, and releases both. */
void fuzz_require_same(Buffer *first, Buffer *second, const char *promise);

/* Draws a scene, with itself as a ghost. Commands that no controls would give may lead to states
 * that no player has seen. */
void fuzz_draw(const Mode *mode, Scene scene);

#endif
