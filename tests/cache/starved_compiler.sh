#!/bin/sh
# Stands in for the kernel compiler in starved.c. Each step's answer is kept in the working folder.
case "$*" in *--target=simd*) test ! -e crash || exit 99 ;; esac
test -s "$1.answer" || "@PROJECT_BINARY_DIR@/libexec/anyhip/anyhip-kc" "$@" >"$1.answer"
exec cat "$1.answer"
