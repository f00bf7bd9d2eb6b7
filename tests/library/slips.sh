#!/usr/bin/env bash
# slips.sh INCLUDE-FOLDER COMPILER... checks that each slip in slips.c is an error with no flags,
# and that the compiler shows the way out.
set -euo pipefail
source=$(dirname "$0")/slips.c
include=$1
shift

for level in -O0 -O2; do
    "$@" "$level" -I"$include" -Wall -Wextra -Werror -c "$source" -o /dev/null
    for slip in 1 2 3 4; do
        if output=$("$@" "$level" -I"$include" -DSLIP="$slip" -c "$source" -o /dev/null 2>&1); then
            echo "slip $slip compiles at $level"
            exit 1
        fi
        if [[ $output != *"use ACT_LOCALS"* ]]; then
            echo "slip $slip is refused at $level with no advice: $output"
            exit 1
        fi
    done
done
