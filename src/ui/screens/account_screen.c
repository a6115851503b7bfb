#include "ui/screens/account_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    ACCOUNT_WIDTH = 60
};

typedef enum {
    CHOICE_RENAME,
    CHOICE_ADD_KEY,
    CHOICE_DROP_KEYS,
    CHOICE_JOIN,
    CHOICE_COUNT,
} AccountChoice;

static const char *const LABELS[CHOICE_COUNT] = {"Change name", "Add a key", "Drop other keys",
                                                 "Type a code"};

typedef struct {
    Screen screen;
    Services *services;
    const Identity *identity;
    AccountChoice focus;
    KeyCode code; /* empty until one is asked for */
} AccountScreen;

bool account_is_offered(const Services *services)
{
    return services->is_kiosk;
}

static bool is_offered(const AccountScreen *self, AccountChoice choice)
{
    const int keys = self->identity->key_count;
    return choice == CHOICE_JOIN ? self->identity->key != NULL
                                 : keys > (choice == CHOICE_DROP_KEYS ? 1 : 0);
}

/* Moves on by `step`, and further if need be to what is offered. */
static void move(AccountScreen *self, int step)
{
    self->focus = (AccountChoice)int_wrap((int)self->focus + step, CHOICE_COUNT);
    for (int i = 0; i < CHOICE_COUNT && !is_offered(self, self->focus); i++) {
        self->focus = (AccountChoice)int_wrap((int)self->focus + (step < 0 ? -1 : 1), CHOICE_COUNT);
    }
}

static Transition accept_name(void *context, const char *name, Error *error)
{
    Services *const services = context;
    return identity_rename(store_identity(services->store), name, error) ? POP : STAY;
}

static Transition accept_code(void *context, const char *code, Error *error)
{
    Services *const services = context;
    store_catch_up(services->store);
    if (!identity_join(store_identity(services->store), code, error)) {
        return STAY;
    }
    /* The look and the link belong to this terminal, whoever sits at it. */
    const Settings theirs = store_load_settings(services->store);
    services->settings.bindings = theirs.bindings;
    services->settings.speed = theirs.speed;
    services->settings.refuses_watchers = theirs.refuses_watchers;
    return POP;
}

static Transition choose(AccountScreen *self)
{
    Services *const services = self->services;
    Identity *const identity = store_identity(services->store);
    if (!is_offered(self, self->focus)) {
        return STAY;
    }
    if (self->focus == CHOICE_RENAME) {
        const Prompt prompt = {"Change name", "Your stars and scores will go with you.",
                               "change",      PLAYER_NAME_SIZE - 1,
                               accept_name,   services};
        return PUSH(prompt_screen_create(prompt, ""));
    }
    if (self->focus == CHOICE_JOIN) {
        const Prompt prompt = {
            "Type a code",
            "Get it from Add a key, under the name that you want. This key will leave its own.",
            "join",
            sizeof self->code.text,
            accept_code,
            services};
        return PUSH(prompt_screen_create(prompt, ""));
    }
    Error error;
    self->code = (KeyCode){""};
    if (self->focus == CHOICE_ADD_KEY ? !identity_issue_code(identity, &self->code, &error)
                                      : !identity_drop_other_keys(identity, &error)) {
        self->code = (KeyCode){""};
        services_notify(services, "Cannot do that: %s", error.cause);
    }
    move(self, 0);
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    AccountScreen *const self = (AccountScreen *)screen;
    const Action action = message_action(message);
    if (message->item != NO_ITEM) {
        self->focus = (AccountChoice)message->item;
    }
    if (message->item != NO_ITEM || action == ACTION_CONFIRM || action == ACTION_TAP) {
        return choose(self);
    }
    const Vector way = action_direction(action);
    move(self, action == ACTION_CYCLE ? 1 : (int)(way.x + way.y));
    return action == ACTION_BACK || action == ACTION_CLOSE ? POP : STAY;
}

static void describe(const AccountScreen *self, char *words, size_t size)
{
    const Identity *const identity = self->identity;
    if (self->code.text[0] != '\0') {
        text_format(words, size,
                    "Connect with the other key, and type this code for your name. It works once, "
                    "for %d minutes.",
                    KEY_CODE_MINUTES);
    } else if (identity->key_count > 0) {
        text_format(words, size,
                    identity->key_count == 1 ? "Only your key can play under this name."
                                             : "Only your %d keys can play under this name.",
                    identity->key_count);
    } else if (identity->key != NULL) {
        text_format(words, size, "Your key keeps no name. Connect again, and give one.");
    } else {
        text_format(words, size,
                    "Anyone can play under this name. To keep it, run ssh-keygen on your own "
                    "machine, connect again, and give the same name.");
    }
}

static void draw(Screen *screen, Frame *frame)
{
    const AccountScreen *const self = (AccountScreen *)screen;
    Flow buttons = {0};
    for (AccountChoice choice = 0; choice < CHOICE_COUNT; choice++) {
        if (is_offered(self, choice)) {
            flow_add_button(&buttons, LABELS[choice], (int)choice, choice == self->focus);
        }
    }
    widget_status_line(frame, "Account", "", NULL, 1);
    widget_key_row(
        frame, (const Offer[]){{buttons.count > 0 ? ACTION_CONFIRM : ACTION_NONE, "choose"}, {0}});

    if (frame->is_covered) {
        return;
    }

    char words[200];
    describe(self, words, sizeof words);
    const Area body = frame_body(frame);
    const int width = int_min(body.width, ACCOUNT_WIDTH) - 4;
    Band bands[] = {{.rows = prose_height(words, width)},
                    {.rows = self->code.text[0] != '\0'},
                    {.rows = flow_height(&buttons, width)}};
    Band box = {.rows = bands[0].rows + 2 * bands[1].rows + bands[2].rows + 5,
                .least = 1,
                .width = width + 4};
    stack_lay_out(body, &box, 1, 0);
    stack_lay_out(area_inset(box.area, 2, 1), bands, COUNT_OF(bands), 1);
    const char *const name = self->identity->name.text;
    widget_box(frame, box.area, *name != '\0' ? name : "No name", STYLE_ACCENT);
    prose_draw_centred(frame, bands[0].area, words, STYLE_PLAIN);
    grid_write_centred(&frame->grid, bands[1].area, self->code.text,
                       (Style){&ROLE_PRIZE, NULL, ATTRIBUTE_BOLD});
    flow_draw(&buttons, frame, bands[2].area);
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Your SSH key is your account, so there is no password.\n"
           "\n"
           "Add a key\tgives a code for your other computer\n"
           "Type a code\tmoves this key to the name that gave the code\n"
           "\n"
           "If you lose every key, ask the host to release your name.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    AccountScreen *const self = (AccountScreen *)screen;
    if (!is_covered) {
        self->identity = store_identity(self->services->store);
        move(self, 0);
    }
}

static const ScreenType ACCOUNT_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .set_covered = set_covered};

Screen *account_screen_create(Services *services)
{
    AccountScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &ACCOUNT_SCREEN;
    self->services = services;
    set_covered(&self->screen, false);
    return &self->screen;
}
