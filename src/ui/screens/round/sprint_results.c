/* The table that follows each level of a sprint, and the podium that follows the last. */
#include <string.h>

#include "arcade/sprint/sprint.h"
#include "core/scalar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/widgets.h"

enum {
    TABLE_WIDTH = 50,
    TABLE_MARGIN = 4,   /* rows: the border, the heading and the next level's count */
    FIGURES_WIDTH = 20, /* the flight, the points and the total */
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
    return racer_is(racer, party_self(sprint->party));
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

static void describe_flight(const Entrant *entrant, char *words, size_t size)
{
    if (entrant == NULL) {
        text_format(words, size, "%s", "");
    } else if (entrant->round == NULL) {
        text_format(words, size, "no line");
    } else if (entrant->result.phase == PHASE_WON) {
        text_format(words, size, "%d◆ %5.1f", entrant->result.gems, entrant->result.length / 10.0);
    } else {
        text_format(words, size, "%d◆ %s", entrant->result.gems,
                    entrant->result.phase == PHASE_LOST ? "crash" : "short");
    }
}

static void draw_row(const Sprint *sprint, int index, Area row, Grid *grid)
{
    const Totals *const totals = party_totals(sprint->party);
    const Total *const total = &totals->items[index];
    const Entrant *const entrant = heat_find(&sprint->heat, &total->racer);
    const bool is_player = is_own(sprint, &total->racer);
    const Style style = is_player ? STYLE_ACCENT : STYLE_PLAIN;
    const int figures = row.column + row.width - FIGURES_WIDTH;
    char words[32];
    text_format(words, sizeof words, "%s%2d ", is_player ? "▸" : " ", totals_place(totals, index));
    const int left = grid_write(grid, row.column, row.row, words, style);
    write_racer(grid, (Area){left, row.row, figures - left - 1, 1}, &total->racer, style);

    describe_flight(entrant, words, sizeof words);
    const bool has_finished = entrant != NULL && entrant->result.phase == PHASE_WON;
    grid_write(grid, figures, row.row, words, has_finished ? style : STYLE_MUTED);
    if (entrant != NULL && entrant->points > 0) {
        text_format(words, sizeof words, "+%d%s", entrant->points, entrant->place == 1 ? "★" : "");
        grid_write(grid, figures + 10, row.row, words, entrant->place == 1 ? STYLE_PRIZE : style);
    }
    text_format(words, sizeof words, "%5d", total->points);
    grid_write(grid, figures + 14, row.row, words, is_player ? style : STYLE_STRONG);
}

/* Fills `listed` with the totals of the player and of those on this level; returns how many. */
static int list_totals(const Sprint *sprint, int listed[TOTALS_MAX])
{
    const Totals *const totals = party_totals(sprint->party);
    int count = 0;
    for (int i = 0; i < totals->count; i++) {
        const Racer *const racer = &totals->items[i].racer;
        if (is_own(sprint, racer) || heat_find(&sprint->heat, racer) != NULL) {
            listed[count++] = i;
        }
    }
    return count;
}

void sprint_draw_table(const Sprint *sprint, Frame *frame)
{
    Grid *const grid = &frame->grid;
    const Totals *const totals = party_totals(sprint->party);
    const Entrant *const own = heat_find(&sprint->heat, party_self(sprint->party));
    const int own_index = totals_find(totals, party_self(sprint->party));
    const int level = party_level(sprint->party);
    const Area body = frame_body(frame);
    int listed[TOTALS_MAX] = {0};
    const int rows = int_min(list_totals(sprint, listed), body.height - TABLE_MARGIN);
    Area box = widget_centred(frame, TABLE_WIDTH, rows + TABLE_MARGIN);
    box.row = body.row + (body.height - box.height) / 2;

    char words[64];
    if (own != NULL && own->place > 0) {
        text_format(words, sizeof words, "Level %d: you came %d%s", level, own->place,
                    ordinal_ending(own->place));
    } else if (own != NULL && own->round != NULL) {
        text_format(words, sizeof words, "Level %d: you did not finish", level);
    } else {
        text_format(words, sizeof words, "Level %d", level);
    }
    widget_box(frame, box, words, own != NULL && own->place == 1 ? STYLE_PRIZE : STYLE_ACCENT);
    Area row = {box.column + 1, box.row + 1, box.width - 2, 1};
    grid_write(grid, row.column + row.width - FIGURES_WIDTH, row.row, "Flight        Total",
               STYLE_MUTED);
    for (int i = 0; i < rows; i++) {
        row.row++;
        draw_row(sprint, i == rows - 1 ? int_max(listed[i], own_index) : listed[i], row, grid);
    }
    row.row++;
    text_format(words, sizeof words, "%s in %d", level < SPRINT_LEVELS ? "Next level" : "Podium",
                sprint_seconds_left(sprint));
    grid_write_centred(grid, row, words, STYLE_MUTED);
}

/* `step` is the block that the racer stands on. */
static void draw_step(const Sprint *sprint, int index, Area step, Frame *frame)
{
    static const Role *const METALS[STEPS] = {&ROLE_PRIZE, &ROLE_SILVER, &ROLE_BRONZE};
    Grid *const grid = &frame->grid;
    const Totals *const totals = party_totals(sprint->party);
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
        text_format(words, sizeof words, "%d point%s", total->points,
                    total->points == 1 ? "" : "s");
        grid_write_centred(grid, inside, words, metal);
    }
}

static void write_headline(const Sprint *sprint, char *words, size_t size)
{
    const Totals *const totals = party_totals(sprint->party);
    const int own = totals_find(totals, party_self(sprint->party));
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
                    gap, gap == 1 ? "" : "s");
    }
}

void sprint_draw_podium(const Sprint *sprint, Frame *frame)
{
    static const int COLUMNS[STEPS] = {1, 0, 2};
    Grid *const grid = &frame->grid;
    const Totals *const totals = party_totals(sprint->party);
    const Area body = frame_body(frame);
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
