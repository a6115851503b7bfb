/* A long, thin link between standard input and output and a port on this machine, to serve as ssh's
 * ProxyCommand.
 *
 * usage: link PORT KILOBITS_A_SECOND ROUND_TRIP_MS
 *
 * Each direction has the whole rate and half of the round trip. Packets pay for their TCP and IP
 * headers. The queue has no limit and nothing is lost, so a sender that is too fast gets no warning
 * but delay: the worst case for a game. */
#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/clock.h"

enum {
    PAYLOAD_MAX = 1448, /* bytes, on Ethernet */
    HEADERS = 52,
};

typedef struct Packet {
    struct Packet *next;
    Microseconds arrival;
    ssize_t length; /* 0 or less for the end of the stream */
    char bytes[PAYLOAD_MAX];
} Packet;

/* One direction of the link. */
typedef struct {
    int source;
    int sink;
    long kilobits;
    Microseconds delay;
    Microseconds busy_until; /* sending the packets so far */
    Packet *first;
    Packet *last;
} Lane;

static bool has_ended(const Lane *lane)
{
    return lane->first != NULL && lane->last->length <= 0;
}

static void take_packet(Lane *lane)
{
    Packet *const packet = memory_zeroed(1, sizeof *packet);
    packet->length = read(lane->source, packet->bytes, sizeof packet->bytes);
    const Microseconds sending = (packet->length + HEADERS) * 8 * ONE_MILLISECOND / lane->kilobits;
    lane->busy_until = clock_later(lane->busy_until, clock_now()) + sending;
    packet->arrival = lane->busy_until + lane->delay;
    *(lane->first == NULL ? &lane->first : &lane->last->next) = packet;
    lane->last = packet;
}

/* Passes on what has arrived. Returns false at the end of the stream. */
static bool deliver(Lane *lane)
{
    bool is_open = true;
    while (is_open && lane->first != NULL && lane->first->arrival <= clock_now()) {
        Packet *const packet = lane->first;
        is_open = packet->length > 0 &&
                  write(lane->sink, packet->bytes, (size_t)packet->length) == packet->length;
        lane->first = packet->next;
        free(packet);
    }
    return is_open;
}

/* Sleeps until a packet is due, or takes one that is sent sooner. */
static void await(Lane *lanes, size_t count)
{
    Microseconds due = clock_now() + ONE_SECOND;
    fd_set sources;
    FD_ZERO(&sources);
    for (const Lane *lane = lanes; lane < lanes + count; lane++) {
        due = lane->first != NULL ? clock_earlier(due, lane->first->arrival) : due;
        if (!has_ended(lane)) {
            FD_SET(lane->source, &sources);
        }
    }
    const struct timespec timeout = clock_timespec(clock_later(0, due - clock_now()));
    if (pselect(FD_SETSIZE, &sources, NULL, NULL, &timeout, NULL) > 0) {
        for (Lane *lane = lanes; lane < lanes + count; lane++) {
            if (FD_ISSET(lane->source, &sources)) {
                take_packet(lane);
            }
        }
    }
}

/* Returns a socket, or -1. */
static int connect_to(long port)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int server = socket(AF_INET, SOCK_STREAM, 0);
    const bool is_connected =
        server >= 0 && connect(server, (const struct sockaddr *)&address, sizeof address) == 0 &&
        setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0;
    return is_connected ? server : -1;
}

int main(int argc, char **argv)
{
    const long kilobits = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (kilobits <= 0) {
        fputs("usage: link PORT KILOBITS_A_SECOND ROUND_TRIP_MS\n", stderr);
        return 2;
    }
    const Microseconds delay = strtol(argv[3], NULL, 10) * ONE_MILLISECOND / 2;
    const int server = connect_to(strtol(argv[1], NULL, 10));
    if (server < 0) {
        perror("link");
        return EXIT_FAILURE;
    }
    Lane lanes[] = {
        {.source = STDIN_FILENO, .sink = server, .kilobits = kilobits, .delay = delay},
        {.source = server, .sink = STDOUT_FILENO, .kilobits = kilobits, .delay = delay},
    };
    while (deliver(&lanes[0]) && deliver(&lanes[1])) {
        await(lanes, COUNT_OF(lanes));
    }
    _exit(EXIT_SUCCESS); /* what is still queued the other way is lost with the link */
}
