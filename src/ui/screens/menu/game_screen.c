#include "ui/screens/menu/game_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "play/practice.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/menu/code_prompt.h"
#include "ui/screens/menu/game_choices.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

enum {
    GAP_MAX = 2 /* rows between the parts */
};

/* Hotspot items are the choices. */
typedef struct {
    Screen screen;
    Services *services;
    const Game *game;
    GameChoices choices;
    int focus;
    LastChoice last;          /* that the focus has been moved to */
    Area places[GALLERY_MAX]; /* where each choice was last drawn */
    TextField typed;          /* for code_prompt_catch */
} GameScreen;

static Transition handle(Screen *screen, const Message *message)
{
    GameScreen *const self = (GameScreen *)screen;
    const Action action = message_action(message);
    Screen *const prompt = self->game->levels != NULL
                               ? code_prompt_catch(self->services, &self->typed, &message->event)
                               : NULL;
    if (prompt != NULL) {
        return PUSH(prompt);
    }
    if (message->item >= ITEM_ROOMS) {
        return PUSH(room_screen_create_chosen(self->services, message->item));
    }
    if (message->item >= ITEM_BOARDS) {
        const int mode = self->choices.items[self->focus].mode;
        return PUSH(course_screen_create(
            self->services, practice_course(self->game, mode, message->item - ITEM_BOARDS)));
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        self->focus = message->item != NO_ITEM ? message->item : self->focus;
        const GameChoice *const choice = &self->choices.items[self->focus];
        services_remember(self->services, self->game, choice->word);
        self->last = self->services->settings.last[registry_index(self->game)];
        return PUSH(choice->open(self->services, choice));
    }
    const Vector way = action_direction(action);
    const bool steps_on = action == ACTION_CYCLE || action == ACTION_MODE;
    const int step = steps_on ? (message->event.is_shifted ? -1 : 1) : (int)way.x;
    self->focus =
        way.y != 0 ? places_next_in_line(self->places, self->choices.count, self->focus, (int)way.y)
                   : int_wrap(self->focus + step, self->choices.count);
    return action_dismisses(action) ? POP : STAY;
}

static void draw_bars(const GameScreen *self, Frame *frame)
{
    int won = 0;
    for (int i = 0; i < self->choices.count; i++) {
        won += (int)self->choices.items[i].tile.medal;
    }
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_HIGH, "Medals %d of %d", won,
                MEDAL_COUNT * ladder_count(self->game));
    figures_add_speed(&figures, self->services->settings.speed);
    const bool has_room = frame->grid.columns >= STANDARD_COLUMNS && figures.count == 1;
    widget_status_line(frame, self->game->title, has_room ? self->game->tagline : "", &figures, 1);
    widget_key_row(frame, (Offer[]){{ACTION_CONFIRM, "open"}, {ACTION_CYCLE, "next"}, {0}});
}

/* Enough for the words on any choice, so that nothing moves as the focus does. */
static int words_height(const GameChoices *choices, int width)
{
    int rows = 0;
    for (const GameChoice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        rows = int_max(rows, prose_height(choice->about, width) +
                                 prose_height(choice->standing.text, width));
    }
    return rows;
}

static void draw(Screen *screen, Frame *frame)
{
    GameScreen *const self = (GameScreen *)screen;
    const GameChoice *const choice = &self->choices.items[self->focus];
    Gallery gallery = {.count = self->choices.count, .chosen = self->focus};
    for (int i = 0; i < gallery.count; i++) {
        gallery.tiles[i] = self->choices.items[i].tile;
    }
    draw_bars(self, frame);
    const Area body = frame_body(frame);
    const int words = words_height(&self->choices, body.width - 2);
    const int medals = medal_ladder_height(body.width);
    Band bands[] = {{.rows = gallery_height(&gallery, frame, body.height - words - medals - 3)},
                    {.rows = words, .width = body.width - 2},
                    {.rows = medals}};
    stack_lay_out(body, bands, COUNT_OF(bands), GAP_MAX);
    gallery_draw(&gallery, frame, bands[0].area);
    Area rest = bands[1].area;
    rest.row = prose_draw_centred(frame, rest, choice->about, STYLE_STRONG);
    prose_draw_centred(frame, rest, choice->standing.text, STYLE_PRIZE);
    if (choice->ladder.scores != NULL) {
        medal_draw_ladder(frame, bands[2].area, &choice->ladder);
    }
    for (int i = 0; i < gallery.count; i++) {
        self->places[i] = frame_item_area(frame, i);
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a picture, or choose with the arrows and Enter.\n"
           "\n"
           "Each mode has four medals, which your best wins: bronze, silver, gold and the "
           "author's.\n";
}

/* The player may have changed the mode from a ready screen. */
static void set_covered(Screen *screen, bool is_covered)
{
    GameScreen *const self = (GameScreen *)screen;
    text_field_set(&self->typed, "");
    if (is_covered) {
        return;
    }
    const LastChoice last = self->services->settings.last[registry_index(self->game)];
    self->choices = game_choices_list(self->services, self->game);
    for (int i = 0; i < self->choices.count && !text_matches(last.word, self->last.word); i++) {
        self->focus = text_matches(self->choices.items[i].word, last.word) ? i : self->focus;
    }
    self->last = last;
}

static const ScreenType GAME_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .set_covered = set_covered};

Screen *game_screen_create(Services *services, const Game *game)
{
    GameScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &GAME_SCREEN;
    self->services = services;
    self->game = game;
    set_covered(&self->screen, false);
    return &self->screen;
}
