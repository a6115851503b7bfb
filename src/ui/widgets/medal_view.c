#include "ui/widgets/medal_view.h"

#include "ui/widgets/widgets.h"

enum {
    RUNG_WIDTH = 17 /* as for "◉ Author's 1000", with a gap */
};

static const Role BRONZE = {173, 130, HUE_RED, WEIGHT_BOLD, '*'};
static const Role SILVER = {252, 243, HUE_PLAIN, WEIGHT_BOLD, '*'};

Style medal_style(Medal medal)
{
    static const Role *const ROLES[] = {&ROLE_MUTED, &BRONZE, &SILVER, &ROLE_PRIZE, &ROLE_ACCENT};
    return (Style){.ink = ROLES[medal]};
}

const char *medal_marks(Medal won)
{
    static const char *const MARKS[] = {"◦◦◦◦", "●◦◦◦", "●●◦◦", "●●●◦", "●●●◉"};
    return MARKS[won];
}

const char *medal_mark(Medal medal)
{
    return medal == MEDAL_AUTHOR ? "◉" : "●";
}

int medal_ladder_height(int width)
{
    return width >= MEDAL_COUNT * RUNG_WIDTH ? 1 : 2;
}

void medal_draw_ladder(Frame *frame, Area area, const Ladder *ladder)
{
    const Medal won = ladder_medal(ladder);
    const int across = MEDAL_COUNT / medal_ladder_height(area.width);
    const int left = area.column + (area.width - across * RUNG_WIDTH) / 2;
    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_AUTHOR; medal++) {
        const int index = (int)medal - MEDAL_BRONZE;
        const Area rung = {left + index % across * RUNG_WIDTH, area.row + index / across,
                           RUNG_WIDTH, 1};
        char words[32];
        text_format(words, sizeof words, "%s %s %d", medal <= won ? medal_mark(medal) : "◦",
                    medal_name(medal), ladder->scores[index]);
        const int indent = across == MEDAL_COUNT ? (RUNG_WIDTH - text_width(words)) / 2 : 2;
        grid_write(&frame->grid, rung.column + indent, rung.row, words,
                   medal_style(medal <= won ? medal : MEDAL_NONE));
    }
}

Title medal_news(Medal medal)
{
    Title title;
    text_format(title.text, sizeof title.text, "%s %s medal!", medal_mark(medal),
                medal_name(medal));
    return title;
}
