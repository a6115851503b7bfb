#include "ui/screens/rooms/gathering.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "play/chat.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"
#include "ui/widgets/talk_bar.h"

enum {
    GATHERING_WIDTH = 44,
    TALK_WIDTH = 60,
    TALK_ROWS = 3,
    PICTURE_ROWS = 8,
};

typedef struct {
    const char *name;
    const Placing *placing; /* in the last round, or NULL */
    int seat;               /* in this room, or NO_SEAT */
} Attendant;

/* Those of the last round in its order, and then the members who were not in it. */
typedef struct {
    const Room *room;
    int count;
    Attendant items[3 * SEATS_MAX];
} Attendance;

void gathering_offer(const Room *room, const Frame *frame, const char *label, Flow *keys)
{
    if (!room->is_ready) {
        flow_add_offer(keys, frame, (Offer){ACTION_TAP, room->only_watches ? "join" : label});
    }
}

Title gathering_prompt(const Room *room, const Frame *frame)
{
    const Roster *const roster = &room->roster;
    const KeyName key = bindings_key_name(frame->bindings, ACTION_TAP);
    const Tick left = roster->ready_since + ROOM_PATIENCE - room->clock;
    const int seconds = int_max(left + TICKS_PER_SECOND - 1, 0) / TICKS_PER_SECOND;
    Title title;
    if (room_seat(room) == NO_SEAT && !room->only_watches) {
        text_format(title.text, sizeof title.text, "Full: the next free seat is yours");
    } else if (roster->ready_since == NOT_YET) {
        text_format(title.text, sizeof title.text,
                    room->only_watches       ? "Press %s to join"
                    : room_others(room) == 0 ? "Press %s to start, or wait for others"
                                             : "Press %s when you are ready",
                    key.text);
    } else if (room->is_ready) {
        text_format(title.text, sizeof title.text, "Waiting for %d more: starts in %d s",
                    roster_count(roster) - roster_count_ready(roster), seconds);
    } else {
        text_format(title.text, sizeof title.text, "%d ready: press %s within %d s",
                    roster_count_ready(roster), key.text, seconds);
    }
    return title;
}

static Attendance list_attendance(const Room *room, const RoomResult *last)
{
    Attendance attendance = {.room = room, .count = last->placings.count};
    for (int i = 0; i < attendance.count; i++) {
        const Placing *const placing = &last->placings.items[i];
        attendance.items[i] =
            (Attendant){placing_name(&last->seating, &last->names, *placing), placing, NO_SEAT};
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Member *const member = &room->roster.members[seat];
        int index = 0;
        while (index < last->placings.people &&
               (attendance.items[index].seat != NO_SEAT ||
                !player_is_same(attendance.items[index].name, member->name.text))) {
            index++;
        }
        if (member->id != 0 && index < last->placings.people) {
            attendance.items[index].seat = seat;
        } else if (member->id != 0) {
            attendance.items[attendance.count++] = (Attendant){member->name.text, NULL, seat};
        }
    }
    return attendance;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const Attendance *const attendance = context;
    const Attendant *const one = &attendance->items[index];
    const Room *const room = attendance->room;
    const bool is_here = one->seat != NO_SEAT;
    const bool is_own = is_here && one->seat == room_seat(room);
    const bool is_bot = one->placing != NULL && one->placing->place == 0;
    row->item = NO_ITEM;
    row_say(row, 2, is_own ? STYLE_ACCENT : is_here ? STYLE_STRONG : STYLE_MUTED, "%s", one->name);
    if (one->placing != NULL) {
        const int place = room->roster.rules.together->is_team ? 0 : one->placing->place;
        row_say(row, 0, place == 1 ? STYLE_PRIZE : STYLE_MUTED, "%.0d", place);
        row_say(row, 3, is_bot ? STYLE_MUTED : STYLE_STRONG, "%d", one->placing->points);
    }
    if (!is_here) {
        row_say(row, 4, STYLE_MUTED, "%s", is_bot ? "unranked" : "left");
        return;
    }
    const bool is_ready = room->roster.members[one->seat].is_ready;
    row_say(row, 1, (Style){seat_role(one->seat), NULL, ATTRIBUTE_BOLD}, "●");
    row_say(row, 4, is_ready ? (Style){&ROLE_GOOD, NULL, ATTRIBUTE_BOLD} : STYLE_MUTED, "%s",
            is_ready ? "✓ ready" : "not yet");
}

static Title headline_of(const Room *room, const char *aim, const RoomResult *last)
{
    Title title;
    if (last->placings.people == 0) {
        text_format(title.text, sizeof title.text, "%s", aim);
    } else if (room->roster.rules.together->is_team) {
        text_format(title.text, sizeof title.text, "The team scored %d.", last->score);
    } else {
        seating_name_winner(&last->seating, &last->names, title.text, sizeof title.text);
    }
    text_format(title.text, sizeof title.text, "%s%s%s", title.text,
                last->standing.text[0] != '\0' ? " " : "", last->standing.text);
    return title;
}

static void draw_picture(const Room *room, Frame *frame, Area area)
{
    const Contest *const contest = &room->log.plan.contest;
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(&frame->grid.look, area));
    contest->game->modes[contest->mode].picture(frame->canvas);
    canvas_finish(frame->canvas);
}

void gathering_draw(Services *services, const Room *room, const char *aim, const RoomResult *last,
                    Frame *frame)
{
    static const Column COLUMNS[] = {{.width = 1},
                                     {.width = 1},
                                     {.stretches = true},
                                     {.width = 5, .is_right = true},
                                     {.width = 8, .is_right = true}};
    enum {
        BAND_PICTURE,
        BAND_HEADLINE,
        BAND_PEOPLE,
        BAND_PROMPT,
        BAND_TALK,
    };
    const Attendance attendance = list_attendance(room, last);
    const Title headline = headline_of(room, aim, last);
    const Area body = frame_body(frame);
    Band bands[] = {
        [BAND_PICTURE] = {.rows = PICTURE_ROWS, .least = 5, .sacrifice = 2, .margin = 3},
        [BAND_HEADLINE] = {.rows = prose_height(headline.text, body.width)},
        [BAND_PEOPLE] = {.rows = attendance.count, .least = 1, .width = GATHERING_WIDTH},
        [BAND_PROMPT] = {.rows = 1},
        [BAND_TALK] = {.rows = services->presence != NULL ? TALK_ROWS : 0,
                       .least = 1,
                       .width = TALK_WIDTH,
                       .sacrifice = 1},
    };
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    if (bands[BAND_PICTURE].area.height > 0) {
        draw_picture(room, frame, bands[BAND_PICTURE].area);
    }
    prose_draw_centred(frame, bands[BAND_HEADLINE].area, headline.text,
                       last->placings.people > 0 ? STYLE_PRIZE : STYLE_PLAIN);
    table_draw(&(Table){COLUMNS, COUNT_OF(COLUMNS), write_row, &attendance, .hides_focus = true},
               &(List){.count = int_min(attendance.count, bands[BAND_PEOPLE].area.height)}, frame,
               bands[BAND_PEOPLE].area);
    grid_write_centred(&frame->grid, bands[BAND_PROMPT].area, gathering_prompt(room, frame).text,
                       STYLE_ACCENT);
    talk_draw_remarks(services, frame, bands[BAND_TALK].area, 0);
}
