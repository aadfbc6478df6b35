/* Sharing the CPU's device memory with other processes. Thread-safe.
 *
 * Memory starts out private, because only private memory gets huge pages. When a range is first
 * shared, its contents move to a shared file, which then takes the range's place. */
#ifndef ANYHIP_HAL_CPU_SHARING_H
#define ANYHIP_HAL_CPU_SHARING_H

#include "hal/mapping.h"

/* The purpose of a shared file that holds device memory. */
#define CPU_MEMORY_FILE "memory"

/* Whole pages. Ranges that are shared at the same time are equal or apart. */
struct page_range {
    char *start;
    size_t bytes;
};

/* Shares the range, and makes the ticket of an address in it. Other threads may use the range,
 * if the signals of faults are intercepted. */
hipError_t cpu_share(struct page_range range, const char *address, struct memory_ticket *ticket);
/* Returns whether a range with this start was shared. The caller must then unmap the range. */
bool cpu_unshare(const char *start);

/* The ticket of the memory at `offset` in a shared file. */
hipError_t cpu_ticket_make(int file, uint64_t offset, struct memory_ticket *ticket);
/* How far into its first page the ticket's memory starts. */
size_t cpu_ticket_lead(const struct memory_ticket *ticket);
/* Puts the pages that hold the ticket's first `bytes` in place of those from `page` on. */
hipError_t cpu_ticket_map(const struct memory_ticket *ticket, size_t bytes, char *page,
                          int protection);

#endif
