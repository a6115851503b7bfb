#include "arcade/presence.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/calendar_clock.h"

/* One who is killed wakes nobody, and waking all for each new round would have everyone reading
 * everyone's file all the time. */
#define LOOK_INTERVAL (2 * ONE_SECOND)

/* However often this game is woken. */
#define LOOK_INTERVAL_MIN (ONE_SECOND / 4)

struct Presence {
    char *shared;
    int folder;
    int file;      /* or -1 */
    int wake_pipe; /* or -1 */
    size_t room;   /* bytes that the file may still take */
    Visitor self;
    Announcement announcement;
    Visitors others;
    Rings rings; /* that have yet to be taken */
    bool is_woken;
    Microseconds last_answer; /* of the bell */
    Microseconds last_look;
};

/* `log` follows the head. */
static bool begin_file(Presence *presence, const char *log, Error *error)
{
    Buffer head = {0};
    visitor_write(&presence->self, &head);
    buffer_print(&head, "%s", log);
    const int file = live_file_create(presence->folder, presence->self.id, &head, error);
    presence->room = file >= 0 && head.length < LIVE_FILE_MAX ? LIVE_FILE_MAX - head.length : 0;
    buffer_release(&head);
    if (file < 0) {
        return false;
    }
    if (presence->file >= 0) {
        close(presence->file);
    }
    presence->file = file;
    return true;
}

Presence *presence_open(const char *shared, const char *name, Notices *notices)
{
    Error error;
    const int folder = live_folder_open(shared, true, &error);
    if (folder < 0) {
        notices_fail(notices, "join the others in", shared, &error);
        return NULL;
    }
    Presence *const presence = memory_zeroed(1, sizeof *presence);
    *presence = (Presence){
        .shared = memory_copy_text(shared),
        .folder = folder,
        .file = -1,
        .self = {.id = calendar_unique() | 1, .name = player_name(name, strlen(name))},
    };
    if (!begin_file(presence, "", &error)) {
        notices_fail(notices, "join the others in", shared, &error);
    }
    presence->wake_pipe = bell_create(presence_folder(presence), presence->self.id);
    presence_look(presence);
    for (int i = 0; i < presence->others.total; i++) {
        bell_wake(folder, presence->others.items[i].id);
    }
    return presence;
}

