# shellcheck shell=bash
# Limits on CPU and memory, for checks that run as root.

# Usage: create_cgroup MICROSECONDS-OF-CPU-IN-100-MS MEMORY. It is removed when the shell exits.
create_cgroup() {
    local name=breakout-kit-$$ limits limit
    if [ -f /sys/fs/cgroup/cgroup.controllers ]; then
        cgroups=("/sys/fs/cgroup/$name")
        limits=("$name/memory.max=$2" "$name/cpu.max=$1 100000")
    else
        cgroups=("/sys/fs/cgroup/"{memory,cpu}"/$name")
        limits=("memory/$name/memory.limit_in_bytes=$2" "cpu/$name/cpu.cfs_quota_us=$1")
    fi
    mkdir "${cgroups[@]}"
    trap 'rmdir "${cgroups[@]}"' EXIT
    for limit in "${limits[@]}"; do
        echo "${limit#*=}" >"/sys/fs/cgroup/${limit%%=*}"
    done
}

# Moves the calling subshell into that cgroup.
enter_cgroup() {
    local cgroup
    for cgroup in "${cgroups[@]}"; do
        echo "$BASHPID" >"$cgroup/cgroup.procs" || return
    done
}
