#include "arcade/broadcast.h"

void broadcast_begin(Broadcast *broadcast, Services *services, const RoundSource *source,
                     const Round *round)
{
    if (services->presence == NULL) {
        return;
    }
    const Record *const record = round_record(round);
    Occupation occupation = {.doing = DOING_UNSEEN};
    char kind[48];
    source_title(source, "", kind, sizeof kind);
    text_format(occupation.title, sizeof occupation.title, "%s %s", source->game->title, kind);
    broadcast->is_watchable = !services->settings.refuses_watchers;
    broadcast->log = (RoundLog){0};
    buffer_clear(&broadcast->lines);
    if (broadcast->is_watchable) {
        occupation.doing = DOING_ROUND;
        occupation.subject = record_identity(record);
        round_log_begin(record, source_chapter(source), &broadcast->lines);
        round_log_extend(&broadcast->log, round, false, &broadcast->lines);
    }
    broadcast->announcement =
        presence_announce(services->presence, store_confirmed_name(services->store), occupation);
    presence_append(services->presence, broadcast->announcement, &broadcast->lines);
}

void broadcast_update(Broadcast *broadcast, Services *services, const RoundSource *source,
                      const Round *round, bool is_paused)
{
    if (broadcast->announcement == 0) {
        return;
    }
    if (broadcast->is_watchable == services->settings.refuses_watchers) {
        broadcast_begin(broadcast, services, source, round);
    }
    if (broadcast->is_watchable) {
        buffer_clear(&broadcast->lines);
        round_log_extend(&broadcast->log, round, is_paused, &broadcast->lines);
        presence_append(services->presence, broadcast->announcement, &broadcast->lines);
    }
}

void broadcast_end(Broadcast *broadcast, Services *services)
{
    presence_withdraw(services->presence, broadcast->announcement);
    buffer_release(&broadcast->lines);
    *broadcast = (Broadcast){0};
}
