/* The registers that Linux shows a signal handler on aarch64.
 *
 * Only a debugger can make this processor step. So the interrupted instruction runs in a detour: a
 * copy of it, which a breakpoint follows. That serves for any access to memory whose address does
 * not depend on the instruction's own. */
#include "hal/cpu/arch.h"

#include <stdatomic.h>
#include <sys/mman.h>

#define BREAKPOINT(number) (0xd4200000U | (number) << 5)
#define DEBUGGER_BREAKPOINT BREAKPOINT(0xf000U) /* __builtin_trap has another number */

/* One for each instruction that was ever stepped. With all taken, no other can be. */
enum { MAX_DETOURS = 4096 };

/* Never changes once `origin` is set, which is last. */
struct detour {
    uint32_t instruction, breakpoint;
    _Atomic uintptr_t origin;
};

static struct detour *_Atomic detours; /* the first thread to map them sets this for good */
static atomic_size_t detours_taken;

static uint32_t instruction_at(uintptr_t address) { return *(const uint32_t *)address; }

/* Null if the context is in none. */
static const struct detour *detour_of(const ucontext_t *context) {
    const struct detour *all = detours;
    const uintptr_t index = (context->uc_mcontext.pc - (uintptr_t)all) / sizeof *all;
    return all && index < MAX_DETOURS ? &all[index] : NULL;
}

static bool map_detours(void) {
    if (detours) return true;
    const size_t bytes = MAX_DETOURS * sizeof(struct detour);
    struct detour *none = NULL, *all = mmap(NULL, bytes, PROT_READ | PROT_WRITE | PROT_EXEC,
                                            MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (all == MAP_FAILED) return false;
    if (!atomic_compare_exchange_strong(&detours, &none, all)) munmap(all, bytes);
    return true;
}

static const struct detour *detour_for(uintptr_t origin) {
    if (!map_detours()) return NULL;
    struct detour *all = detours;
    for (size_t i = 0; i < detours_taken && i < MAX_DETOURS; i++)
        if (all[i].origin == origin && all[i].instruction == instruction_at(origin)) return &all[i];
    const size_t index = detours_taken++;
    if (index >= MAX_DETOURS) return NULL;
    struct detour *detour = &all[index];
    detour->instruction = instruction_at(origin);
    detour->breakpoint = BREAKPOINT(0U);
    __builtin___clear_cache((char *)detour, (char *)(detour + 1));
    detour->origin = origin;
    return detour;
}

uintptr_t cpu_context_instruction(const ucontext_t *context) {
    const struct detour *detour = detour_of(context);
    const uintptr_t counter = context->uc_mcontext.pc;
    return detour ? detour->origin + (counter - (uintptr_t)detour) : counter;
}

bool cpu_context_begin_step(ucontext_t *context) {
    const struct detour *detour = detour_for(cpu_context_instruction(context));
    if (detour) context->uc_mcontext.pc = (uintptr_t)detour;
    return detour != NULL;
}

bool cpu_context_end_step(const siginfo_t *info, ucontext_t *context) {
    if (info->si_signo != SIGTRAP || info->si_code != TRAP_BRKPT || !detour_of(context))
        return false;
    context->uc_mcontext.pc = cpu_context_instruction(context);
    return true;
}

bool cpu_context_pass_breakpoint(ucontext_t *context) {
    if (instruction_at(context->uc_mcontext.pc) != DEBUGGER_BREAKPOINT) return false;
    context->uc_mcontext.pc += sizeof(uint32_t);
    return true;
}

void cpu_context_resume_fiber(ucontext_t *context, struct cpu_fiber *next) {
    context->uc_mcontext.sp = (uintptr_t)next;
    context->uc_mcontext.pc = (uintptr_t)cpu_fiber_resume;
}
