#include "support/figures.h"

#include <string.h>

#include "base/text.h"

FiguresLine figures_line(Figures figures)
{
    FiguresLine line = {""};
    for (int i = 0; i < figures.count; i++) {
        const size_t used = strlen(line.text);
        text_format(line.text + used, sizeof line.text - used, "%s%s", i > 0 ? "  " : "",
                    figures.items[i].text);
    }
    return line;
}
