#include "hosting/club.h"

#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/visitors.h"
#include "base/child.h"
#include "base/memory.h"
#include "hosting/sshd.h"
#include "store/file.h"
#include "store/folder.h"

#define SHELL_FOLDER "/etc/swerve"
#define SSHD_CONFIG "/etc/ssh/sshd_config"
#define DROP_IN_FOLDER "/etc/ssh/sshd_config.d"
#define DROP_IN DROP_IN_FOLDER "/swerve.conf"
#define PAM_CONFIG "/etc/pam.d/common-auth"
#define MARK "# Added by swerve host --install; --uninstall removes it.\n"
#define INCLUDE_LINES MARK "Include " DROP_IN "\n"
#define PAM_LINES                                                                      \
    MARK "auth [success=die default=ignore] pam_succeed_if.so quiet user = " CLUB_USER \
         " service != sshd\n"

/* With -p, a shell takes no function or start-up file from its environment. Only under sshd is its
 * parent the account's own process, which it may signal: su and login stay root's. */
#define SHELL_OPENING                                                                   \
    "#!/bin/sh -p\n"                                                                    \
    "# The login shell of " CLUB_USER ". Add options for the kiosk to the last line.\n" \
    "kill -0 \"$PPID\" 2>/dev/null || { echo 'This account is only for ssh.' >&2; exit 1; }\n"

enum {
    TEXT_MAX = 4 << 20,
    LEAVING_MS_MAX = 5000,
    LEAVING_MS_STEP = 20,
};

/* Has a file open with `lines`, or be without them. Returns whether that is a change. */
static bool plan_lines(Changes *plan, const char *path, const char *lines, bool are_wanted)
{
    Buffer old = {0};
    Buffer new = {0};
    Error error;
    const bool is_there = file_read(path, FILE_OWN, TEXT_MAX, &old, &error) == FILE_READ;
    const char *const text = buffer_text(&old);
    const char *const found = strstr(text, lines);
    if (found == NULL) {
        buffer_print(&new, "%s%s", lines, text);
    } else {
        buffer_print(&new, "%.*s%s", (int)(found - text), text, found + strlen(lines));
    }
    const bool is_change = is_there && are_wanted == (found == NULL) &&
                           changes_write(plan, path, 0644, buffer_text(&new));
    buffer_release(&new);
    buffer_release(&old);
    return is_change;
}

/* Empty if it cannot be read. */
static Buffer text_of(const char *path)
{
    Buffer text = {0};
    Error error;
    file_read(path, FILE_OWN, TEXT_MAX, &text, &error);
    return text;
}

/* Gives what `from` has in a folder to `to`. Each is a user, or a colon and a group. */
static void plan_handover(Changes *plan, const char *folder, const char *from, const char *to)
{
    changes_run(plan, WORDS("chown", "-hR", "--from", from, to, folder),
                WORDS("chown", "-hR", "--from", to, from, folder));
}

static void plan_shell(const Club *club, Changes *plan)
{
    Buffer script = {0};
    buffer_print(&script, SHELL_OPENING "%s\n", buffer_text(&club->command));
    changes_make_folder(plan, SHELL_FOLDER);
    if (access(CLUB_SHELL, F_OK) != 0 && changes_write(plan, CLUB_SHELL, 0755, script.bytes)) {
        buffer_print(&plan->summary,
                     "- write " CLUB_SHELL ", a login shell that does only this:\n    %s\n",
                     buffer_text(&club->command));
    }
    buffer_release(&script);
    if (plan_lines(plan, PAM_CONFIG, PAM_LINES, true)) {
        buffer_print(&plan->summary,
                     "- add a line to " PAM_CONFIG " that refuses " CLUB_USER " to all but sshd\n");
    }
}

