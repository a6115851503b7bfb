/* Watches the text that goes onto a frame, and finds any that a player could not read whole. */
#ifndef SWERVE_SUPPORT_PROOFREADER_H
#define SWERVE_SUPPORT_PROOFREADER_H

#include "base/buffer.h"
#include "ui/frame.h"

/* A word that holds this is a player's own, which may be cut or broken when nothing follows it. */
#define OWN_MARK "qqq"

typedef struct Proofreader Proofreader;

/* Starts watching `frame`, before it is drawn. It must have a look with every symbol. */
Proofreader *proofreader_begin(Frame *frame);

/* Stops, and appends a line for each fault in what was drawn. The line begins with its kind:
 *
 *   cut          it ends in an ellipsis, runs off the screen, loses rows or has a word broken
 *   rewrapped    a sentence has a line break of its own, so it wraps twice where room is short
 *   overdrawn    other text or a picture lies on it, or it lies on a border
 *   covered      a card hides it. Only a notice may, or a dialog over another screen
 *   half hidden  a card shows from under another */
void proofreader_finish(Proofreader *reader, Buffer *faults);

#endif
