#!/usr/bin/env bash
# Runs the quick tier as a node's health check, and prints one line. See docs/health-checks.md.
#
# Usage: check.sh DIR [ARGUMENTS OF THE RUN]
#
# The reports go to DIR. CUCONFORM names the binary [default: found on PATH].
# The exit codes are those of a node-problem-detector plugin.
HEALTHY=0 FAULTY=1 UNKNOWN=2

# There is no `set -e`, since a slip of this script would then exit 1 and blame the node.
if [[ -z ${1-} || $1 == -* ]]; then
    echo "Usage: check.sh DIR [ARGUMENTS OF THE RUN]"
    exit $UNKNOWN
fi
out=$1
shift
said=$(mkdir -p -- "$out" 2>&1 && rm -f -- "$out/verdict.json" 2>&1) || {
    echo "$said"
    exit $UNKNOWN
}

said=$("${CUCONFORM:-cuconform}" --quick --quiet --fail-fast --out "$out" "$@" 2>"$out/stderr.txt")
code=$?
if ((code == 0)) && [[ -f $out/verdict.json ]]; then
    tail -n 1 <<<"$said"
    exit $HEALTHY
elif [[ -n $said ]]; then
    head -n 1 <<<"$said"
else
    grep -m 1 '^error' -- "$out/stderr.txt" || tail -n 1 -- "$out/stderr.txt"
fi
if ((code == 1 || code == 3)) && grep -qs '^  "stack_at_fault": true' -- "$out/verdict.json"; then
    exit $FAULTY
fi
exit $UNKNOWN
