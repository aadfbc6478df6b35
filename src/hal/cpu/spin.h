/* How the back end's threads spin before they sleep. */
#ifndef ANYHIP_HAL_CPU_SPIN_H
#define ANYHIP_HAL_CPU_SPIN_H

#include <stdbool.h>
#include <stdint.h>

/*     struct cpu_spin spin = {.nanoseconds = 1000};
 *     while (!ready() && cpu_spin(&spin)) {}
 */
struct cpu_spin {
    uint64_t nanoseconds;
    uint64_t deadline;
    unsigned rounds;
};

/* Pauses for a moment. Returns false once the time is up. */
bool cpu_spin(struct cpu_spin *spin);

#endif
