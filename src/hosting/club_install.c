#include "hosting/club.h"

#include <grp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/child.h"
#include "base/memory.h"
#include "hosting/sshd.h"
#include "store/database/database.h"
#include "store/file.h"
#include "store/folder.h"

/* With -p, a shell takes no function or start-up file from its environment. Only under sshd is its
 * parent the account's own process, which it may signal: su and login stay root's. */
#define SHELL_OPENING                                                                   \
    "#!/bin/sh -p\n"                                                                    \
    "# The login shell of " CLUB_USER ". Add options for the kiosk to the last line.\n" \
    "kill -0 \"$PPID\" 2>/dev/null || { echo 'This account is only for ssh.' >&2; exit 1; }\n"

/* sshd takes the first value that it reads, so what is between these overrules the rest. */
#define OURS_BEGIN "# swerve host --install rewrites this part, which overrules the rest.\n"
#define OURS_END "Match all\n# The rest is yours. It says who is admitted.\n"

static void plan_shell(const Club *club, Changes *plan)
{
    Buffer script = {0};
    buffer_print(&script, SHELL_OPENING "%s\n", buffer_text(&club->command));
    changes_make_folder(plan, CLUB_SHELL_FOLDER);
    if (access(CLUB_SHELL, F_OK) != 0 && changes_write(plan, CLUB_SHELL, 0755, script.bytes)) {
        buffer_print(&plan->summary,
                     "- write " CLUB_SHELL ", a login shell that does only this:\n    %s\n",
                     buffer_text(&club->command));
    }
    buffer_release(&script);
    if (changes_set_lines(plan, CLUB_PAM_CONFIG, CLUB_PAM_LINES, true)) {
        buffer_print(&plan->summary, "- add a line to " CLUB_PAM_CONFIG " that refuses " CLUB_USER
                                     " to all but sshd\n");
    }
}

static void write_drop_in(const Club *club, const char *room, Buffer *config)
{
    buffer_print(config, OURS_BEGIN "%sMatch User " CLUB_USER "\n", room);
    sshd_write_confinement(buffer_text(&club->settings), CLUB_SHELL, config);
    buffer_print(config, OURS_END);
    if (club->needs_admission) {
        buffer_print(config, "Match User " CLUB_USER "\n");
        sshd_write_any_key("nobody", config);
        buffer_print(config,
                     "AuthenticationMethods publickey keyboard-interactive\n"
                     "KbdInteractiveAuthentication yes\n"
                     "PermitEmptyPasswords yes\n%s",
                     club->drop_in.length > 0 ? "Match all\n" : "");
    }
    const char *const old = buffer_text(&club->drop_in);
    const char *const begin = strstr(old, OURS_BEGIN);
    const char *const end = begin != NULL ? strstr(begin, OURS_END) : NULL;
    if (end != NULL) {
        buffer_print(config, "%.*s%s", (int)(begin - old), old, end + strlen(OURS_END));
    } else {
        buffer_print(config, "%s", old);
    }
}

static void plan_drop_in(const Club *club, const char *room, Changes *plan)
{
    Buffer config = {0};
    write_drop_in(club, room, &config);
    changes_make_folder(plan, CLUB_DROP_IN_FOLDER);
    if (changes_write(plan, CLUB_DROP_IN, 0644, config.bytes)) {
        buffer_print(&plan->summary, "- write " CLUB_DROP_IN ", which gives the kiosk\n    %s\n",
                     club->needs_admission
                         ? "and nothing else to anyone who comes as " CLUB_USER
                         : "and nothing else, and keeps your rules of who is admitted");
    }
    Error error; /* sshd has read it */
    file_read(CLUB_SSHD_CONFIG, FILE_OWN, CLUB_FILE_MAX, &config, &error);
    if (!sshd_setting_holds(buffer_text(&config), "Include", "sshd_config.d/*.conf") &&
        changes_set_lines(plan, CLUB_SSHD_CONFIG, CLUB_INCLUDE_LINES, true)) {
        buffer_print(&plan->summary, "- add a line to " CLUB_SSHD_CONFIG " that includes it\n");
    }
    buffer_release(&config);
}

