#include "app/hosting/host.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/ask.h"
#include "base/child.h"
#include "base/memory.h"
#include "hosting/club.h"
#include "hosting/sshd.h"
#include "store/accounts/accounts.h"
#include "store/folder.h"

/* The whole path of this program, or NULL. A link is kept, as an upgrade may point it elsewhere. */
static char *find_program(const Options *options)
{
    char *const found = child_find(options->program);
    char *const path = found != NULL ? folder_resolve(found) : NULL;
    free(found);
    if (path == NULL) {
        complain(EXIT_FAULT, "cannot find this program for sshd: run it by its whole path");
    }
    return path;
}

ExitStatus host_start(Options *options)
{
    if (getuid() == 0 || geteuid() == 0) {
        return complain(EXIT_FAULT, "guests' games must not run as root: host as an ordinary user, "
                                    "or use 'swerve host --install'");
    }
    char *const program = find_program(options);
    if (program == NULL) {
        return EXIT_FAULT;
    }
    Error error;
    options->server = server_start(&(ServerWish){.program = program,
                                                 .shared = options->values[OPTION_SCORES_DIR],
                                                 .address = options->values[OPTION_LISTEN],
                                                 .port = options->port,
                                                 .is_open = options_has(options, OPTION_OPEN)},
                                   &error);
    free(program);
    if (options->server == NULL) {
        return complain(EXIT_FAULT, "%s", error.cause);
    }
    options->values[OPTION_SCORES_DIR] = server_shared(options->server);
    Buffer invitation = {0};
    invitation_write(server_invitation(options->server), &invitation);
    puts(invitation.bytes);
    fflush(stdout);
    buffer_release(&invitation);
    return EXIT_FINE;
}

_Noreturn void host_wait(void)
{
    complain(EXIT_FINE, "there is no terminal to play in, so this only serves, until it is ended");
    for (;;) {
        pause();
    }
}

/* The user who has become root, or NULL. Release it with free(). */
static char *find_host(void)
{
    const char *name = getenv("SUDO_USER");
    name = name != NULL ? name : getlogin();
    const struct passwd *const user = name != NULL ? getpwnam(name) : NULL;
    return user != NULL && user->pw_uid != 0 ? memory_copy_text(user->pw_name) : NULL;
}

static ExitStatus carry_out(const Options *options, Changes *plan)
{
    Error error;
    printf("This will:\n%s", buffer_text(&plan->summary));
    const ExitStatus status = !ask(options, "Go ahead?") ? ask_in_vain()
                              : changes_carry_out(plan, &error)
                                  ? EXIT_FINE
                                  : complain(EXIT_FAULT, "%s", error.cause);
    changes_release(plan);
    return status;
}

/* What the machine's own settings would keep from working. */
static void warn_of_obstacles(const Club *club, bool is_running)
{
    static const char *const LISTS[] = {"AllowUsers", "AllowGroups"};
    const char *const settings = buffer_text(&club->settings);
    if (!is_running) {
        complain(EXIT_FINE, "sshd is not running: start it, as by 'systemctl start ssh'");
    }
    if (club->needs_admission && !sshd_setting_holds(settings, "UsePAM", "yes")) {
        complain(EXIT_FINE, "guests will need a key, until sshd has 'UsePAM yes'");
    }
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        if (sshd_setting(settings, LISTS[i]).length > 0) {
            complain(EXIT_FINE, "sshd has %s: see that it names " CLUB_USER, LISTS[i]);
        }
    }
}

static void print_way_in(const Club *club)
{
    char machine[256] = "";
    gethostname(machine, sizeof machine - 1);
    const long port = strtol(sshd_setting(buffer_text(&club->settings), "Port").start, NULL, 10);
    printf("The arcade is installed. Guests come by:\n    ssh -C ");
    if (port != 22) {
        printf("-p %ld ", port);
    }
    printf(CLUB_USER "@%s\n", machine);
    if (club->shared != NULL) {
        printf("From your own account, join them by:\n    swerve --scores-dir %s\n", club->shared);
    }
}

/* Otherwise a guest could take it before the host first plays. */
static void reserve_name(const char *shared, const char *host)
{
    const struct passwd *const user = getpwnam(host);
    Notices notices = {0};
    Database *const tables = database_open(shared, true, &notices);
    Error error; /* then it is theirs from their first visit */
    if (user != NULL && database_begin(tables, &error)) {
        char *const key = accounts_user_key(user->pw_uid);
        if (accounts_by_name(tables, host).id == 0 && accounts_by_key(tables, key).id == 0) {
            accounts_give_key(tables, accounts_add(tables, host, 0), key);
        }
        database_commit(tables, &error);
        free(key);
    }
    database_close(tables);
    notices_release(&notices);
}

static ExitStatus install(const Options *options, const Club *club)
{
    Buffer room = {0};
    sshd_write_room(buffer_text(&club->settings), &room);
    if (room.length > 0) {
        printf("sshd drops guests who arrive in a crowd. To stop that takes these settings,\n"
               "which hold for the whole server and not just the arcade:\n\n%s\n",
               room.bytes);
        if (!ask(options, "Include them?")) {
            buffer_clear(&room);
        }
    }
    char *const host = find_host();
    Changes plan = {0};
    club_plan_install(club, host, buffer_text(&room), &plan);
    const bool is_running = club_find_server(club) != 0;
    const bool is_new = club->shared != NULL && access(club->shared, F_OK) != 0;
    const ExitStatus status = carry_out(options, &plan);
    if (status == EXIT_FINE && is_new && host != NULL) {
        reserve_name(club->shared, host);
    }
    if (status == EXIT_FINE) {
        print_way_in(club);
        warn_of_obstacles(club, is_running);
    }
    free(host);
    buffer_release(&room);
    return status;
}

static void warn_of_old_rules(const Club *club)
{
    Buffer settings = {0};
    Error error;
    if (club_ask_sshd(club, &settings, &error) && sshd_forces_kiosk(buffer_text(&settings))) {
        complain(EXIT_FINE, "sshd's files still have your own 'Match User " CLUB_USER "'. Remove "
                            "it before you give that name to another account");
    }
    buffer_release(&settings);
}

static ExitStatus uninstall(const Options *options, const Club *club)
{
    Changes plan = {0};
    club_plan_uninstall(club, &plan);
    if (plan.count == 0) {
        puts("No arcade is installed.");
        return EXIT_FINE;
    }
    const ExitStatus status = carry_out(options, &plan);
    if (status == EXIT_FINE) {
        puts("The arcade is closed, and its data is kept. 'swerve host --install' opens it again.");
        warn_of_old_rules(club);
    }
    return status;
}

ExitStatus run_install(const Options *options)
{
    const bool installs = options_has(options, OPTION_INSTALL);
    if (geteuid() != 0) {
        return complain(EXIT_FAULT, "this needs root: sudo swerve host --%s",
                        installs ? "install" : "uninstall");
    }
    char *const program = find_program(options);
    if (program == NULL) {
        return EXIT_FAULT;
    }
    char *const shared = folder_absolute(options->values[OPTION_SCORES_DIR]);
    Club club;
    Error error;
    const ExitStatus status = !club_survey(&club, program, shared, &error)
                                  ? complain(EXIT_FAULT, "%s", error.cause)
                              : installs ? install(options, &club)
                                         : uninstall(options, &club);
    club_release(&club);
    free(shared);
    free(program);
    return status;
}
