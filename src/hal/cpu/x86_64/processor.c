/* An x86-64 processor's name, spin hint and floating-point mode. */
#include "hal/cpu/arch.h"

#include <cpuid.h>
#include <immintrin.h>
#include <stdio.h>
#include <string.h>

#define BRAND_STRING_LEAF 0x80000002U /* the first of three */

enum { DEFAULT_MXCSR = 0x1f80 };

void cpu_read_model(char *model, size_t capacity) {
    unsigned words[13] = {0};
    for (size_t i = 0; i < 3; i++) {
        unsigned *part = &words[4 * i];
        (void)__get_cpuid(BRAND_STRING_LEAF + (unsigned)i, &part[0], &part[1], &part[2], &part[3]);
    }
    const char *start = (const char *)words;
    start += strspn(start, " ");
    int length = (int)strlen(start);
    while (length > 0 && start[length - 1] == ' ') length--;
    (void)snprintf(model, capacity, "%.*s", length, start);
}

void cpu_relax(void) { _mm_pause(); }

uint64_t cpu_float_mode_reset(bool flushes) {
    unsigned former = _mm_getcsr();
    _mm_setcsr(DEFAULT_MXCSR | (flushes ? _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON : 0));
    return former;
}

void cpu_float_mode_restore(uint64_t mode) { _mm_setcsr((unsigned)mode); }
