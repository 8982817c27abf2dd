#!/usr/bin/env bash
# Tests check.sh as node-problem-detector's configuration calls it, and the metrics with promtool.
#
# Usage: test.sh CUCONFORM, with jq and promtool on PATH
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=deploy/testing.sh
source "$here/../testing.sh"
export CUCONFORM=$binary
config=$here/node-problem-detector.json

jq --exit-status '.plugin == "custom" and .rules[0].condition == .conditions[0].type' "$config" >/dev/null
script=$(jq --raw-output '.rules[0].path | split("/")[-1]' "$config")
mapfile -t arguments < <(jq --raw-output '.rules[0].args[1:][]' "$config")

# The detector reads the exit code and standard output alone. The filters leave out much that the
# simulator would skip.
plugin() {
    local code=0
    "$here/$script" 'a b' "${arguments[@]}" --metrics node.prom \
        --filter handles/streams/ --filter copies/linear/ "$@" >line.txt || code=$?
    cat line.txt
    (($(wc -l <line.txt) == 1)) && promtool check metrics <node.prom || return 9
    return $code
}

expect 0 'PASSED (simulated)' plugin --simulate
holds node.prom 'cuconform_passed 1'
expect 1 'failed: ' plugin --simulate --inject cudaMemcpy=noop
holds node.prom 'cuconform_stack_at_fault 1'
expect 1 'cuStreamCreate' plugin --simulate --inject cuStreamCreate=crash
expect 1 'cuStreamCreate' plugin --simulate --inject cuStreamCreate=hang
expect 1 'asks for 8' plugin --simulate --expect-devices 8
expect 1 'missing.so' plugin --driver missing.so

# A GPU that is full or taken, a slip in the arguments and a missing binary say nothing of the node.
expect 2 'cuStreamCreate' plugin --simulate --inject cuStreamCreate=status:2
expect 2 'cuStreamCreate' plugin --simulate --inject cuStreamCreate=status:46
expect 2 "unexpected argument '--simulat'" plugin --simulat
holds node.prom 'cuconform_passed 0'
expect 1 'failed: ' plugin --simulate --inject cudaMemcpy=noop
CUCONFORM=$scratch/missing expect 2 'No such file' plugin --simulate
expect 2 ': test' plugin --simulate --list
expect 2 'Usage' "$here/$script" --simulate

# Text that the format would read as something else.
odd=$'a "b\\n\n} 1 # é'
"$binary" cases.yaml --simulate --node "$odd" --out nodes/1 >/dev/null
"$binary" cases.yaml --simulate --shard 1/1 --out shard >/dev/null
metrics() {
    "$binary" "$@" --metrics it.prom && promtool check metrics <it.prom
}
expect 0 PASSED metrics compare baseline nodes/1
expect 0 PASSED metrics merge shard --out merged
expect 0 PASSED metrics fleet nodes
holds it.prom 'cuconform_node_passed{node="a \"b\\n'
echo "Passed with $(promtool --version 2>&1 | head -n 1)."
