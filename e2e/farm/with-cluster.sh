#!/usr/bin/env bash
# Runs a command beside a Slurm cluster of one node. It must be started by `unshare --net --uts`,
# so that the cluster has a loopback of its own and can reach nothing else.
set -euo pipefail
scratch=$(mktemp -d)
chmod 755 "$scratch"
daemons=()
trap 'kill "${daemons[@]}" 2>/dev/null; wait; rm -rf "$scratch"' EXIT

ip link set lo up
ip addr add 127.0.0.2/8 dev lo
hostname localhost
mkdir "$scratch"/{munge,state,spool}
export SLURM_CONF=$scratch/slurm.conf
printf '%s\n' >"$SLURM_CONF" \
  ClusterName=test 'SlurmctldHost=localhost(127.0.0.1)' SlurmUser=root \
  CommunicationParameters=NoCtldInAddrAny,NoInAddrAny \
  AuthType=auth/munge CredType=cred/munge "AuthInfo=socket=$scratch/munge/sock" \
  "StateSaveLocation=$scratch/state" "SlurmdSpoolDir=$scratch/spool" \
  "SlurmctldPidFile=$scratch/ctld.pid" "SlurmdPidFile=$scratch/d.pid" \
  ProctrackType=proctrack/linuxproc TaskPlugin=task/none JobAcctGatherType=jobacct_gather/none \
  MpiDefault=none SelectType=select/cons_tres SelectTypeParameters=CR_CPU \
  SlurmdParameters=config_overrides ReturnToService=2 \
  'NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 State=UNKNOWN' \
  'PartitionName=render Nodes=localhost Default=YES State=UP'

start() {
  "$@" >>"$scratch/log" 2>&1 &
  daemons+=($!)
}
await() {
  for _ in {1..150}; do
    "$@" && return
    sleep 0.2
  done
  cat "$scratch/log" >&2
  exit 99
}
is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }

mungekey --create --keyfile="$scratch/munge/key"
start munged -F -f --key-file="$scratch/munge/key" --socket="$scratch/munge/sock" \
  --pid-file="$scratch/munge/pid" --seed-file="$scratch/munge/seed"
await test -S "$scratch/munge/sock"
start slurmctld -D
start slurmd -D -N localhost
await is_idle
"$@"
