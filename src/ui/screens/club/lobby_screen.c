#include "ui/screens/club/lobby_screen.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "play/chat.h"
#include "ui/screens/club/league_screen.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/screens/watch_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"
#include "ui/widgets/talk_bar.h"

enum {
    LOBBY_WIDTH = 96,
    SIDE_BY_SIDE_COLUMNS = 130,
    TALK_ROWS_MIN = 5, /* with its border */
};

typedef struct {
    Screen screen;
    Services *services;
    List list;
    VisitorId focus; /* which stays with a person while the others come and go */
    Tallies rivals;
    TalkBar talk;
    int skipped; /* remarks that have been scrolled past */
    Area talk_area;
    Announcement announcement;
} Lobby;

Screen *lobby_go_to(Services *services, const Visitor *visitor, bool only_watches)
{
    return visitor->occupation.doing == DOING_ROOM
               ? room_screen_visit(services, visitor->occupation.subject, only_watches)
               : watch_screen_create_for(services, visitor->id);
}

static const Visitors *others(const Lobby *lobby)
{
    return presence_others(lobby->services->presence);
}

/* NULL if nobody else is here. */
static const Visitor *find_focus(Lobby *lobby)
{
    const Visitors *const all = others(lobby);
    const Visitor *const kept = visitors_find(all, lobby->focus);
    lobby->list.count = all->count;
    lobby->list.focus = kept != NULL ? (int)(kept - all->items)
                                     : int_clamp(lobby->list.focus, 0, int_max(all->count - 1, 0));
    const Visitor *const visitor = all->count > 0 ? &all->items[lobby->list.focus] : NULL;
    lobby->focus = visitor != NULL ? visitor->id : 0;
    return visitor;
}

static void move(Lobby *lobby, const Message *message)
{
    const int back = -list_wheel_turn(message) - list_page_turn(message);
    const bool is_over_talk = message->event.kind == EVENT_WHEEL &&
                              message->event.row >= lobby->talk_area.row &&
                              message->event.column >= lobby->talk_area.column;
    if (back != 0 && (is_over_talk || lobby->list.count <= lobby->list.shown)) {
        lobby->skipped = int_clamp(lobby->skipped + back, 0,
                                   int_max(chat_remarks(lobby->services)->count - 1, 0));
    } else if (lobby->list.count > 0) {
        list_move(&lobby->list, message);
        lobby->focus = others(lobby)->items[lobby->list.focus].id;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    Lobby *const lobby = (Lobby *)screen;
    Services *const services = lobby->services;
    const Action action = message_action(message);
    if (talk_bar_handle(&lobby->talk, services, message)) {
        lobby->skipped = 0;
        return STAY;
    }
    if (message->item >= ITEM_ROOMS) {
        return PUSH(room_screen_create_chosen(services, message->item));
    }
    if (action == ACTION_NEXT || action == ACTION_REVEAL) {
        return PUSH(action == ACTION_NEXT ? room_screen_choose(services, NULL)
                                          : league_screen_create(services, NULL));
    }
    /* A first click only points at someone, who may be there to be muted. */
    const bool is_pointed_at = message->item >= 0 && message->item < others(lobby)->count &&
                               others(lobby)->items[message->item].id != lobby->focus;
    lobby->focus = is_pointed_at ? others(lobby)->items[message->item].id : lobby->focus;
    const Visitor *const visitor = find_focus(lobby);
    if (visitor != NULL &&
        (action == ACTION_WATCH ||
         ((!is_pointed_at || visitor_is_playing(visitor)) && list_choose(&lobby->list, message)))) {
        const Visitor chosen = *visitor;
        return PUSH(lobby_go_to(services, &chosen, action == ACTION_WATCH));
    }
    if (visitor != NULL && action == ACTION_MODE) {
        chat_toggle_mute(services, visitor->name.text);
    }
    move(lobby, message);
    return action_dismisses(action) ? POP : STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const Lobby *const lobby = context;
    const Visitor *const visitor = &others(lobby)->items[index];
    const Tally record = tallies_find(&lobby->rivals, visitor->name.text);
    const Doing doing = visitor->occupation.doing;
    char words[128];
    visitor_describe(visitor, words, sizeof words);
    row_say(row, 0, STYLE_STRONG, "%s", visitor->name.text);
    row_say(row, 1,
            doing == DOING_ROOM    ? STYLE_PRIZE
            : doing == DOING_ROUND ? STYLE_PLAIN
                                   : STYLE_MUTED,
            "%s", words + strlen("is "));
    if (chat_is_muted(lobby->services, visitor->name.text)) {
        row_say(row, 2, STYLE_MUTED, "muted");
    } else if (record.player != 0) {
        row_say(row, 2, STYLE_MUTED, "you %d-%d", record.first, record.second);
    }
}

static void draw_keys(Lobby *lobby, const Visitor *visitor, Frame *frame)
{
    Flow keys = {0};
    if (visitor != NULL && visitor->occupation.doing == DOING_ROOM) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "join"});
        flow_add_offer(&keys, frame, (Offer){ACTION_WATCH, "watch"});
    } else if (visitor != NULL) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "watch"});
    }
    flow_add_offer(&keys, frame, (Offer){ACTION_NEXT, "new room"});
    flow_add_offer(&keys, frame, (Offer){ACTION_REVEAL, "league"});
    if (visitor != NULL) {
        const bool is_muted = chat_is_muted(lobby->services, visitor->name.text);
        flow_add_offer(&keys, frame, (Offer){ACTION_MODE, is_muted ? "unmute" : "mute"});
    }
    talk_bar_draw(&lobby->talk, lobby->services, frame, &keys, KEY_ROWS_MAX);
}