static void plan_drop_in(const Club *club, const char *room, Changes *plan)
{
    Buffer config = {0};
    buffer_print(&config, MARK "%s\nMatch User " CLUB_USER "\n", room);
    sshd_write_confinement(buffer_text(&club->settings), CLUB_SHELL, &config);
    if (club->is_public) {
        sshd_write_any_key("nobody", &config);
        buffer_print(&config, "AuthenticationMethods publickey keyboard-interactive\n"
                              "KbdInteractiveAuthentication yes\n"
                              "PermitEmptyPasswords yes\n");
    }
    Buffer old = text_of(DROP_IN);
    Buffer main_config = text_of(SSHD_CONFIG);
    changes_make_folder(plan, DROP_IN_FOLDER);
    if (old.length > 0 && strstr(old.bytes, MARK) == NULL) {
        changes_run(plan, WORDS("cp", "-p", DROP_IN, (DROP_IN ".old")),
                    WORDS("rm", (DROP_IN ".old")));
        buffer_print(&plan->summary, "- keep your present drop-in as " DROP_IN ".old\n");
    }
    if (changes_write(plan, DROP_IN, 0644, config.bytes)) {
        buffer_print(&plan->summary, "- write " DROP_IN ", which gives the kiosk to\n    %s\n",
                     club->is_public ? "anyone who comes as " CLUB_USER ", and nothing else"
                                     : "those who can log in as " CLUB_USER
                                       " now, and nothing else");
    }
    if (!sshd_setting_holds(buffer_text(&main_config), "Include", "sshd_config.d/*.conf") &&
        plan_lines(plan, SSHD_CONFIG, INCLUDE_LINES, true)) {
        buffer_print(&plan->summary, "- add a line to " SSHD_CONFIG " that includes it\n");
    }
    buffer_release(&main_config);
    buffer_release(&old);
    buffer_release(&config);
}

static void plan_account(const Club *club, Changes *plan)
{
    if (club->shell == NULL) {
        changes_run(plan,
                    WORDS("useradd", "--system", "--user-group", "--no-create-home", "--home-dir",
                          club->home, "--shell", CLUB_SHELL, "--password", "", CLUB_USER),
                    WORDS("userdel", CLUB_USER));
        changes_make_folder(plan, club->home);
        plan_handover(plan, club->home, "0", CLUB_USER);
        buffer_print(&plan->summary,
                     "- make the account " CLUB_USER ", with that shell and the home %s\n",
                     club->home);
    } else if (strcmp(club->shell, CLUB_SHELL) != 0) {
        changes_run(plan, WORDS("usermod", "--shell", CLUB_SHELL, CLUB_USER),
                    WORDS("usermod", "--shell", club->shell, CLUB_USER));
        buffer_print(&plan->summary, "- give " CLUB_USER " that shell in place of %s\n",
                     club->shell);
    }
}

static void plan_membership(Changes *plan, const char *user, const char *group_name)
{
    const struct group *const group = getgrnam(group_name);
    for (size_t i = 0; group != NULL && group->gr_mem[i] != NULL; i++) {
        if (strcmp(group->gr_mem[i], user) == 0) {
            return;
        }
    }
    changes_run(plan, WORDS("gpasswd", "--add", user, group_name),
                WORDS("gpasswd", "--delete", user, group_name));
    buffer_print(&plan->summary, "- add %s to the group %s, which shares the arcade\n", user,
                 group_name);
}

/* A new group counts only from its member's next login. The folder's owner can save at once, as the
 * game opens its files to them. */
static void plan_shared(const Club *club, const char *host, Changes *plan)
{
    struct stat status = {0};
    const bool is_there = stat(club->shared, &status) == 0;
    const struct group *const group = status.st_gid != 0 ? getgrgid(status.st_gid) : NULL;
    char *const group_name = memory_copy_text(group != NULL ? group->gr_name : CLUB_USER);
    if (!is_there || club->shell == NULL) {
        char mode[16];
        text_format(mode, sizeof mode, "%05o", is_there ? status.st_mode & 07777U : 0755U);
        changes_make_folder(plan, club->shared);
        changes_run(plan, WORDS("chmod", "g+rwxs", club->shared),
                    WORDS("chmod", mode, club->shared));
        plan_handover(plan, club->shared, "0", CLUB_USER);
        plan_handover(plan, club->shared, ":0", ":" CLUB_USER);
        buffer_print(&plan->summary, "- %s %s for the scores\n", is_there ? "take over" : "make",
                     club->shared);
    }
    if (!is_there && host != NULL) {
        changes_run(plan, WORDS("chown", host, club->shared),
                    WORDS("chown", CLUB_USER, club->shared));
    }
    if (club->shell == NULL && strcmp(group_name, CLUB_USER) != 0) {
        plan_membership(plan, CLUB_USER, group_name);
    }
    if (host != NULL) {
        plan_membership(plan, host, group_name);
    }
    free(group_name);
}

