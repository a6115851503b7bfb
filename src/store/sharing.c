#include "store/sharing.h"

#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <endian.h>
#include <sys/xattr.h>

#define LIST_NAME "system.posix_acl_access"

/* The kernel's form of an access list, which `setfacl -m user:USER:...` would write. */
enum {
    LIST_VERSION = 2,
    TAG_OWNER = 0x01,
    TAG_USER = 0x02,
    TAG_GROUP = 0x04,
    TAG_MASK = 0x10,
    TAG_OTHERS = 0x20,
};

typedef struct {
    uint16_t tag;
    uint16_t rights;
    uint32_t user;
} AccessEntry;

static AccessEntry entry_of(uint16_t tag, mode_t rights, uid_t user)
{
    return (AccessEntry){htole16(tag), htole16((uint16_t)(rights & 7)), htole32(user)};
}

/* A list that is there already is ours, or comes from one that the host has put on the folder. */
static void admit(const char *path, mode_t mode, uid_t user)
{
    const struct {
        uint32_t version;
        AccessEntry entries[5];
    } list = {htole32(LIST_VERSION),
              {entry_of(TAG_OWNER, mode >> 6, 0), entry_of(TAG_USER, mode >> 3, user),
               entry_of(TAG_GROUP, mode >> 3, 0), entry_of(TAG_MASK, mode >> 3, 0),
               entry_of(TAG_OTHERS, mode, 0)}};
    if (lgetxattr(path, LIST_NAME, NULL, 0) < 0) {
        lsetxattr(path, LIST_NAME, &list, sizeof list, 0);
    }
}
#endif

void sharing_extend(const char *folder, const char *path)
{
    struct stat shared;
    struct stat own;
    if (stat(folder, &shared) != 0 || lstat(path, &own) != 0 || own.st_uid != geteuid()) {
        return;
    }
    (void)!lchown(path, (uid_t)-1, shared.st_gid);
#ifdef __linux__
    if (shared.st_uid != 0 && shared.st_uid != own.st_uid) {
        admit(path, own.st_mode, shared.st_uid);
    }
#endif
}
