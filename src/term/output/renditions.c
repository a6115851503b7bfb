#include "term/output/renditions.h"

#include <string.h>

#define OPENING "\033["
#define CLOSING "m"

/* What a capability has between OPENING and CLOSING, with a separator after it; or nothing. */
static Sequence parameters_of(const char *name, int number)
{
    const Sequence whole = terminfo_sequence(name, number, 0);
    Sequence inner = {0};
    if (whole.length > strlen(OPENING) && memcmp(whole.bytes, OPENING, strlen(OPENING)) == 0 &&
        whole.bytes[whole.length - 1] == *CLOSING) {
        inner.length = (uint8_t)(whole.length - strlen(OPENING));
        memcpy(inner.bytes, whole.bytes + strlen(OPENING), inner.length);
        inner.bytes[inner.length - 1] = ';';
    }
    return inner;
}

void renditions_load(Renditions *renditions)
{
    static const char *const attributes[RENDITION_ATTRIBUTES] = {"bold", "dim", "rev", "smul"};
    for (int bit = 0; bit < RENDITION_ATTRIBUTES; bit++) {
        renditions->attributes[bit] = parameters_of(attributes[bit], 0);
    }
    /* terminfo can reset only both colours at once. */
    renditions->inks[0] = (Sequence){3, "39;"};
    renditions->papers[0] = (Sequence){3, "49;"};
    for (int i = 1; i < RENDITION_COLOURS; i++) {
        renditions->inks[i] = parameters_of("setaf", i - 1);
        renditions->papers[i] = parameters_of("setab", i - 1);
    }
}

static int add(const Sequence *sequence, Buffer *output)
{
    if (output != NULL) {
        buffer_append(output, sequence->bytes, sequence->length);
    }
    return sequence->length;
}

/* Adds only the parameters that differ. It cannot take an attribute away. */
static int amend(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    int length = 0;
    for (Attributes added = to.attributes & ~from.attributes, bit = 0; added >> bit != 0; bit++) {
        length += added >> bit & 1 ? add(&renditions->attributes[bit], output) : 0;
    }
    length += to.ink != from.ink ? add(&renditions->inks[1 + to.ink], output) : 0;
    length += to.paper != from.paper ? add(&renditions->papers[1 + to.paper], output) : 0;
    return length;
}

int renditions_write(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    static const Sequence reset = {1, ";"}; /* an empty parameter is 0 */
    const int by_amending = amend(renditions, from, to, NULL);
    const int by_resetting = reset.length + amend(renditions, RENDITION_PLAIN, to, NULL);
    const bool resets = (from.attributes & ~to.attributes) != 0 || by_resetting < by_amending;
    if (!resets && by_amending == 0) {
        return 0;
    }
    if (output != NULL) {
        buffer_append(output, OPENING, strlen(OPENING));
        buffer_append(output, reset.bytes, resets ? reset.length : 0);
        amend(renditions, resets ? RENDITION_PLAIN : from, to, output);
        output->bytes[output->length - 1] = *CLOSING; /* in place of the last separator */
    }
    return (int)strlen(OPENING) + (resets ? by_resetting : by_amending);
}
