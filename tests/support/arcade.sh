#!/bin/sh
# A throw-away machine to host arcades on, which runs until its standard input ends.
#
# usage: tests/support/arcade.sh FOLDER PROGRAM
#        tests/support/arcade.sh --check           says why it cannot run here, and fails
#
# It has its own processes, its own /etc, /home, /run, /tmp and /var, and no network but loopback, so
# the real machine's users and sshd stay as they are. Its users are ann and eve, its sshd is set up as
# Debian's is, and PROGRAM is its /usr/local/bin/swerve. Its /etc is FOLDER/etc, and so on.
#
# Once it prints "ready", "FOLDER/run-as USER COMMAND" runs a shell's command in it. There, root's
# "ssh play@localhost" comes with no key, and "-i /run/arcade/key-N" with one of four.
set -eu
PATH=$PATH:/usr/sbin:/sbin

refuse() {
    echo "hosting cannot be tried here: $*"
    exit 1
}

apart() {
    unshare --mount --propagation private --net --pid --fork --mount-proc "$@"
}

check() {
    [ "$(id -u)" = 0 ] || refuse 'it needs root'
    for program in sshd ssh ssh-keygen unshare nsenter setpriv mount ip useradd; do
        command -v $program >/dev/null || refuse "$program is not installed"
    done
    [ -f /etc/debian_version ] || refuse 'it is written for Debian'
    apart true 2>/dev/null || refuse 'root may not make namespaces'
}

# No secret of the machine's is copied, nor any user who has a home. An sshd that is not root can
# hand out only terminals that belong to the group tty.
isolate() {
    mkdir -m 755 etc home var bin
    mkdir -m 1777 tmp
    mv swerve bin
    tar -C /etc --exclude='./*shadow*' --exclude=./ssh --exclude=./ssl --exclude=./swerve \
        --exclude=./alternatives --exclude=./fonts -cf - . | tar -C etc -xf -
    grep -vE '^(play|ann|eve):' /etc/passwd | grep -v ':/home/' >etc/passwd
    grep -vE '^(play|ann|eve):' /etc/group >etc/group
    install -m 600 /dev/null etc/shadow
    rm -rf etc/update-motd.d etc/motd
    mount -t tmpfs -o mode=755 none /run
    mkdir -m 755 /run/sshd /run/arcade
    mount --no-canonicalize --bind . /run/arcade
    cd /run/arcade
    for place in etc home var tmp; do mount --bind $place /$place; done
    mount --bind bin /usr/local/bin
    mount -t devpts -o newinstance,gid=5,mode=620,ptmxmode=666 none /dev/pts
    mount --bind /dev/pts/ptmx /dev/ptmx
    mkdir -m 755 /var/log /var/mail /var/lib
    ip link set lo up
}

set_up_ssh() {
    mkdir -p /etc/ssh/sshd_config.d
    for key in /etc/ssh/ssh_host_ed25519_key key-1 key-2 key-3 key-4; do
        ssh-keygen -q -t ed25519 -N '' -f $key
    done
    cat >/etc/ssh/sshd_config <<END
Include /etc/ssh/sshd_config.d/*.conf
KbdInteractiveAuthentication no
UsePAM yes
X11Forwarding yes
PrintMotd no
AcceptEnv LANG LC_*
Subsystem sftp internal-sftp
END
    cat >/etc/ssh/ssh_config <<END
IdentityFile none
IdentitiesOnly yes
IdentityAgent none
NoHostAuthenticationForLocalhost yes
KexAlgorithms curve25519-sha256
SendEnv LANG
LogLevel ERROR
END
}

write_runner() {
    cat >run-as <<END
#!/bin/sh
exec nsenter --target $1 --mount --net --pid --wdns=/tmp \\
    setpriv --reuid "\$1" --regid "\$1" --init-groups \\
    env -u XDG_CONFIG_HOME -u XDG_DATA_HOME PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin \\
    HOME="/home/\$1" LOGNAME="\$1" USER="\$1" /bin/sh -c "\$2"
END
    chmod 755 run-as
}

case ${1:?usage: $0 FOLDER PROGRAM} in
--check)
    check
    exit
    ;;
--inside) [ $$ = 1 ] || refuse 'this is no namespace of its own' ;;
*)
    check
    install -m 755 "$2" "$1/swerve"
    # Only the real /proc can tell the first process inside by what number it is known out here.
    exec 3</proc
    apart "$0" --inside "$1"
    exit
    ;;
esac

cd "$2"
umask 022
chmod 755 .
read -r number _ </proc/self/fd/3/self/stat
exec 3<&-
write_runner "$number"
isolate
for user in ann eve; do useradd --create-home --user-group --shell /bin/bash $user; done
set_up_ssh
"$(command -v sshd)" -E /var/log/sshd
until [ -s /run/sshd.pid ]; do sleep 0.01; done
echo ready
# All else ends with this first process.
read -r _ || true
