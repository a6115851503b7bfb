#!/bin/sh
# Runs an sshd of its own on a free loopback port, with throw-away keys, until it is killed.
#
# usage: tests/bench/sshd.sh FOLDER
#
# It admits only the present user. Once FOLDER/ssh_config exists, "ssh -F FOLDER/ssh_config swerve"
# logs in, and FOLDER/port holds the port. Nothing in ~/.ssh or /etc/ssh is read or changed.
set -eu

folder=$(cd "$1" && pwd)
user=$(id -un)
sshd=$(PATH=$PATH:/usr/sbin:/usr/local/sbin command -v sshd) || {
    echo "$0: sshd is not installed (Debian: openssh-server)" >&2
    exit 1
}

write_server_config() {
    cat <<END
ListenAddress 127.0.0.1:$port
HostKey "$folder/host_key"
PidFile "$folder/pid"
AllowUsers $user
AuthenticationMethods publickey
AuthorizedKeysFile "$folder/user_key.pub"
# The folder is private, but may lie under one that is not, such as /tmp.
StrictModes no
DisableForwarding yes
PermitUserRC no
# The start-up files of the user's own shell may be slow, or unsafe to run a hundred at once.
SetEnv "HOME=$folder"
PrintMotd no
AcceptEnv LANG
MaxStartups 100
LogLevel ERROR
END
}

write_client_config() {
    cat <<END
Host swerve
    HostName 127.0.0.1
    Port $port
    User $user
    IdentityFile "$folder/user_key"
    IdentitiesOnly yes
    IdentityAgent none
    HostKeyAlias swerve
    UserKnownHostsFile "$folder/known_hosts"
    GlobalKnownHostsFile /dev/null
    KexAlgorithms curve25519-sha256
    BatchMode yes
    SendEnv LANG
    LogLevel ERROR
END
}

# Fails if sshd ends before it listens, as it does when the port is taken.
start_server() {
    write_server_config >"$folder/sshd_config"
    # Run by root, sshd needs an empty folder that only its system service would otherwise make.
    jail=$("$sshd" -t -f "$folder/sshd_config" 2>&1 | tr -d '\r' |
        sed -n 's/^Missing privilege separation directory: //p')
    [ -z "$jail" ] || mkdir -m 755 "$jail"
    "$sshd" -D -e -f "$folder/sshd_config" &
    server=$!
    until [ -s "$folder/pid" ]; do
        kill -0 "$server" 2>/dev/null || return 1
        sleep 0.1
    done
}

ssh-keygen -q -t ed25519 -N '' -f "$folder/host_key"
ssh-keygen -q -t ed25519 -N '' -f "$folder/user_key"
echo "swerve $(cat "$folder/host_key.pub")" >"$folder/known_hosts"

server=
trap 'kill $server 2>/dev/null; wait' EXIT
trap 'exit 0' HUP INT TERM
for attempt in 1 2 3 4 5; do
    port=$((20000 + ($$ + 997 * attempt) % 10000))
    if start_server; then
        echo "$port" >"$folder/port"
        write_client_config >"$folder/ssh_config.new"
        mv "$folder/ssh_config.new" "$folder/ssh_config"
        wait "$server"
        exit
    fi
done
exit 1
