/* printf through the driver, which wants each argument at its own size instead of in a slot. */
#include <stdbool.h>
#include <stdint.h>

int vprintf(const char *format, const void *arguments);

/* The driver prints no more than this many. */
enum { MAX_ARGUMENTS = 32 };

struct packer {
    const uint64_t *slot, *end;
    uint32_t *words;
    unsigned used;
};

static bool is_one_of(char character, const char *set) {
    while (*set && *set != character) set++;
    return *set != 0;
}

static void pack(struct packer *packer, bool wide) {
    if (packer->slot == packer->end) return;
    const uint64_t value = *packer->slot++;
    if (wide) packer->used += packer->used % 2;
    packer->words[packer->used++] = (uint32_t)value;
    if (wide) packer->words[packer->used++] = (uint32_t)(value >> 32);
}

/* Packs what the conversion after a percent sign takes, and returns its last character. */
static const char *pack_conversion(struct packer *packer, const char *at) {
    bool wide = false;
    for (; is_one_of(*at, "-+ #0123456789.*hlLzjt"); at++) {
        if (*at == '*') pack(packer, false);
        wide |= is_one_of(*at, "lzjt");
    }
    if (is_one_of(*at, "diuoxXc"))
        pack(packer, wide);
    else if (is_one_of(*at, "fFeEgGaAspn"))
        pack(packer, true);
    return at;
}

__attribute__((noinline)) int __anyhip_printf(const char *format, const uint64_t *slots,
                                              uint32_t count) {
    _Alignas(uint64_t) uint32_t words[2 * MAX_ARGUMENTS] = {0};
    struct packer packer = {slots, slots + (count < MAX_ARGUMENTS ? count : MAX_ARGUMENTS), words,
                            0};
    for (const char *at = format; packer.slot != packer.end && at && *at; at += *at != 0)
        if (*at == '%') at = pack_conversion(&packer, at + 1);
    return vprintf(format, words);
}
