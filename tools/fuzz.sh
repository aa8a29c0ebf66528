#!/usr/bin/env bash
# Runs every reader's fuzzer at once, for some seconds. ./dev calls this once they are built.
set -euo pipefail

seconds=$1
declare -A seeds=(
  [text_level]="tests/fuzz/seeds/text_level tests/courses/mechanics tests/courses/dangers"
  [json_level]=tests/fuzz/seeds/json_level
  [legend]=levels/legends
  [replay]=tests/vectors
  [profile]=levels/physics
  [scene]=levels/lessons
  [experiment]=levels/experiments
)

declare -A runs
for reader in "${!seeds[@]}"; do
  found=build/fuzz/found/$reader
  mkdir -p "$found"
  read -ra folders <<<"${seeds[$reader]}"
  "build/fuzz/tests/fuzz_$reader" -max_total_time="$seconds" -max_len=4096 -timeout=30 \
    -artifact_prefix="$found-" "$found" "${folders[@]}" 2>"$found.log" &
  runs[$reader]=$!
done

status=0
for reader in "${!runs[@]}"; do
  wait "${runs[$reader]}" || status=1
  echo "$reader: $(tail -n 1 "build/fuzz/found/$reader.log")"
done
exit $status
