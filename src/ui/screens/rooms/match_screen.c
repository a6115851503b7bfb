#include "ui/screens/rooms/match_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/screens/rooms/gathering.h"
#include "ui/screens/round/replay_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/card.h"
#include "ui/widgets/plane_layout.h"
#include "ui/widgets/talk_bar.h"
#include "ui/widgets/widgets.h"

enum {
    LULL_TICKS = TICKS_PER_SECOND / 2 /* without a tap, before one is taken to mean "ready" */
};

typedef struct {
    Screen screen;
    RoomPlay play;
    PlaneLayout layout;
    Particles particles;
    TalkBar talk;
    int tap_guard;
    Buffer help;
} MatchScreen;

static bool shows_round(const RoomPlay *play)
{
    return play->stage >= ROOM_COUNTING && play->stage <= ROOM_ENDING;
}

static void note_tap(Screen *screen, const Message *message)
{
    MatchScreen *const self = (MatchScreen *)screen;
    if (message_says_go(message) && (self->play.own_seat != NO_SEAT || self->tap_guard > 0)) {
        self->tap_guard = LULL_TICKS;
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    MatchScreen *const self = (MatchScreen *)screen;
    RoomPlay *const play = &self->play;
    const Action action = message_action(message);
    const bool is_in_control = room_play_is_in_control(play);
    if (talk_bar_handle(&self->talk, play->services, message)) {
        return STAY;
    }
    note_tap(screen, message);
    if (action == ACTION_BACK || (action == ACTION_CLOSE && play->own_seat == NO_SEAT)) {
        return POP;
    }
    if (action == ACTION_WATCH && play->stage == ROOM_GATHERING && play->last.replay.length > 0) {
        return PUSH(replay_screen_open(play->services, play->last.replay.bytes, NULL));
    }
    if (is_in_control && (action == ACTION_PAUSE || action == ACTION_CLOSE)) {
        services_notify(play->services, "A room cannot be paused");
    } else if (is_in_control && message_is_for_game(message)) {
        room_play_give(play, layout_input(self->layout, &message->event), message->lag);
    } else if (action_chooses(action) && self->tap_guard == 0) {
        room_get_ready(&play->room);
    } else if (action == ACTION_CYCLE || action_is_direction(action)) {
        room_play_follow_next(play, action == ACTION_LEFT || action == ACTION_UP ? -1 : 1);
    }
    return STAY;
}

static Transition tick(Screen *screen, int lag)
{
    MatchScreen *const self = (MatchScreen *)screen;
    RoomPlay *const play = &self->play;
    const int followed = play->followed;
    const RoomStage stage = play->stage;
    particles_tick(&self->particles);
    self->tap_guard -= self->tap_guard > 0;
    room_play_tick(play, lag);
    if (play->followed != followed || !shows_round(play)) {
        self->particles.count = 0;
    }
    const bool is_called = play->stage != stage && room_play_is_in_control(play);
    if (is_called) {
        talk_bar_close(&self->talk);
    }
    layout_show_effects(&play->effects, &self->particles, play->services);
    return play->stage == ROOM_CLOSED ? POP : is_called ? UNCOVER : STAY;
}

static void draw_status_line(const RoomPlay *play, const Caption *caption, Frame *frame)
{
    const Contest *const contest = &play->room.log.plan.contest;
    const Together *const together = room_play_together(play);
    const char *const mode = contest->game->modes[contest->mode].name;
    const int people = roster_count(&play->room.roster);
    Figures figures = caption->figures;
    char title[160];
    text_format(title, sizeof title, text_matches(mode, together->noun) ? "%s" : "%s · %s",
                mode_title(&(Mode){.name = together->noun}).text,
                *caption->title != '\0' ? caption->title : mode);
    if (shows_round(play) && !room_play_is_in_control(play) && !together->is_team &&
        play->followed != play->own_seat) {
        text_format(title, sizeof title, "Watching %s",
                    seating_name(room_play_seating(play), &play->names, play->followed));
    }
    if (!shows_round(play) || together->is_team) {
        figures_add(&figures, IMPORTANCE_MIDDLING, "%d player%s", people, text_plural(people));
    }
    widget_status_line(frame, contest->game->title, title, &figures, 1);
}

static void draw_keys(MatchScreen *self, const Caption *caption, Frame *frame)
{
    const RoomPlay *const play = &self->play;
    const int rows = shows_round(play) ? layout_key_rows(self->layout, frame) : KEY_ROWS_MAX;
    Flow keys = {0};
    if (room_play_is_in_control(play)) {
        for (int i = 0; i < OFFERS_MAX && caption->offers[i].action != ACTION_NONE; i++) {
            flow_add_offer(&keys, frame, caption->offers[i]);
        }
    } else if (play->stage == ROOM_GATHERING) {
        gathering_offer(&play->room, frame, play->last.replay.length > 0 ? "rematch" : "ready",
                        &keys);
    } else {
        gathering_offer(&play->room, frame, "join", &keys);
    }
    if (play->stage == ROOM_GATHERING && play->last.replay.length > 0) {
        flow_add_offer(&keys, frame, (Offer){ACTION_WATCH, "replay"});
    } else if (play->stage == ROOM_PLAYING && !room_play_is_in_control(play) &&
               !room_play_together(play)->is_team) {
        flow_add_offer(&keys, frame, (Offer){ACTION_CYCLE, "follow another"});
    }
    frame->key_rows = 0;
    if (rows > 0 || self->talk.is_open) {
        talk_bar_draw(&self->talk, play->services, frame, &keys, rows);
    }
}

static void draw_count(const MatchScreen *self, const Caption *caption, Frame *frame)
{
    const RoomPlay *const play = &self->play;
    const Area plane = self->layout.viewport.area;
    const Vector dots = canvas_to_dots(frame->canvas, caption->player);
    char number[8];
    text_format(number, sizeof number, "%d",
                (TICKS_PER_SECOND - 1 - room_round_clock(&play->room)) / TICKS_PER_SECOND);
    Card card = {.title = "Ready", .role = &ROLE_ACCENT, .banner = number};
    card_draw_clear_of(&card, frame, plane, plane.column + (int)(dots.x / CELL_DOTS_ACROSS),
                       plane.row + (int)(dots.y / CELL_DOTS_DOWN));
}

/* For one who is looking on. */
static Title advise_onlooker(const RoomPlay *play, const Frame *frame)
{
    const Room *const room = &play->room;
    const Roster *const roster = &room->roster;
    const bool has_seat = room_seat(room) != NO_SEAT || !roster_is_full(roster);
    Title title = {""};
    if (room_is_playing(room) && room_play_seating(play)->is_out[room_seat(room)]) {
        text_format(title.text, sizeof title.text, "You are out, with %d",
                    room_play_seating(play)->points[room_seat(room)][SITTER_PERSON]);
    } else if (room->is_ready && !room_is_playing(room)) {
        text_format(title.text, sizeof title.text,
                    has_seat ? "You will be in the next round"
                             : "Full: the next free seat is yours");
    } else if (!room->is_ready && !room->only_watches) {
        text_format(title.text, sizeof title.text, "Press %s to join%s",
                    bindings_key_name(frame->bindings, ACTION_TAP).text,
                    roster->rules.takes_latecomers || play->stage == ROOM_COUNTING
                        ? ""
                        : " the next round");
    }
    return title;
}

static void draw_round(MatchScreen *self, Frame *frame)
{
    const RoomPlay *const play = &self->play;
    const Mode *const mode = &room_play_together(play)->mode;
    const Scene scene = room_play_scene(play);
    self->layout = layout_for(&frame->grid, layout_fitting(mode));
    const Caption caption = layout_draw(self->layout, frame, mode, &scene, &self->particles);
    draw_status_line(play, &caption, frame);
    draw_keys(self, &caption, frame);
    if (frame->is_covered) {
        return;
    }
    if (play->stage == ROOM_COUNTING) {
        draw_count(self, &caption, frame);
    }
    if (play->stage == ROOM_ENDING) {
        layout_announce(self->layout, frame, &caption,
                        mode->status(scene.state).phase == PHASE_WON);
    } else if (!room_play_is_in_control(play)) {
        layout_advise(self->layout, frame, advise_onlooker(play, frame).text, STYLE_SELECTED);
    } else if (play->stage == ROOM_COUNTING) {
        layout_advise(self->layout, frame, caption.advice, STYLE_SELECTED);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    MatchScreen *const self = (MatchScreen *)screen;
    const RoomPlay *const play = &self->play;
    const Caption none = {0};
    if (shows_round(play)) {
        draw_round(self, frame);
        return;
    }
    draw_status_line(play, &none, frame);
    draw_keys(self, &none, frame);
    if (play->stage == ROOM_GATHERING) {
        gathering_draw(play->services, &play->room, room_play_together(play)->aim, &play->last,
                       frame);
    } else {
        grid_write_centred(&frame->grid, (Area){0, frame->grid.rows / 2, frame->grid.columns, 1},
                           "Catching up", STYLE_MUTED);
    }
}

static Activity activity(const Screen *screen)
{
    const MatchScreen *const self = (const MatchScreen *)screen;
    const RoomPlay *const play = &self->play;
    const Mode *const mode = &room_play_together(play)->mode;
    const bool is_in_control = room_play_is_in_control(play) && !self->talk.is_open;
    return (Activity){
        .is_moving = room_is_busy(&play->room) || self->tap_guard > 0,
        .is_playing = play->stage == ROOM_PLAYING,
        .is_watched = play->stage == ROOM_PLAYING && play->own_seat == NO_SEAT,
        .follows_pointer = is_in_control && mode->follows_pointer,
        .follows_keys = is_in_control && mode->follows_keys,
        .takes_text = self->talk.is_typing,
        .shows_talk = play->stage == ROOM_GATHERING,
        .round_clock = shows_round(play) ? play->round.clock : 0,
    };
}

static const char *help(const Screen *screen)
{
    return buffer_text(&((const MatchScreen *)screen)->help);
}

static void write_help(MatchScreen *self)
{
    const Together *const together = room_play_together(&self->play);
    buffer_print(&self->help,
                 "%s\n\nSpace says that you are ready. A round starts when all are, or 15 seconds "
                 "after the first. The round goes on while you read this.\n\n",
                 together->aim);
    if (together->mode.legend != NULL) {
        together->mode.legend(NULL, &self->help);
    } else {
        buffer_print(&self->help, "%s", self->play.room.log.plan.contest.game->help);
    }
    buffer_print(&self->help, "\n/\ttalk\n1 to 6\tsend a set phrase\n");
}

static void release(Screen *screen)
{
    MatchScreen *const self = (MatchScreen *)screen;
    room_play_close(&self->play);
    buffer_release(&self->help);
}

static const ScreenType MATCH_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .note_held_key = note_tap,
    .release = release,
    .is_live = true,
};

Screen *match_screen_create(Services *services, const Room *room)
{
    MatchScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &MATCH_SCREEN;
    self->layout = LAYOUT_SMALLEST;
    room_play_open(&self->play, services, room);
    write_help(self);
    return &self->screen;
}
