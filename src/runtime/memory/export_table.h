/* The allocations that this process offers to others, in a shared file. A handle has too little
 * room for a back end's ticket, so it names an entry here. Freeing an allocation withdraws the
 * entry, and the handle then opens nothing. Thread-safe. */
#ifndef ANYHIP_RUNTIME_MEMORY_EXPORT_TABLE_H
#define ANYHIP_RUNTIME_MEMORY_EXPORT_TABLE_H

#include "base/shared_file.h"
#include "hal/mapping.h"

struct export_entry {
    uint64_t id, bytes; /* the allocation's */
    void *base;         /* in the owner's process */
    uint64_t pool;      /* the token of the exported pool that the allocation is from, or 0 */
    uint64_t on_host;   /* whether the ticket is a CPU's */
    struct memory_ticket ticket;
};

struct export_name {
    struct shared_file_place table;
    uint64_t slot, id;
};

/* Adds the entry, or replaces that of the same allocation, which keeps its name. */
hipError_t export_add(const struct export_entry *entry, struct export_name *name);
/* Accepts an allocation that has no entry. */
void export_withdraw(uint64_t id);
/* For any process's name. */
hipError_t export_read(const struct export_name *name, struct export_entry *entry);

#endif
