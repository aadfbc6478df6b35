#!/usr/bin/env bash
# workout.sh [SAMPLES MDSPAN]
# Uses the anyhip on PATH as a new user would, in the working folder. It stops at the first failure.
set -euo pipefail
project=$(realpath "$(dirname "$0")/project")

# expect TEXT COMMAND...
expect() {
    local output
    output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    printf '%s\n' "${*:2} failed, or did not print '$1':" "$output"
    exit 1
}

if (($#)); then
    "$project/../samples.sh" "$@"
else
    echo "skipped: the sample programs"
    expect "1000000 of 1000000" anyhip run "$project/../../../examples/saxpy.hip"
fi

# With C++20, a new CMake also runs clang's dependency scanner.
expect "" cmake -S "$project" -B cmake -G Ninja -DCMAKE_C_COMPILER=amdclang \
    -DCMAKE_CXX_COMPILER=amdclang++ -DCMAKE_CXX_STANDARD=20 -DCMAKE_POLICY_DEFAULT_CMP0155=NEW
expect "" cmake --build cmake
expect 1 cmake/as_language
expect 2 cmake/as_device_target
expect 3 cmake/by_find_module
expect "1 device" cmake/as_host_target

hipcc "$project/blas.hip" -lhipblas -o blas
expect "dot 20" ./blas
hipcc "$project/rtc.c" -lhiprtc -o rtc
expect "root 7" ./rtc

hipcc -g "$project/race.hip" -o race
expect "data race between warps" sh -c '! anyhip check ./race'
