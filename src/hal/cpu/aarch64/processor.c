/* An aarch64 processor's name, addresses, spin hint and floating-point mode. */
#include "base/memory.h"
#include "hal/cpu/arch.h"

#include <asm/hwcap.h>
#include <stdio.h>
#include <sys/auxv.h>

unsigned cpu_page_bits, cpu_address_bits;

/* Linux puts the program's name at the top of the first stack, just below the highest address. */
__attribute__((constructor(101))) static void measure_addresses(void) {
    cpu_page_bits = (unsigned)__builtin_ctzl(getauxval(AT_PAGESZ));
    cpu_address_bits = 64 - (unsigned)__builtin_clzl(getauxval(AT_EXECFN));
}

enum { ARM = 0x41, FUJITSU = 0x46, NVIDIA = 0x4e, QUALCOMM = 0x51, APPLE = 0x61, AMPERE = 0xc0 };

/* The processor holds only numbers. A part of 0 stands for all the others of its maker. */
static const struct {
    unsigned maker, part;
    const char *name;
} models[] = {
    {ARM, 0xd0c, "Arm Neoverse N1"},   {ARM, 0xd40, "Arm Neoverse V1"},
    {ARM, 0xd49, "Arm Neoverse N2"},   {ARM, 0xd4f, "Arm Neoverse V2"},
    {ARM, 0xd84, "Arm Neoverse V3"},   {ARM, 0, "Arm processor"},
    {FUJITSU, 0, "Fujitsu aarch64"},   {NVIDIA, 0, "NVIDIA aarch64"},
    {QUALCOMM, 0, "Qualcomm aarch64"}, {APPLE, 0, "Apple silicon"},
    {AMPERE, 0, "Ampere aarch64"},
};

static const char *model_name(void) {
    uint64_t id = 0;
    /* Linux answers for this privileged register. */
    if (getauxval(AT_HWCAP) & HWCAP_CPUID) __asm__ volatile("mrs %0, midr_el1" : "=r"(id));
    const unsigned maker = id >> 24 & 0xff, part = id >> 4 & 0xfff;
    for (size_t i = 0; i < COUNT_OF(models); i++)
        if (models[i].maker == maker && (models[i].part == part || !models[i].part))
            return models[i].name;
    return "aarch64 processor";
}

void cpu_read_model(char *model, size_t capacity) {
    (void)snprintf(model, capacity, "%s", model_name());
}

/* `yield` does nothing on a core with one thread, while this holds the core for a moment. */
void cpu_relax(void) { __asm__ volatile("isb"); }

enum { FPCR_FLUSH_TO_ZERO = 1 << 24 };

static uint64_t float_mode(void) {
    uint64_t mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

uint64_t cpu_float_mode_reset(bool flushes) {
    const uint64_t former = float_mode();
    cpu_float_mode_restore(flushes ? FPCR_FLUSH_TO_ZERO : 0);
    return former;
}

/* Writing the register drains the pipeline. */
void cpu_float_mode_restore(uint64_t mode) {
    if (mode != float_mode()) __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}
