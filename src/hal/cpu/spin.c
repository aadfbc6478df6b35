#include "hal/cpu/spin.h"

#include "base/clock.h"
#include "hal/cpu/arch.h"

/* Reading the clock more often slows the reaction; less often, it stretches short spins. */
enum { ROUNDS_PER_CLOCK_READING = 8 };

bool cpu_spin(struct cpu_spin *spin) {
    cpu_relax();
    if (++spin->rounds % ROUNDS_PER_CLOCK_READING) return true;
    uint64_t now = clock_nanoseconds();
    if (!spin->deadline) spin->deadline = now + spin->nanoseconds;
    return now < spin->deadline;
}
