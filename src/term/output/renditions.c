#include "term/output/renditions.h"

#include "term/escapes.h"

#define SEQUENCE_OF(text)      \
    {                          \
        sizeof(text) - 1, text \
    }

void renditions_load(Renditions *renditions)
{
    static const char *const attributes[RENDITION_ATTRIBUTES] = {"bold", "dim", "rev", "smul"};
    for (int bit = 0; bit < RENDITION_ATTRIBUTES; bit++) {
        renditions->attributes[bit] = terminfo_sequence(attributes[bit], 0, 0);
    }
    renditions->inks[0] = (Sequence)SEQUENCE_OF(ESCAPE_DEFAULT_INK);
    renditions->papers[0] = (Sequence)SEQUENCE_OF(ESCAPE_DEFAULT_PAPER);
    for (int i = 1; i < RENDITION_COLOURS; i++) {
        renditions->inks[i] = terminfo_sequence("setaf", i - 1, 0);
        renditions->papers[i] = terminfo_sequence("setab", i - 1, 0);
    }
}

static int send(const Sequence *sequence, Buffer *output)
{
    if (output != NULL) {
        buffer_append(output, sequence->bytes, sequence->length);
    }
    return sequence->length;
}

/* Sends only the parts that differ. It cannot take an attribute away. */
static int amend(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    int length = 0;
    for (Attributes added = to.attributes & ~from.attributes, bit = 0; added >> bit != 0; bit++) {
        length += added >> bit & 1 ? send(&renditions->attributes[bit], output) : 0;
    }
    length += to.ink != from.ink ? send(&renditions->inks[1 + to.ink], output) : 0;
    length += to.paper != from.paper ? send(&renditions->papers[1 + to.paper], output) : 0;
    return length;
}

int renditions_write(const Renditions *renditions, Rendition from, Rendition to, Buffer *output)
{
    static const Sequence reset = SEQUENCE_OF(ESCAPE_PLAIN);
    const bool must_reset = (from.attributes & ~to.attributes) != 0;
    if (must_reset || reset.length + amend(renditions, RENDITION_PLAIN, to, NULL) <
                          amend(renditions, from, to, NULL)) {
        const int length = send(&reset, output);
        return length + amend(renditions, RENDITION_PLAIN, to, output);
    }
    return amend(renditions, from, to, output);
}