void presence_close(Presence *presence)
{
    if (presence == NULL) {
        return;
    }
    live_file_remove(presence->folder, presence->self.id);
    const int descriptors[] = {presence->file, presence->wake_pipe, presence->folder};
    for (size_t i = 0; i < COUNT_OF(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
    visitors_release(&presence->others);
    free(presence->shared);
    free(presence);
}

VisitorId presence_id(const Presence *presence)
{
    return presence != NULL ? presence->self.id : 1;
}

Occupation presence_occupation(const Presence *presence)
{
    return presence != NULL ? presence->self.occupation : (Occupation){0};
}

LiveFolder presence_folder(const Presence *presence)
{
    return presence != NULL ? (LiveFolder){presence->shared, presence->folder}
                            : (LiveFolder){NULL, -1};
}

/* The lobby shows what everyone is doing, but not each new round of it. */
static bool concerns(const Occupation *before, const Occupation *after, const Visitor *other)
{
    const bool is_change =
        before->doing != after->doing || strcmp(before->title, after->title) != 0;
    return (before->doing == DOING_WATCHING && before->subject == other->id) ||
           (after->doing == DOING_WATCHING && after->subject == other->id) ||
           (other->occupation.doing == DOING_LOBBY && is_change);
}

Announcement presence_announce(Presence *presence, const char *name, Occupation occupation)
{
    if (presence == NULL) {
        return 0;
    }
    const Occupation before = presence->self.occupation;
    presence->self.name = player_name(name, strlen(name));
    presence->self.occupation = occupation;
    Error error;
    if (begin_file(presence, "", &error)) {
        for (int i = 0; i < presence->others.count; i++) {
            const Visitor *const other = &presence->others.items[i];
            if (concerns(&before, &occupation, other)) {
                bell_wake(presence->folder, other->id);
            }
        }
    }
    return ++presence->announcement;
}

void presence_append(Presence *presence, Announcement announcement, const Buffer *lines)
{
    if (presence == NULL || announcement != presence->announcement || lines->length == 0) {
        return;
    }
    const bool is_written =
        lines->length <= presence->room &&
        write(presence->file, lines->bytes, lines->length) == (ssize_t)lines->length;
    /* What came after a gap would be false. */
    presence->room = is_written ? presence->room - lines->length : 0;
}

void presence_withdraw(Presence *presence, Announcement announcement)
{
    if (presence != NULL && announcement == presence->announcement) {
        presence_announce(presence, presence->self.name.text, (Occupation){0});
    }
}

const Visitors *presence_others(const Presence *presence)
{
    static const Visitors NOBODY = {0};
    return presence != NULL ? &presence->others : &NOBODY;
}

static bool is_same(const Visitor *a, const Visitor *b)
{
    return a->id == b->id && strcmp(a->name.text, b->name.text) == 0 &&
           a->occupation.doing == b->occupation.doing &&
           a->occupation.subject == b->occupation.subject &&
           strcmp(a->occupation.title, b->occupation.title) == 0;
}

bool presence_look(Presence *presence)
{
    if (presence == NULL) {
        return false;
    }
    const Visitors others = visitors_scan(presence->folder, presence->self.id);
    bool has_changed = others.count != presence->others.count;
    for (int i = 0; i < others.count && !has_changed; i++) {
        has_changed = !is_same(&others.items[i], &presence->others.items[i]);
    }
    visitors_release(&presence->others);
    presence->others = others;
    return has_changed;
}

LiveReader presence_follow(const Presence *presence, VisitorId id)
{
    return presence != NULL ? live_reader_open(presence->folder, id) : (LiveReader){0};
}

int presence_wake_pipe(const Presence *presence)
{
    return presence != NULL && !presence->is_woken ? presence->wake_pipe : -1;
}

Microseconds presence_deadline(const Presence *presence)
{
    if (presence == NULL || (presence->others.total == 0 && !presence->is_woken)) {
        return TIME_NEVER;
    }
    return presence->is_woken ? presence->last_answer + LOOK_INTERVAL_MIN
                              : presence->last_look + LOOK_INTERVAL;
}

/* The name is in the file's head, so the log so far moves to a new file. */
static void change_name(Presence *presence, const char *name)
{
    LiveReader reader = live_reader_open(presence->folder, presence->self.id);
    Buffer text = {0};
    live_reader_read(&reader, LIVE_FILE_MAX, &text);
    live_reader_close(&reader);
    Lines lines = lines_open(buffer_text(&text));
    Error error; /* the others go on seeing the old name */
    const bool has_room = presence->room > 0;
    presence->self.name = player_name(name, strlen(name));
    if (visitor_read(&(Visitor){0}, &lines, &error)) {
        begin_file(presence, lines.next, &error);
    }
    presence->room = has_room ? presence->room : 0;
    buffer_release(&text);
}

bool presence_update(Presence *presence, const char *name, bool is_woken, Microseconds now)
{
    if (presence == NULL) {
        return false;
    }
    if (strcmp(name, presence->self.name.text) != 0) {
        change_name(presence, name);
    }
    presence->is_woken |= is_woken;
    if (now < presence_deadline(presence)) {
        return false;
    }
    const bool must_look = !presence->is_woken ||
                           bell_answer(presence->wake_pipe, &presence->rings) ||
                           now >= presence->last_look + LOOK_INTERVAL;
    presence->is_woken = false;
    presence->last_answer = now;
    presence->last_look = must_look ? now : presence->last_look;
    return must_look && presence_look(presence);
}

void presence_ring_talk(const Presence *presence)
{
    for (int i = 0; i < presence->others.count; i++) {
        bell_ring(presence->folder, presence->others.items[i].id, BELL_TALK, "new");
    }
}

Rings presence_take_rings(Presence *presence)
{
    Rings rings = {0};
    if (presence != NULL) {
        rings = presence->rings;
        presence->rings = (Rings){0};
    }
    return rings;
}
