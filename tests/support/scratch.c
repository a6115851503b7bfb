#include "support/scratch.h"

#include <check.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"

enum {
    OPEN_FOLDERS_MAX = 16
};

static Scratch join(const char *folder, const char *name)
{
    Scratch place;
    const int length = snprintf(place.path, sizeof place.path, "%s/%s", folder, name);
    ck_assert_int_lt(length, SCRATCH_PATH_SIZE);
    return place;
}

Scratch scratch_create(void)
{
    const char *const parent = getenv("TMPDIR");
    Scratch folder = join(parent != NULL && parent[0] == '/' ? parent : "/tmp", "swerve-XXXXXX");
    ck_assert_msg(mkdtemp(folder.path) != NULL, "%s: %s", folder.path, strerror(errno));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(const Scratch *folder)
{
    const int result = nftw(folder->path, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS);
    ck_assert_msg(result == 0, "%s: %s", folder->path, strerror(errno));
}

Scratch scratch_at(const Scratch *folder, const char *name)
{
    return join(folder->path, name);
}

bool scratch_has(const Scratch *folder, const char *name)
{
    const Scratch place = scratch_at(folder, name);
    return access(place.path, F_OK) == 0;
}

void scratch_write(const Scratch *folder, const char *name, const char *text)
{
    Scratch place = scratch_at(folder, name);
    char *slash = place.path + strlen(folder->path);
    while ((slash = strchr(slash + 1, '/')) != NULL) {
        *slash = '\0';
        ck_assert(mkdir(place.path, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *const file = fopen(place.path, "w");
    ck_assert_msg(file != NULL, "%s: %s", place.path, strerror(errno));
    ck_assert_int_ge(fputs(text, file), 0);
    ck_assert_int_eq(fclose(file), 0);
}

char *scratch_read(const Scratch *folder, const char *name)
{
    const Scratch place = scratch_at(folder, name);
    FILE *const file = fopen(place.path, "r");
    ck_assert_msg(file != NULL, "%s: %s", place.path, strerror(errno));
    Buffer text = {0};
    size_t length = 0;
    do {
        char block[BUFSIZ];
        length = fread(block, 1, sizeof block, file);
        buffer_append(&text, block, length);
    } while (length > 0);
    ck_assert_int_eq(fclose(file), 0);
    return text.bytes;
}
