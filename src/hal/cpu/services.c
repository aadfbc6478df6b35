/* A fault abandons the running code. So no fault may occur while a lock is held, whether from a
 * kernel's wild pointer or from a stack overflow: hence cpu_stack_probe. */
#include "hal/cpu/services.h"

#include "base/clock.h"
#include "contract/format.h"
#include "hal/cpu/escape.h"
#include "hal/cpu/machine.h"
#include "hal/cpu/plan.h"
#include "hal/cpu/waiting.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static struct cpu_launch *current_launch(void) { return cpu_current_workspace()->launch; }

int __anyhip_printf(const char *format, const uint64_t *slots, uint32_t count) {
    if (!format) return -1;
    cpu_stack_probe();
    struct text output = {0};
    format_slots(&output, format, slots, count);
    if (output.failed) {
        text_free(&output);
        cpu_fault_raise(&(struct cpu_fault){.kind = CPU_FAULT_RESOURCES});
    }
    size_t written = fwrite(text_string(&output), 1, output.length, stdout);
    atomic_store(&current_launch()->device->printed, true);
    text_free(&output);
    return written < INT_MAX ? (int)written : INT_MAX;
}

void *__anyhip_malloc(uint64_t bytes) {
    const struct cpu_workspace *workspace = cpu_current_workspace();
    struct cpu_device *device = workspace->launch->device;
    cpu_stack_probe();
    /* As on ROCm, the heap grows past hipLimitMallocHeapSize. */
    return cpu_heap_allocate(&device->heap, workspace->number, bytes, cpu_machine()->memory_bytes);
}

void __anyhip_free(void *address) {
    cpu_stack_probe();
    if (address && !cpu_heap_release(address))
        cpu_fault_raise(&(struct cpu_fault){.kind = CPU_FAULT_FREE, .address = address});
}

uint64_t __anyhip_clock(void) {
    return (uint64_t)((unsigned __int128)clock_nanoseconds() * cpu_machine()->clock_khz / 1000000);
}

uint64_t __anyhip_wall_clock(void) { return clock_nanoseconds() / 10; }

void __anyhip_pause(void) { cpu_launch_pause(); }

void __anyhip_doze(uint32_t tries) { cpu_launch_doze(tries); }

uint32_t __anyhip_multiprocessor_id(void) {
    return cpu_current_workspace()->number % cpu_machine()->workers;
}

void *__anyhip_grid_workspace(void) {
    struct cpu_launch *launch = current_launch();
    return launch->command->cooperative ? launch->grid_workspace : NULL;
}

static bool lies_within(const void *address, const char *start, size_t bytes) {
    return (uintptr_t)address - (uintptr_t)start < bytes;
}

static bool lies_in_stacks(const void *address, const struct cpu_stacks *stacks) {
    return lies_within(address, stacks->memory, stacks->stride * stacks->count);
}

uint32_t __anyhip_is_shared(const void *address) {
    const struct cpu_buffer *shared = &cpu_current_workspace()->shared;
    return lies_within(address, shared->data, shared->bytes);
}

uint32_t __anyhip_is_private(const void *address) {
    const struct cpu_workspace *workspace = cpu_current_workspace();
    return lies_within(address, workspace->scratch.data, workspace->scratch.bytes) ||
           lies_in_stacks(address, &workspace->stack) ||
           lies_in_stacks(address, &workspace->lane_stacks);
}

void __anyhip_assert_fail(const char *expression, const char *file, uint32_t line,
                          const char *function) {
    cpu_stack_probe();
    const char *text =
        try_format("%s:%u: %s: Assertion `%s' failed.", file, line, function, expression);
    cpu_fault_raise(&(struct cpu_fault){.kind = CPU_FAULT_ASSERT, .assertion = text});
}

void __anyhip_trap(void) { cpu_fault_raise(&(struct cpu_fault){.kind = CPU_FAULT_TRAP}); }