static void plan_account(const Club *club, Changes *plan)
{
    if (club->shell == NULL) {
        changes_run(plan,
                    WORDS("useradd", "--system", "--user-group", "--no-create-home", "--home-dir",
                          club->home, "--shell", (CLUB_SHELL), "--password", "", CLUB_USER),
                    WORDS("userdel", CLUB_USER));
        changes_make_folder(plan, club->home);
        changes_hand_over(plan, club->home, "0", CLUB_USER);
        buffer_print(&plan->summary,
                     "- make the account " CLUB_USER ", with that shell and the home %s\n",
                     club->home);
    } else if (strcmp(club->shell, CLUB_SHELL) != 0) {
        changes_run(plan, WORDS("usermod", "--shell", (CLUB_SHELL), CLUB_USER),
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
    struct stat status = {.st_mode = 0755};
    const bool is_there = stat(club->shared, &status) == 0;
    const struct group *const group = status.st_gid != 0 ? getgrgid(status.st_gid) : NULL;
    if (status.st_gid != 0 && (group == NULL || (status.st_mode & S_IWGRP) == 0)) {
        return; /* it is not for its group to share, so nobody is added to that */
    }
    char *const group_name = memory_copy_text(group != NULL ? group->gr_name : CLUB_USER);
    if (!is_there || club->shell == NULL) {
        char mode[16];
        text_format(mode, sizeof mode, "%05o", status.st_mode & 07777U);
        changes_make_folder(plan, club->shared);
        changes_run(plan, WORDS("chmod", "g+rwxs", club->shared),
                    WORDS("chmod", mode, club->shared));
        changes_hand_over(plan, club->shared, "0", CLUB_USER);
        changes_hand_over(plan, club->shared, ":0", ":" CLUB_USER);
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

static bool check_shared(const void *context, Error *error)
{
    const Club *const club = context;
    return child_run(WORDS("runuser", "-u", CLUB_USER, "--", "/bin/sh", "-c",
                           ("cd \"$0\" && [ -w . ] && { [ -w " DATABASE_NAME
                            " ] || [ ! -e " DATABASE_NAME " ]; }"),
                           club->shared),
                     NULL, error) ||
           error_set(error, 0,
                     CLUB_USER
                     " cannot write in %.80s. Install in a new folder, and move the arcade "
                     "there with 'swerve admin backup' and 'restore'",
                     club->shared);
}

static bool check_confinement(const void *context, Error *error)
{
    const Club *const club = context;
    Buffer now = {0};
    const bool is_asked = club_ask_sshd(club, &now, error);
    const char *const settings = buffer_text(&now);
    const bool is_confined =
        sshd_setting_holds(settings, "DisableForwarding", "yes") &&
        (sshd_setting_holds(settings, "ForceCommand", CLUB_SHELL) || sshd_forces_kiosk(settings));
    buffer_release(&now);
    return is_asked &&
           (is_confined || error_set(error, 0,
                                     "an earlier Match in " CLUB_SSHD_CONFIG " or its drop-ins "
                                     "overrules the arcade's: leave " CLUB_USER " out of it"));
}

/* The shell's parent is then one of the account's processes, as it is under sshd. A kiosk of one
 * game has no help, but any status of swerve's own shows that it ran. */
static bool check_kiosk(const void *context, Error *error)
{
    (void)context;
    Error fault;
    return child_run(WORDS("runuser", "-u", CLUB_USER, "--", "/bin/sh", "-c",
                           ("SSH_ORIGINAL_COMMAND=help " CLUB_SHELL "; [ $? -le 2 ]")),
                     NULL, &fault) ||
           error_set(error, 0,
                     CLUB_USER " cannot run the kiosk; use the swerve of \"make install\" (%.140s)",
                     fault.cause);
}

/* What was kept is in use again. A failure does no harm: the next --uninstall replaces it. */
static bool forget_kept(const void *context, Error *error)
{
    (void)context;
    folder_remove(CLUB_KEPT, error);
    return true;
}

/* The account comes after all that confines it. */
void club_plan_install(const Club *club, const char *host, const char *room, Changes *plan)
{
    plan_shell(club, plan);
    plan_drop_in(club, room, plan);
    plan_account(club, plan);
    if (club->shared != NULL) {
        plan_shared(club, host, plan);
        changes_call(plan, check_shared, club);
    }
    changes_run(plan, WORDS(club->sshd, "-t"), NULL);
    changes_call(plan, check_confinement, club);
    changes_call(plan, check_kiosk, club);
    changes_call(plan, club_reload_server, club);
    changes_call(plan, forget_kept, NULL);
    buffer_print(&plan->summary, "- check all this with sshd -t, and reload sshd\n");
}
