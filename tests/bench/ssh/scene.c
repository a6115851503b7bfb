#include "bench/ssh/scene.h"

#include "base/text.h"

/* Much longer than a round trip and a frame. */
#define SILENCE (500 * ONE_MILLISECOND)

Client *scene_start(Team *team, Route route, Size size, const char *game, int seed)
{
    char command[96];
    text_format(command, sizeof command, "./swerve %s --demo --seed %d", game, seed);
    Client *const client = client_connect(route, size, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, "quit");
    return client;
}

void scene_pause(Client *client)
{
    client_type(client, "p");
    while (client_next_frame(client, clock_now() + SILENCE)) {
    }
}

void scene_show_ticks(Client *client)
{
    client_type(client, "i");
    client_wait_for(client, "round trip");
}
