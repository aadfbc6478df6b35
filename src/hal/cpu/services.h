/* The SERVICE and FATAL operations of operations.def, which kernels import. */
#ifndef ANYHIP_HAL_CPU_SERVICES_H
#define ANYHIP_HAL_CPU_SERVICES_H

#include <stdint.h>

int __anyhip_printf(const char *format, const uint64_t *slots, uint32_t count);
void *__anyhip_malloc(uint64_t bytes);
void __anyhip_free(void *address);
uint64_t __anyhip_clock(void);
uint64_t __anyhip_wall_clock(void);
void __anyhip_pause(void);
void __anyhip_doze(uint32_t tries);
uint32_t __anyhip_multiprocessor_id(void);
void *__anyhip_grid_workspace(void);
uint32_t __anyhip_is_shared(const void *address);
uint32_t __anyhip_is_private(const void *address);
_Noreturn void __anyhip_assert_fail(const char *expression, const char *file, uint32_t line,
                                    const char *function);
_Noreturn void __anyhip_trap(void);

#endif
