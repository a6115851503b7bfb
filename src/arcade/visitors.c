#include "arcade/visitors.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"

enum {
    LIVE_VERSION = 2,
    ENTRIES_SEEN_MAX = 4096,
    LEAVING_MS_MAX = 5000,
    LEAVING_MS_STEP = 20,
};

static const char *const DOINGS[DOING_COUNT] = {"nothing",  "round", "unseen",
                                                "watching", "room",  "lobby"};

void visitor_write(const Visitor *visitor, Buffer *text)
{
    const Occupation *const occupation = &visitor->occupation;
    buffer_print(text, "swerve-live %d\nplayer %s\n%s %016" PRIx64 " %s\n", LIVE_VERSION,
                 visitor->name.text, DOINGS[occupation->doing], occupation->subject,
                 occupation->title);
}

bool visitor_read(Visitor *visitor, Lines *lines, Error *error)
{
    int version = 0;
    Line line;
    if (!lines_header(lines, "swerve-live", LIVE_VERSION, &version, error)) {
        return false;
    }
    if (!lines_next(lines, &line) || !span_is(line_word(&line), "player")) {
        return error_set(error, lines->number, "expected 'player'");
    }
    const Span name = line_comment(&line); /* even through a '#' */
    visitor->name = player_name(name.start, name.length);
    const bool is_nameless = visitor->name.text[0] == '\0';
    if (is_nameless) {
        visitor->name = (PlayerName){"guest"};
    }
    Occupation *const occupation = &visitor->occupation;
    const Span word = lines_next(lines, &line) ? line_word(&line) : (Span){"", 0};
    for (Doing doing = 0; doing < DOING_COUNT; doing++) {
        if (span_is(word, DOINGS[doing])) {
            occupation->doing = doing;
            visitor->is_arriving = is_nameless && doing == DOING_NOTHING;
            const bool is_read = line_hex(&line, "the subject", &occupation->subject, error);
            Span title = line_comment(&line); /* even through a '#' */
            while (title.length > 0 && title.start[title.length - 1] == ' ') {
                title.length--;
            }
            text_clean(occupation->title, sizeof occupation->title, title.start, title.length);
            return is_read;
        }
    }
    return error_set(error, lines->number, "expected what the player is doing");
}

bool visitor_is_playing(const Visitor *visitor)
{
    return visitor->occupation.doing == DOING_ROUND || visitor->occupation.doing == DOING_ROOM;
}

void visitor_describe(const Visitor *visitor, char *words, size_t size)
{
    static const char *const WORDS[DOING_COUNT] = {[DOING_NOTHING] = "looking around",
                                                   [DOING_ROUND] = "playing ",
                                                   [DOING_UNSEEN] = "playing ",
                                                   [DOING_WATCHING] = "watching ",
                                                   [DOING_ROOM] = "in ",
                                                   [DOING_LOBBY] = "in the lobby"};
    const Doing doing = visitor->occupation.doing;
    const bool has_title = doing != DOING_NOTHING && doing != DOING_LOBBY;
    text_format(words, size, "is %s%s", WORDS[doing], has_title ? visitor->occupation.title : "");
}

static int compare(const void *one, const void *other)
{
    const Visitor *const a = one;
    const Visitor *const b = other;
    if (a->is_arriving != b->is_arriving) {
        return a->is_arriving ? 1 : -1;
    }
    const int order = strcasecmp(a->name.text, b->name.text);
    return order != 0 ? order : (a->id > b->id) - (a->id < b->id);
}

static void add(Visitors *visitors, int folder, VisitorId id, Buffer *head)
{
    LiveReader reader = live_reader_open(folder, id);
    live_reader_read(&reader, VISITOR_HEAD_MAX, head);
    live_reader_close(&reader);

    Visitor visitor = {.id = id};
    Lines lines = lines_open(buffer_text(head));
    Error error;
    if (visitor_read(&visitor, &lines, &error)) {
        visitors->items =
            memory_resize(visitors->items, (size_t)visitors->count + 1, sizeof visitor);
        visitors->items[visitors->count++] = visitor;
    }
}

Visitors visitors_scan(int folder, VisitorId self)
{
    Visitors visitors = {0};
    const int own = openat(folder, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *const listing = own >= 0 ? fdopendir(own) : NULL;
    if (listing == NULL) {
        return visitors;
    }
    Buffer head = {0};
    const struct dirent *entry = NULL;
    for (int seen = 0; seen < ENTRIES_SEEN_MAX && visitors.count < VISITORS_MAX &&
                       (entry = readdir(listing)) != NULL;
         seen++) {
        const VisitorId id = live_owner(entry->d_name);
        /* A file that is replaced meanwhile may be listed twice. */
        if (id != 0 && id != self && visitors_find(&visitors, id) == NULL) {
            add(&visitors, folder, id, &head);
        }
    }
    buffer_release(&head);
    closedir(listing);
    if (visitors.count > 0) {
        qsort(visitors.items, (size_t)visitors.count, sizeof visitors.items[0], compare);
    }
    visitors.total = visitors.count;
    while (visitors.count > 0 && visitors.items[visitors.count - 1].is_arriving) {
        visitors.count--;
    }
    return visitors;
}

Visitors visitors_of(const char *shared)
{
    Error error;
    const int folder = shared != NULL ? live_folder_open(shared, false, &error) : -1;
    if (folder < 0) {
        return (Visitors){0};
    }
    const Visitors visitors = visitors_scan(folder, 0);
    close(folder);
    return visitors;
}

int visitors_ring(const char *shared, const char *name, BellKind kind, const char *text)
{
    Error error;
    const int folder = shared != NULL ? live_folder_open(shared, false, &error) : -1;
    if (folder < 0) {
        return 0;
    }
    Visitors visitors = visitors_scan(folder, 0);
    int reached = 0;
    for (int i = 0; i < visitors.total; i++) {
        const Visitor *const visitor = &visitors.items[i];
        if (name == NULL || (!visitor->is_arriving && player_is_same(visitor->name.text, name))) {
            reached += bell_ring(folder, visitor->id, kind, text);
        }
    }
    visitors_release(&visitors);
    close(folder);
    return reached;
}

void visitors_dismiss(const char *shared, const char *reason)
{
    int left = visitors_ring(shared, NULL, BELL_LEAVE, reason);
    for (int waited = 0; left > 0 && waited < LEAVING_MS_MAX; waited += LEAVING_MS_STEP) {
        poll(NULL, 0, LEAVING_MS_STEP);
        Visitors visitors = visitors_of(shared);
        left = visitors.total;
        visitors_release(&visitors);
    }
}

const Visitor *visitors_find(const Visitors *visitors, VisitorId id)
{
    for (int i = 0; i < visitors->count; i++) {
        if (visitors->items[i].id == id) {
            return &visitors->items[i];
        }
    }
    return NULL;
}

void visitors_release(Visitors *visitors)
{
    free(visitors->items);
    *visitors = (Visitors){0};
}
