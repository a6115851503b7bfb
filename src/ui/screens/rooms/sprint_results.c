#include "ui/screens/rooms/sprint_results.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    TABLE_WIDTH = 50,
    TABLE_MARGIN = 4, /* rows: the border, the heading and the next level's count */
    STEP_WIDTH = 20,
    STEPS = 3,
};

static const Role ROLE_SILVER = {252, 243, HUE_PLAIN, WEIGHT_BOLD, '#'};
static const Role ROLE_BRONZE = {173, 130, HUE_RED, WEIGHT_NORMAL, '#'};

static const char *ordinal_ending(int place)
{
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    return ENDINGS[place % 10 <= 3 && place / 10 != 1 ? place % 10 : 0];
}

static bool is_own(const Sprint *sprint, const Racer *racer)
{
    return racer_is(racer, &sprint->self);
}

/* A long name is cut, and never the mark that tells a bot from a person. */
static void write_racer(Grid *grid, Area area, const Racer *racer, Style style)
{
    char label[96];
    racer_label(racer, label, sizeof label);
    const char *const mark = label + strlen(racer->name);
    const int after = grid_write_within(grid, area.column, area.row, area.width - text_width(mark),
                                        racer->name, style);
    grid_write(grid, after, area.row, mark, STYLE_MUTED);
}

/* Those who flew the level, by their totals; and then any stand-ins that do not rank. */
typedef struct {
    const Sprint *sprint;
    int count;
    const Entrant *items[SEATS_MAX];
} Listed;

static void write_row(const void *context, int index, TableRow *row)
{
    const Listed *const listed = context;
    const Totals *const totals = &listed->sprint->totals;
    const Entrant *const entrant = listed->items[index];
    const int total = totals_find(totals, &entrant->racer);
    const Status result = entrant->result;
    const bool is_player = is_own(listed->sprint, &entrant->racer);
    const Style style = is_player ? STYLE_ACCENT : STYLE_PLAIN;
    row->item = NO_ITEM;
    if (total >= 0) {
        row_say(row, 0, style, "%s%2d", is_player ? "▸" : "", totals_place(totals, total));
        row_say(row, 4, is_player ? style : STYLE_STRONG, "%d", totals->items[total].points);
    }
    if (result.phase == PHASE_WON) {
        row_say(row, 2, style, "%d◆ %5.1f", result.gems, result.length / 10.0);
    } else if (result.phase != PHASE_READY) {
        row_say(row, 2, STYLE_MUTED, "%d◆ %s", result.gems,
                result.phase == PHASE_LOST ? "crash" : "short");
    } else {
        row_say(row, 2, STYLE_MUTED, "no line");
    }
    if (entrant->points > 0) {
        row_say(row, 3, entrant->place == 1 ? STYLE_PRIZE : style, "+%d%s", entrant->points,
                entrant->place == 1 ? "★" : "");
    }
}

/* The player has the last of `most` rows, if they would come after it. */
static Listed list_entrants(const Sprint *sprint, int most)
{
    const Heat *const heat = &sprint->heat;
    Listed listed = {.sprint = sprint};
    for (int i = 0; i < sprint->totals.count; i++) {
        const Entrant *const entrant = heat_find(heat, &sprint->totals.items[i].racer);
        if (entrant != NULL && listed.count < most) {
            listed.items[listed.count++] = entrant;
        } else if (entrant != NULL && is_own(sprint, &entrant->racer)) {
            listed.items[most - 1] = entrant;
        }
    }
    for (int i = 0; i < heat->count && listed.count < most; i++) {
        if (totals_find(&sprint->totals, &heat->entrants[i].racer) < 0) {
            listed.items[listed.count++] = &heat->entrants[i];
        }
    }
    return listed;
}

void sprint_draw_table(const Sprint *sprint, Frame *frame)
{
    static const Column COLUMNS[] = {{"", .width = 3, .is_right = true},
                                     {"", .stretches = true},
                                     {"Flight", .width = 8},
                                     {"", .width = 3},
                                     {"Total", .width = 5, .is_right = true}};
    const Entrant *const own = heat_find(&sprint->heat, &sprint->self);
    const int level = sprint->level;
    const Listed listed = list_entrants(sprint, frame_body(frame).height - TABLE_MARGIN);
    Band box = {.rows = listed.count + TABLE_MARGIN, .width = TABLE_WIDTH};
    stack_lay_out(frame_body(frame), &box, 1, 0);

    char words[64];
    if (own != NULL && own->place > 0) {
        text_format(words, sizeof words, "Level %d: you came %d%s", level, own->place,
                    ordinal_ending(own->place));
    } else if (own != NULL && own->result.phase != PHASE_READY) {
        text_format(words, sizeof words, "Level %d: you did not finish", level);
    } else {
        text_format(words, sizeof words, "Level %d", level);
    }
    widget_box(frame, box.area, words, own != NULL && own->place == 1 ? STYLE_PRIZE : STYLE_ACCENT);

    const Table table = {COLUMNS, COUNT_OF(COLUMNS), write_row, &listed, .hides_focus = true};
    const Area inside = area_inset(box.area, 1, 1);
    List list = {.count = listed.count};
    table_draw(&table, &list, frame, inside);
    for (int i = 0; i < listed.count; i++) {
        const Racer *const racer = &listed.items[i]->racer;
        write_racer(&frame->grid, table_cell_area(&table, &list, inside, i, 1), racer,
                    is_own(sprint, racer) ? STYLE_ACCENT
                                          : (Style){seat_role(racer->seat), NULL, ATTRIBUTE_BOLD});
    }
    text_format(words, sizeof words, "%s in %d",
                level < sprint->schedule.count ? "Next level" : "Podium",
                sprint_seconds_left(sprint));
    grid_write_centred(&frame->grid,
                       (Area){inside.column, inside.row + inside.height - 1, inside.width, 1},
                       words, STYLE_MUTED);
}

