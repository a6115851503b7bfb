#include "ui/widgets/flow.h"

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/widgets.h"

enum {
    GAP_MAX = 2, /* between entries, where a row has cells to spare */
    ARROW_WIDTH = 3,
};

/* The entries from `first` to before `end`. */
typedef struct {
    int first;
    int end;
} FlowRow;

static void add(Flow *flow, FlowEntry entry)
{
    if (flow->count < FLOW_ENTRIES_MAX) {
        flow->entries[flow->count++] = entry;
    }
}

void flow_add_button(Flow *flow, const char *label, int item, bool is_selected)
{
    flow_add_styled_button(flow, label, item, is_selected, STYLE_PLAIN);
}

void flow_add_styled_button(Flow *flow, const char *label, int item, bool is_selected, Style style)
{
    add(flow,
        (FlowEntry){.label = label, .item = item, .is_selected = is_selected, .style = style});
}

void flow_add_offer(Flow *flow, const Frame *frame, Offer offer)
{
    const KeyName key = bindings_key_name(frame->bindings, offer.action);
    add(flow,
        (FlowEntry){.key = key, .label = offer.label, .action = offer.action, .item = NO_ITEM});
}

void flow_add_shortcut(Flow *flow, const char *key, const char *label, int item)
{
    FlowEntry entry = {.label = label, .item = item};
    text_format(entry.key.text, sizeof entry.key.text, "%s", key);
    add(flow, entry);
}

int flow_entry_width(const FlowEntry *entry)
{
    const int key = text_width(entry->key.text);
    return key + (key > 0) + text_width(entry->label) + 2;
}

int flow_entry_draw(const FlowEntry *entry, Frame *frame, int column, int row, const Role *paper)
{
    if (entry->is_selected) {
        grid_put_cursor(&frame->grid, column + 1, row);
    }
    if (entry->key.text[0] == '\0') {
        return widget_styled_button(frame, column, row, entry->label, entry->item,
                                    entry->is_selected ? STYLE_SELECTED : entry->style);
    }
    Grid *const grid = &frame->grid;
    const Area area = {column, row, flow_entry_width(entry), 1};
    const Style words = {&ROLE_MUTED, paper, 0};
    const int after_key = grid_write(grid, column + 1, row, entry->key.text,
                                     (Style){&ROLE_ACCENT, paper, ATTRIBUTE_BOLD});
    grid_write(grid, grid_write(grid, after_key, row, " ", words), row, entry->label, words);
    if (entry->action != ACTION_NONE) {
        frame_mark_action(frame, area, entry->action);
    } else {
        frame_mark_item(frame, area, entry->item);
    }
    return column + area.width;
}

static int row_width(const Flow *flow, FlowRow row, int gap)
{
    int width = -gap;
    for (int i = row.first; i < row.end; i++) {
        width += flow_entry_width(&flow->entries[i]) + gap;
    }
    return width;
}

/* The row that begins with entry `first`, and holds at least that. */
static FlowRow fill_row(const Flow *flow, int first, int width)
{
    FlowRow row = {first, first + 1};
    while (row.end < flow->count && row_width(flow, (FlowRow){first, row.end + 1}, 0) <= width) {
        row.end++;
    }
    return row;
}

int flow_height(const Flow *flow, int width)
{
    int rows = 0;
    for (int first = 0; first < flow->count; first = fill_row(flow, first, width).end) {
        rows++;
    }
    return rows;
}

/* The least width that takes no more rows, which shares the entries out evenly. */
static int balanced_width(const Flow *flow, int width)
{
    const int rows = flow_height(flow, width);
    int least = row_width(flow, (FlowRow){0, flow->count}, 0) / int_max(rows, 1);
    while (least < width && flow_height(flow, least) > rows) {
        least++;
    }
    return int_min(least, width);
}

int flow_width(const Flow *flow, int width)
{
    const int balanced = balanced_width(flow, width);
    int widest = 0;
    for (FlowRow row = {0}; row.end < flow->count;) {
        row = fill_row(flow, row.end, balanced);
        widest = int_max(widest, row_width(flow, row, 1));
    }
    return int_min(widest, width);
}

static void draw_row(const Flow *flow, FlowRow row, Frame *frame, Area area)
{
    int gap = GAP_MAX;
    while (gap > 0 && row_width(flow, row, gap) > area.width) {
        gap--;
    }
    int column = area.column + (area.width - row_width(flow, row, gap)) / 2;
    for (int i = row.first; i < row.end; i++) {
        column = flow_entry_draw(&flow->entries[i], frame, column, area.row, NULL) + gap;
    }
}

int flow_draw(const Flow *flow, Frame *frame, Area area)
{
    const int balanced = balanced_width(flow, area.width);
    for (FlowRow row = {0}; row.end < flow->count; area.row++) {
        row = fill_row(flow, row.end, balanced);
        draw_row(flow, row, frame, area);
    }
    return area.row;
}

void flow_draw_tabs(const Flow *flow, Frame *frame, Area area)
{
    if (flow_height(flow, area.width) <= 1) {
        flow_draw(flow, frame, area);
        return;
    }
    int selected = flow->count - 1;
    while (selected > 0 && !flow->entries[selected].is_selected) {
        selected--;
    }
    const Area between = {area.column + ARROW_WIDTH, area.row, area.width - 2 * ARROW_WIDTH, 1};
    FlowRow row = fill_row(flow, 0, between.width);
    while (row.end <= selected) {
        row = fill_row(flow, row.end, between.width);
    }
    draw_row(flow, row, frame, between);
    if (row.first > 0) {
        widget_button(frame, area.column, area.row, "◀", flow->entries[row.first - 1].item, false);
    }
    if (row.end < flow->count) {
        widget_button(frame, between.column + between.width, area.row, "▶",
                      flow->entries[row.end].item, false);
    }
}
