#!/usr/bin/env bash
# Submits every unfinished frame as one Slurm job array. Arguments go to sbatch: --wait, --partition=NAME.
# BLENDER names the program on the nodes, SHOTS picks some folders ("sh010 sh020"), CHUNK is frames a task,
# ARRAY_LIMIT is the most tasks that the array may have, and AT_ONCE the most that may run together.
set -euo pipefail

if [[ ${1:-} == --task ]]; then
  index=0 status=0
  while read -r shot frames; do
    if ((index++ % $3 == SLURM_ARRAY_TASK_ID)); then
      "${BLENDER:-blender}" -b --factory-startup --python-exit-code 1 \
        -P "$shot/render.py" -- --frames "$frames" </dev/null || status=1
    fi
  done <"$2"
  exit $status
fi

# A job runs from a copy of this script, in the folder that it was submitted from.
cd -- "$(dirname -- "$0")"
mkdir -p logs
chunks=$(mktemp logs/chunks.XXXXXX)
while read -r shot first last; do
  [[ -z ${SHOTS:-} || " $SHOTS " == *" $shot "* ]] || continue
  for ((frame = first; frame <= last; frame++)); do
    [[ -s $shot/frames/frame.$frame.png ]] && continue
    end=$((frame + ${CHUNK:-24} - 1 < last ? frame + ${CHUNK:-24} - 1 : last))
    echo "$shot $frame-$end"
    frame=$end
  done
done >"$chunks" <<'LIST'
@SHOTS@
LIST

# Slurm's usual limit on an array. With more chunks than that, each task takes several.
count=$(($(wc -l <"$chunks")))
tasks=$((count < ${ARRAY_LIMIT:-1000} ? count : ${ARRAY_LIMIT:-1000}))
if ((tasks == 0)); then
  rm -- "$chunks"
  echo 'Every frame is finished.'
  exit 0
fi
exec sbatch --job-name=apprentice --array="0-$((tasks - 1))${AT_ONCE:+%$AT_ONCE}" --output='logs/%A_%a.log' "$@" \
  ./submit-slurm.sh --task "$chunks" "$tasks"
