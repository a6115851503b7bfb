#include "term/output/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK = 1 << 14,
    CAPACITY_ENOUGH = 1 << 16,
};

/* There is no portable way to ask a pipe's capacity, but it can be filled. */
static size_t measure(int inlet)
{
    const char filler[CHUNK] = {0};
    size_t capacity = 0;
    ssize_t written = 0;
    fcntl(inlet, F_SETFL, O_NONBLOCK);
    while (capacity < CAPACITY_ENOUGH && (written = write(inlet, filler, sizeof filler)) > 0) {
        capacity += (size_t)written;
    }
    fcntl(inlet, F_SETFL, 0);
    return capacity;
}

bool spool_open(Spool *spool, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return error_set(error, 0, "cannot make a pipe: %s", strerror(errno));
    }
    *spool = (Spool){.outlet = ends[0], .inlet = fdopen(ends[1], "w")};
    if (spool->inlet == NULL) {
        error_set(error, 0, "cannot open a pipe: %s", strerror(errno));
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(spool->outlet, F_SETFL, O_NONBLOCK);
    spool->capacity = measure(ends[1]);
    spool_collect(spool, NULL);
    return true;
}

void spool_close(Spool *spool)
{
    fclose(spool->inlet);
    close(spool->outlet);
}

void spool_collect(const Spool *spool, Buffer *output)
{
    char bytes[CHUNK];
    ssize_t count = 0;
    do {
        count = read(spool->outlet, bytes, sizeof bytes);
        if (count > 0 && output != NULL) {
            buffer_append(output, bytes, (size_t)count);
        }
    } while (count == CHUNK);
}
