#include "hosting/invitation.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

#include "hosting/door.h"

/* The machine's first address on a network, which friends there can reach; or else its name. */
static void find_own_address(char *name, socklen_t size)
{
    struct ifaddrs *list = NULL;
    gethostname(name, size - 1);
    if (getifaddrs(&list) != 0) {
        return;
    }
    for (const struct ifaddrs *entry = list; entry != NULL; entry = entry->ifa_next) {
        if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
            struct sockaddr_in address;
            memcpy(&address, entry->ifa_addr, sizeof address);
            inet_ntop(AF_INET, &address.sin_addr, name, size);
            break;
        }
    }
    freeifaddrs(list);
}

void invitation_set_command(Invitation *invitation, const char *user, const char *address, int port)
{
    char own[256] = "";
    if (address == NULL || address[strspn(address, "0.:")] == '\0') {
        find_own_address(own, sizeof own);
        address = own;
    }
    text_format(invitation->command, sizeof invitation->command, "ssh -C -p %d %s@%s", port, user,
                address);
}

void invitation_write(const Invitation *invitation, Buffer *text)
{
    KeyCode code;
    Error error;
    buffer_print(text, "Come play swerve!");
    if (invitation->door != NULL && door_code(invitation->door, false, &code, &error)) {
        buffer_print(text, " Code: %s", code.text);
    }
    buffer_print(text, "\nFingerprint: %s\nNo SSH key? Run ssh-keygen first. Then:\n%s",
                 invitation->fingerprint, invitation->command);
}
