/* What can be done with the play screen's level and flight besides playing: sending and keeping. */
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/editor/my_levels.h"
#include "ui/play/play.h"
#include "ui/screens/editor/editor_screen.h"

typedef enum {
    SHARING_CHALLENGE,
    SHARING_LEVEL,
    SHARING_KEEP,
    SHARING_EDIT,
} Sharing;

static bool can_challenge(const Play *play)
{
    return play_can_share(play) && round_is_final(play->round) &&
           round_record(play->round)->result.phase == PHASE_WON;
}

bool play_can_share(const Play *play)
{
    return round_record(play->round)->level != NULL && play->test_flight == NULL &&
           !round_is_running(play->round);
}

Screen *play_list_sharing(const Play *play)
{
    Choices choices = {.title = "This level"};
    if (can_challenge(play)) {
        choices_add(&choices, "Challenge a friend", "", SHARING_CHALLENGE);
    }
    choices_add(&choices, "Show its share code", "", SHARING_LEVEL);
    if (my_levels_are_offered(play->services)) {
        choices_add(&choices, "Keep it in My levels", "", SHARING_KEEP);
        choices_add(&choices, "Edit a copy", "", SHARING_EDIT);
    }
    return choice_screen_create(&choices);
}

Transition play_share(Play *play, int item)
{
    Services *const services = play->services;
    const Record *const record = round_record(play->round);
    Error error;
    if (item == NO_ITEM && play->summary.share_line[0] != '\0') {
        services_copy(services, play->summary.share_line);
        services_notify(services, "Offered to your clipboard");
    } else if ((item == NO_ITEM || item == SHARING_CHALLENGE) && can_challenge(play)) {
        return PUSH(code_screen_create_challenge(services, record));
    } else if (item == SHARING_LEVEL) {
        return PUSH(code_screen_create(services, record->game, record->level));
    } else if (item == SHARING_EDIT) {
        return PUSH(editor_screen_create_copy(services, record->game, record->level));
    } else if (item == SHARING_KEEP &&
               !my_levels_keep(services, record->game, record->level, &error)) {
        services_notify(services, "Cannot keep it: %s", error.cause);
    }
    return STAY;
}
