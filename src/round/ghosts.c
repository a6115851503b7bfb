#include "round/ghosts.h"

#include "base/text.h"

bool ghosts_add(Ghosts *ghosts, const char *text, const Record *beside, Error *error)
{
    if (ghosts->count == GHOSTS_MAX) {
        return error_set(error, 0, "there is room for only %d ghosts", GHOSTS_MAX);
    }
    Replay *const replay = &ghosts->replays[ghosts->count];
    if (!replay_open(replay, text, error)) {
        return false;
    }
    if (record_identity(&replay->record) != record_identity(beside)) {
        replay_release(replay);
        return error_set(error, 0, "the replay is of another round");
    }
    Playback *const playback = playback_create(&replay->record);
    playback_seek(playback, beside->ticks);
    ghosts->playbacks[ghosts->count] = playback;
    ghosts->shown[ghosts->count++] = (Ghost){playback_state(playback), replay->player};
    return true;
}

bool ghosts_have_name(const Ghost *ghosts, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (text_matches(ghosts[i].name, name)) {
            return true;
        }
    }
    return false;
}

void ghosts_seek(Ghosts *ghosts, Tick tick)
{
    for (int i = 0; i < ghosts->count; i++) {
        playback_seek(ghosts->playbacks[i], tick);
    }
}

void ghosts_release(Ghosts *ghosts)
{
    for (int i = 0; i < ghosts->count; i++) {
        playback_destroy(ghosts->playbacks[i]);
        replay_release(&ghosts->replays[i]);
    }
    ghosts->count = 0;
}