static void draw_people(Lobby *lobby, Frame *frame, Area area)
{
    const Column columns[] = {{.width = frame_is_narrow(frame) ? 10 : PLAYER_NAME_CELLS},
                              {.stretches = true},
                              {.width = 9, .is_right = true, .needs = 50}};
    if (lobby->list.count == 0) {
        grid_write_centred(&frame->grid, area, "Nobody else is here just now", STYLE_MUTED);
    } else {
        table_draw(&(Table){columns, COUNT_OF(columns), write_row, lobby, .pitch = 1}, &lobby->list,
                   frame, area);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    Lobby *const lobby = (Lobby *)screen;
    const Visitor *const visitor = find_focus(lobby);
    Figures figures = {0};
    figures_add(&figures, IMPORTANCE_HIGH, "%d here", lobby->list.count + 1);
    widget_status_line(frame, "Lobby", store_name(lobby->services->store), &figures, 1);
    draw_keys(lobby, visitor, frame);

    const Area body = frame_body(frame);
    const int margin = body.height > 3 * TALK_ROWS_MIN;
    Area people = area_inset(body, int_max(body.width - LOBBY_WIDTH, 0) / 2, margin);
    Area talk = people;
    if (body.width >= SIDE_BY_SIDE_COLUMNS) {
        people = (Area){1, people.row, body.width / 2 - 2, people.height};
        talk = (Area){body.width / 2, people.row, body.width / 2 - 1, people.height};
    } else {
        people.height =
            int_clamp(lobby->list.count, 1,
                      people.height - int_max(people.height / 3, TALK_ROWS_MIN) - margin);
        talk.row += people.height + margin;
        talk.height -= people.height + margin;
    }
    draw_people(lobby, frame, people);
    lobby->talk_area = talk;
    widget_border(frame, talk, STYLE_FAINT);
    grid_write(&frame->grid, talk.column + 1, talk.row,
               lobby->skipped > 0 ? " Earlier talk " : " Talk ", STYLE_MUTED);
    talk_draw_remarks(lobby->services, frame, area_inset(talk, 2, 1), lobby->skipped);
}

static Activity activity(const Screen *screen)
{
    return (Activity){.takes_text = ((const Lobby *)screen)->talk.is_typing, .shows_talk = true};
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Everyone who is here, and what they are playing. \"you 3-1\" is how often you have "
           "finished ahead of them in rooms, and behind.\n"
           "\n"
           "Enter\tjoin their room, or watch them\n"
           "n\topen a room: an arena, a team, a sprint or a race\n"
           "/\ttalk; a guest with no SSH key has only the set phrases\n"
           "1 to 6\tsend a set phrase\n"
           "Page Up\tearlier talk\n"
           "m\tmute them, or hear them again\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    Lobby *const lobby = (Lobby *)screen;
    Services *const services = lobby->services;
    if (is_covered) {
        presence_withdraw(services->presence, lobby->announcement);
        return;
    }
    const Scoreboard board = store_scoreboard(services->store);
    lobby->rivals = matches_rivals(board.database, board.viewer);
    lobby->announcement = presence_announce(services->presence, store_name(services->store),
                                            (Occupation){.doing = DOING_LOBBY});
    presence_look(services->presence);
    chat_catch_up(services, false);
}

static void release(Screen *screen)
{
    set_covered(screen, true);
}

static const ScreenType LOBBY_SCREEN = {
    .handle = handle,
    .draw = draw,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

/* The focus starts on a room, if anyone is in one. */
Screen *lobby_screen_create(Services *services)
{
    Lobby *const lobby = memory_zeroed(1, sizeof *lobby);
    lobby->screen.type = &LOBBY_SCREEN;
    lobby->services = services;
    set_covered(&lobby->screen, false);
    for (int i = others(lobby)->count - 1; i >= 0; i--) {
        const Visitor *const visitor = &others(lobby)->items[i];
        lobby->focus = visitor->occupation.doing == DOING_ROOM ? visitor->id : lobby->focus;
    }
    return &lobby->screen;
}
