#include "ui/dialogs/code_screen.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "round/challenge.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

#define CODE_HEADING "Send this to a friend, who pastes it into swerve's menu."
#define CODE_HELP                                                                             \
    "A share code is a whole level in one line, and a challenge code adds a flight to race. " \
    "A friend can paste it into the menu, or give it in quotes as a level:\n"                 \
    "\n"                                                                                      \
    "  swerve print 'CODE' > friend.level\n"

typedef struct {
    const char *title;
    const char *heading;
    const char *help;
    const char *onward; /* where Enter leads, if that is more than back */
} Wording;

static const Wording SHARE = {"Share code", CODE_HEADING, CODE_HELP, NULL};
static const Wording CHALLENGE = {"Challenge", CODE_HEADING, CODE_HELP, NULL};
static const Wording INVITATION = {
    "Invitation", "Your arcade is open until you quit. Send this to your friends.",
    "Friends run the last line. The first time, ssh shows them the fingerprint to compare, and the "
    "game asks for any code.\n"
    "\n"
    "That address works on your own network. From further away, they need your router's address, "
    "and the router must forward the port to this machine.\n"
    "\n"
    "To see this again, choose Together in the menu. In another terminal, \"swerve admin\" can "
    "kick, ban and announce.\n",
    "play"};

enum {
    ITEM_CODE
};

typedef struct {
    Screen screen;
    Services *services;
    const Wording *wording;
    Buffer text; /* the code, after any lines about it */
    Buffer line;
    List rows;
    bool is_clicked; /* the code was */
} CodeScreen;

/* While the terminal has the mouse, nothing can be clicked. So a player who may have no keyboard,
 * as on a phone, must ask for that. */
static bool is_selectable(const CodeScreen *self)
{
    return self->is_clicked ||
           (self->services->copying != COPYING_DONE && self->services->is_at_keyboard);
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_paused = true,
                      .frees_pointer = is_selectable((const CodeScreen *)screen)};
}

static const char *advice(const CodeScreen *self)
{
    if (is_selectable(self)) {
        return self->is_clicked ? " Select it now; Esc goes back." : " You can also select it.";
    }
    return self->services->copying != COPYING_DONE ? " Or click it, and then select it." : "";
}

static Transition handle(Screen *screen, const Message *message)
{
    CodeScreen *const self = (CodeScreen *)screen;
    const Action action = message_action(message);
    if (action == ACTION_SHARE) {
        services_copy(self->services, buffer_text(&self->text));
    }
    self->is_clicked |= message->item == ITEM_CODE;
    list_scroll(&self->rows, message);
    return action_dismisses(action) || action == ACTION_CONFIRM ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    CodeScreen *const self = (CodeScreen *)screen;
    Grid *const grid = &frame->grid;
    const char *const code = self->text.bytes + self->line.length;
    const int length = (int)strlen(code);
    const int line_rows = prose_height(buffer_text(&self->line), grid->columns);
    char footing[120];
    text_format(footing, sizeof footing, "%s%s", services_copying_words(self->services),
                advice(self));
    const int sentence = int_max(prose_height(self->wording->heading, grid->columns),
                                 prose_height(footing, grid->columns));
    const int trim = 2 * (sentence + 2); /* above and below: a bar, a sentence and a rule */
    self->rows.count = line_rows + (length + grid->columns - 1) / grid->columns;
    const int room = int_min(self->rows.count, grid->rows - trim);
    const int top = (grid->rows - room) / 2;

    const char *const onward = self->wording->onward;
    const Offer offers[] = {
        {ACTION_SHARE, "copy"}, {onward != NULL ? ACTION_CONFIRM : ACTION_NONE, onward}, {0}};
    Figures figures = {0};
    if (onward == NULL) {
        figures_add(&figures, IMPORTANCE_HIGH, "%d characters", length);
    }
    widget_status_line(frame, self->wording->title, "", &figures, 1);
    widget_key_row(frame, offers);
    prose_draw_centred(frame, (Area){0, top - 1 - sentence, grid->columns, sentence},
                       self->wording->heading, STYLE_STRONG);
    prose_draw_centred(frame, (Area){0, top + room + 1, grid->columns, sentence}, footing,
                       STYLE_MUTED);
    /* It runs from edge to edge, so that a selection takes nothing else with it. */
    grid_fill(grid, (Area){0, top - 1, grid->columns, 1}, U'─', STYLE_FAINT);
    grid_fill(grid, (Area){0, top + room, grid->columns, 1}, U'─', STYLE_FAINT);
    frame_mark_item(frame, (Area){0, top, grid->columns, room}, ITEM_CODE);
    list_fit(&self->rows, room);
    list_mark_more(&self->rows, frame, (Area){0, top - 1, grid->columns - 2, room + 2});
    prose_draw(frame, (Area){0, top, grid->columns, room}, buffer_text(&self->line), STYLE_STRONG,
               self->rows.first);
    const int first = (self->rows.first - line_rows) * grid->columns;
    for (int i = int_max(first, 0); i < int_min(length, first + room * grid->columns); i++) {
        grid_fill(grid, (Area){i % grid->columns, top + (i - first) / grid->columns, 1, 1},
                  (Glyph)code[i], STYLE_ACCENT);
    }
}

static const char *help(const Screen *screen)
{
    return ((const CodeScreen *)screen)->wording->help;
}

static void release(Screen *screen)
{
    CodeScreen *const self = (CodeScreen *)screen;
    buffer_release(&self->text);
    buffer_release(&self->line);
}

static const ScreenType CODE_SCREEN = {
    .handle = handle, .draw = draw, .activity = activity, .help = help, .release = release};

static Screen *show_code(Services *services, const Wording *wording, Buffer text)
{
    services_copy(services, text.bytes);
    CodeScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (CodeScreen){{&CODE_SCREEN}, services, wording, .text = text};
    const char *const line_end = strrchr(text.bytes, '\n');
    if (line_end != NULL) {
        buffer_append(&self->line, text.bytes, (size_t)(line_end + 1 - text.bytes));
    }
    return &self->screen;
}

Screen *code_screen_create(Services *services, const Game *game, const char *level)
{
    Buffer code = {0};
    Error error;
    if (!game->levels->encode(level, &code, &error)) {
        buffer_release(&code);
        services_notify(services, "Cannot share it: %s", error.cause);
        return NULL;
    }
    if (error.cause[0] != '\0') {
        services_notify(services, "Note: %s", error.cause);
    }
    return show_code(services, &SHARE, code);
}

Screen *code_screen_create_challenge(Services *services, const Record *record)
{
    Buffer code = {0};
    Error error;
    if (!challenge_write(record, store_name(services->store), &code, &error)) {
        services_notify(services, "Cannot share it: %s", error.cause);
        return NULL;
    }
    return show_code(services, &CHALLENGE, code);
}

Screen *code_screen_create_invitation(Services *services)
{
    Buffer text = {0};
    invitation_write(services->invitation, &text);
    return show_code(services, &INVITATION, text);
}
