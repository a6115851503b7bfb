#include "arcade/broadcast.h"

static void begin(Broadcast *broadcast, Presence *presence, const Broadcasting *now)
{
    const Record *const record = round_record(now->round);
    Occupation occupation = {.doing = now->is_watchable ? DOING_ROUND : DOING_UNSEEN,
                             .subject = now->is_watchable ? record_identity(record) : 0};
    text_format(occupation.title, sizeof occupation.title, "%s", now->title);
    broadcast->has_begun = true;
    broadcast->is_watchable = now->is_watchable;
    broadcast->log = (RoundLog){0};
    broadcast->announcement = presence_announce(presence, now->name, occupation);
    round_log_begin(record, now->chapter, &broadcast->lines);
}

void broadcast_update(Broadcast *broadcast, Presence *presence, const Broadcasting *now)
{
    buffer_clear(&broadcast->lines);
    if (!broadcast->has_begun || broadcast->is_watchable != now->is_watchable) {
        begin(broadcast, presence, now);
    }
    if (broadcast->is_watchable) {
        round_log_extend(&broadcast->log, now->round, now->is_paused, &broadcast->lines);
        presence_append(presence, broadcast->announcement, &broadcast->lines);
    }
}

void broadcast_end(Broadcast *broadcast, Presence *presence)
{
    presence_withdraw(presence, broadcast->announcement);
    buffer_release(&broadcast->lines);
    *broadcast = (Broadcast){0};
}
