#!/bin/sh
# Follows the recipe in swerve-hosting(7), word for word, and serves it on loopback until killed.
#
# usage: tests/support/arcade.sh FOLDER PROGRAM
#        tests/support/arcade.sh --check           says why it cannot run here, and fails
#
# All happens in a mount namespace with an /etc, /home, /run and /var of its own, so the machine's
# users and its sshd stay as they are. FOLDER/home and FOLDER/var are what the host sees as /home
# and /var. Once FOLDER/ssh_config exists, "ssh -F FOLDER/ssh_config arcade" comes with no key, and
# "-i FOLDER/key-N" with one of four.
set -eu
PATH=$PATH:/usr/sbin:/sbin

refuse() {
    echo "the hosting recipe cannot be tried here: $*"
    exit 1
}

check() {
    [ "$(id -u)" = 0 ] || refuse 'it needs root'
    for program in sshd ssh ssh-keygen unshare mount useradd passwd; do
        command -v $program >/dev/null || refuse "$program is not installed"
    done
    [ -f /etc/debian_version ] || refuse 'it is written for Debian'
    unshare --mount true 2>/dev/null || refuse 'root may not make a mount namespace'
}

# Prints the manual's example whose first word is $1.
example() {
    awk -v word="$1" '
        /^\.Ed/ { is_wanted = 0 }
        is_first { is_wanted = $1 == word }
        { is_first = /^\.Bd -literal/ }
        is_wanted' manual
}

# No secret of the machine's is copied, nor any user who has a home.
isolate() {
    mkdir -m 755 etc home var bin
    mv swerve bin
    tar -C /etc --exclude='./*shadow*' --exclude=./ssh --exclude=./ssl -cf - . | tar -C etc -xf -
    grep -v '^play:' /etc/passwd | grep -v ':/home/' >etc/passwd
    grep -v '^play:' /etc/group >etc/group
    install -m 600 /dev/null etc/shadow
    rm -rf etc/update-motd.d etc/motd
    mount -t tmpfs -o mode=755 none /run
    mkdir -m 755 /run/sshd /run/arcade
    mount --no-canonicalize --bind . /run/arcade
    cd /run/arcade
    for place in etc home var; do mount --bind $place /$place; done
    mount --bind bin /usr/local/bin
    mkdir -m 755 /var/log /var/mail
}

# Above the recipe are the lines of Debian's own file that matter to it.
write_server_config() {
    cat <<END
ListenAddress 127.0.0.1:$port
HostKey /run/arcade/host_key
PidFile /run/arcade/pid
UsePAM yes
KbdInteractiveAuthentication no
X11Forwarding yes
PrintMotd no
AcceptEnv LANG LC_*
LogLevel ERROR
END
    example Match
}

write_client_config() {
    cat <<END
Host arcade
    HostName 127.0.0.1
    Port $port
    User play
    IdentityFile none
    IdentitiesOnly yes
    IdentityAgent none
    HostKeyAlias arcade
    UserKnownHostsFile "$folder/known_hosts"
    GlobalKnownHostsFile /dev/null
    KexAlgorithms curve25519-sha256
    SendEnv LANG
    LogLevel QUIET
END
}

# Fails if sshd ends before it listens, as it does when the port is taken.
start_server() {
    write_server_config >sshd_config
    "$(command -v sshd)" -D -e -f /run/arcade/sshd_config &
    server=$!
    until [ -s pid ]; do
        kill -0 "$server" 2>/dev/null || return 1
        sleep 0.05
    done
}

case ${1:?usage: $0 FOLDER PROGRAM} in
--check)
    check
    exit
    ;;
--inside) folder=$(cd "$2" && pwd) ;;
*)
    check
    install -m 755 "$2" "$1/swerve"
    cp "$(dirname "$0")/../../man/swerve-hosting.7" "$1/manual"
    exec unshare --mount --propagation private "$0" --inside "$1"
    ;;
esac

[ "$(readlink /proc/self/ns/mnt)" != "$(readlink /proc/$PPID/ns/mnt)" ] ||
    refuse 'this is no namespace of its own'
cd "$folder"
umask 022
isolate
example useradd | sh -e >/dev/null
example message >/var/games/swerve/arcade.conf
for key in host_key key-1 key-2 key-3 key-4; do ssh-keygen -q -t ed25519 -N '' -f $key; done
echo "arcade $(cat host_key.pub)" >known_hosts

server=
trap 'kill $server 2>/dev/null; wait' EXIT
trap 'exit 0' HUP INT TERM
for attempt in 1 2 3 4 5; do
    port=$((20000 + ($$ + 997 * attempt) % 10000))
    if start_server; then
        write_client_config >ssh_config.new
        mv ssh_config.new ssh_config
        echo ready
        wait "$server"
        exit
    fi
done
exit 1
