/* Tells whether a faulting access was a write. Linux passes on the processor's own account of the
 * fault. Emulators and sandboxes may not, and then the instruction tells. */
#include "base/memory.h"
#include "hal/cpu/arch.h"

enum {
    SYNDROME_CLASS_SHIFT = 26,
    SYNDROME_DATA_ABORT = 0x24,
    SYNDROME_WRITES = 1 << 6,
    SYNDROME_CLEANS_CACHE = 1 << 8, /* which counts as writing, but changes nothing */
};

/* The first row whose bits an instruction has decides. */
static const struct {
    uint32_t mask, bits;
    bool writes;
} encodings[] = {
    {0xffffffe0, 0xd50b7420, true},  /* dc zva */
    {0xfe000000, 0xe4000000, true},  /* SVE's stores */
    {0x3fa00000, 0x08a00000, true},  /* cas */
    {0xbfa00000, 0x08200000, true},  /* casp */
    {0x3a400000, 0x08000000, true},  /* exclusive and releasing stores, and st1 to st4 */
    {0x3a400000, 0x28000000, true},  /* stp */
    {0x3fe00c00, 0x19000000, true},  /* stlur */
    {0x3f20fc00, 0x3820c000, false}, /* ldapr */
    {0x3f200c00, 0x38200000, true},  /* atomic arithmetic and swp */
    {0x3ec00000, 0x38000000, true},  /* str of an integer register */
    {0x3e400000, 0x3c000000, true},  /* str of a vector register */
};

static bool instruction_writes(uint32_t instruction) {
    for (size_t i = 0; i < COUNT_OF(encodings); i++)
        if ((instruction & encodings[i].mask) == encodings[i].bits) return encodings[i].writes;
    return false;
}

static const struct esr_context *find_syndrome(const mcontext_t *machine) {
    const struct _aarch64_ctx *record = (const void *)machine->__reserved;
    while (record->size && record->magic != ESR_MAGIC)
        record = (const void *)((const char *)record + record->size);
    return record->size ? (const void *)record : NULL;
}

bool cpu_context_was_writing(const ucontext_t *context) {
    const mcontext_t *machine = &context->uc_mcontext;
    const struct esr_context *syndrome = find_syndrome(machine);
    if (syndrome)
        return (syndrome->esr >> SYNDROME_CLASS_SHIFT & 0x3f) == SYNDROME_DATA_ABORT &&
               (syndrome->esr & (SYNDROME_WRITES | SYNDROME_CLEANS_CACHE)) == SYNDROME_WRITES;
    /* After a wild jump there is no instruction to read. */
    return machine->pc != machine->fault_address &&
           instruction_writes(*(const uint32_t *)(uintptr_t)machine->pc);
}