static bool check_confinement(const void *context, Error *error)
{
    const Club *const club = context;
    Buffer now = {0};
    const bool is_asked = club_ask_sshd(club, &now, error);
    const char *const settings = buffer_text(&now);
    const bool is_confined = sshd_setting_holds(settings, "DisableForwarding", "yes") &&
                             (sshd_setting_holds(settings, "ForceCommand", CLUB_SHELL) ||
                              sshd_setting_holds(settings, "ForceCommand", "--kiosk"));
    buffer_release(&now);
    return is_asked &&
           (is_confined || error_set(error, 0,
                                     "an earlier Match in " SSHD_CONFIG " or its drop-ins "
                                     "overrules the arcade's: leave " CLUB_USER " out of it"));
}

/* The shell's parent is then one of the account's processes, as it is under sshd. */
static bool check_kiosk(const void *context, Error *error)
{
    (void)context;
    Error fault;
    return child_run(WORDS("runuser", "-u", CLUB_USER, "--", "/bin/sh", "-c",
                           ("SSH_ORIGINAL_COMMAND=help " CLUB_SHELL "; exit")),
                     NULL, &fault) ||
           error_set(error, 0,
                     CLUB_USER " cannot run the kiosk; use the swerve of \"make install\" (%.140s)",
                     fault.cause);
}

static bool reload(const void *context, Error *error)
{
    return club_reload_server(context, error);
}

/* The account comes after all that confines it. */
void club_plan_install(const Club *club, const char *host, const char *room, Changes *plan)
{
    plan_shell(club, plan);
    plan_drop_in(club, room, plan);
    plan_account(club, plan);
    if (club->shared != NULL) {
        plan_shared(club, host, plan);
    }
    changes_run(plan, WORDS(club->sshd, "-t"), NULL);
    changes_call(plan, check_confinement, club);
    changes_call(plan, check_kiosk, club);
    changes_call(plan, reload, club);
    buffer_print(&plan->summary, "- check all this with sshd -t, and reload sshd\n");
}

/* The games need the account's files until they have saved. */
static bool dismiss_players(const void *context, Error *error)
{
    (void)error;
    const Club *const club = context;
    int left = visitors_ring(club->shared, NULL, BELL_LEAVE, HOST_HAS_CLOSED);
    for (int waited = 0; left > 0 && waited < LEAVING_MS_MAX; waited += LEAVING_MS_STEP) {
        poll(NULL, 0, LEAVING_MS_STEP);
        Visitors visitors = visitors_of(club->shared);
        left = visitors.total;
        visitors_release(&visitors);
    }
    return true;
}

/* userdel leaves a group that has other members. One that cannot be removed does no harm. */
static bool remove_leftovers(const void *context, Error *error)
{
    (void)context;
    child_run(WORDS("groupdel", CLUB_USER), NULL, error);
    rmdir(SHELL_FOLDER);
    return true;
}

/* What the account leaves goes to root, or else to the next account that is given its number. */
static void plan_departure(const Club *club, Changes *plan)
{
    const char *const folders[] = {club->shared, club->home};
    changes_call(plan, dismiss_players, club);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (folders[i] != NULL && access(folders[i], F_OK) == 0) {
            plan_handover(plan, folders[i], CLUB_USER, "0");
            if (getgrnam(CLUB_USER) != NULL) {
                plan_handover(plan, folders[i], ":" CLUB_USER, ":0");
            }
            buffer_print(&plan->summary, "- keep %s, and give it to root\n", folders[i]);
        }
    }
    buffer_print(&plan->summary, "- end the games, and remove the account " CLUB_USER "\n");
}

/* Removing the account cannot be undone, and so comes after all that can fail. */
void club_plan_uninstall(const Club *club, Changes *plan)
{
    const char *const files[] = {DROP_IN, CLUB_SHELL};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (changes_write(plan, files[i], 0, NULL)) {
            buffer_print(&plan->summary, "- remove %s\n", files[i]);
        }
    }
    const char *const lines[][2] = {{SSHD_CONFIG, INCLUDE_LINES}, {PAM_CONFIG, PAM_LINES}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (plan_lines(plan, lines[i][0], lines[i][1], false)) {
            buffer_print(&plan->summary, "- take swerve's line out of %s\n", lines[i][0]);
        }
    }
    if (plan->count == 0 && club->shell == NULL) {
        return;
    }
    changes_run(plan, WORDS(club->sshd, "-t"), NULL);
    if (club->shell != NULL) {
        plan_departure(club, plan);
        changes_run(plan, WORDS("userdel", "--force", CLUB_USER), NULL);
        changes_call(plan, remove_leftovers, club);
    }
    changes_call(plan, reload, club);
    buffer_print(&plan->summary, "- reload sshd\n");
}