/* `step` is the block that the racer stands on. */
static void draw_step(const Sprint *sprint, int index, Area step, Frame *frame)
{
    static const Role *const METALS[STEPS] = {&ROLE_PRIZE, &ROLE_SILVER, &ROLE_BRONZE};
    Grid *const grid = &frame->grid;
    const Totals *const totals = &sprint->totals;
    const Total *const total = &totals->items[index];
    const int place = totals_place(totals, index);
    const Style metal = {METALS[place - 1], NULL, ATTRIBUTE_BOLD};
    char words[96];

    racer_label(&total->racer, words, sizeof words);
    const int width = int_min(text_width(words), step.width);
    write_racer(grid, (Area){step.column + (step.width - width) / 2, step.row - 1, width, 1},
                &total->racer, is_own(sprint, &total->racer) ? STYLE_SELECTED : STYLE_STRONG);

    text_format(words, sizeof words, "%d%s", place, ordinal_ending(place));
    widget_box(frame, step, words, metal);
    const Area inside = {step.column + 1, step.row + 1, step.width - 2, 1};
    if (step.height >= BANNER_ROWS + 2 && step.width == STEP_WIDTH) {
        text_format(words, sizeof words, "%d", total->points);
        banner_draw(grid, step.column + (step.width - banner_width(words)) / 2, inside.row, words);
    } else {
        text_format(words, sizeof words, "%d point%s", total->points, text_plural(total->points));
        grid_write_centred(grid, inside, words, metal);
    }
}

static void write_headline(const Sprint *sprint, char *words, size_t size)
{
    const Totals *const totals = &sprint->totals;
    const int own = totals_find(totals, &sprint->self);
    if (own < 0) {
        text_format(words, size, "The sprint is over");
    } else if (totals_place(totals, own) == 1) {
        text_format(words, size, "★ You %s ★",
                    totals->count > 1 && totals_place(totals, 1) == 1 ? "share first place"
                                                                      : "win the sprint");
    } else {
        const int place = totals_place(totals, own);
        const int gap = totals->items[0].points - totals->items[own].points;
        text_format(words, size, "You came %d%s, %d point%s behind", place, ordinal_ending(place),
                    gap, text_plural(gap));
    }
}

void sprint_draw_podium(const Sprint *sprint, Frame *frame, Area body)
{
    static const int COLUMNS[STEPS] = {1, 0, 2};
    Grid *const grid = &frame->grid;
    const Totals *const totals = &sprint->totals;
    const bool is_tall = body.height >= 18 && body.width >= STEPS * STEP_WIDTH;
    const int lowest = is_tall ? BANNER_ROWS + 2 : 3;
    const int rise = is_tall ? 2 : 1;
    const int podium = 3 + lowest + (STEPS - 1) * rise;
    const int others = int_clamp(totals->count - STEPS, 0, body.height - podium - is_tall);
    const int top = body.row + (body.height - podium - is_tall - others) / 2;
    const int width = int_min(STEP_WIDTH, body.width / STEPS);
    const int left = (body.width - STEPS * width) / 2;

    char words[96];
    write_headline(sprint, words, sizeof words);
    grid_write_centred(grid, (Area){0, top, body.width, 1}, words, STYLE_ACCENT);
    grid_write_centred(grid, (Area){0, top + 1, body.width, 1}, sprint->standing.text, STYLE_MUTED);
    for (int i = 0; i < STEPS && i < totals->count; i++) {
        const int height = lowest + (STEPS - totals_place(totals, i)) * rise;
        draw_step(sprint, i,
                  (Area){left + COLUMNS[i] * width, top + podium - height, width, height}, frame);
    }
    for (int i = STEPS; i < STEPS + others; i++) {
        const Total *const total = &totals->items[i];
        const int place = totals_place(totals, i);
        char label[96];
        racer_label(&total->racer, label, sizeof label);
        text_format(words, sizeof words, "%d%s  %s  %d", place, ordinal_ending(place), label,
                    total->points);
        grid_write_centred(grid, (Area){0, top + podium + is_tall + i - STEPS, body.width, 1},
                           words, is_own(sprint, &total->racer) ? STYLE_ACCENT : STYLE_MUTED);
    }
}
