/* Copies to and from a program's device variables. */
#ifndef ANYHIP_RUNTIME_MODULE_SYMBOL_COPY_H
#define ANYHIP_RUNTIME_MODULE_SYMBOL_COPY_H

#include "runtime/memory/transfer.h"

/* These mean the current device's variable. */
struct transfer copy_to_symbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                               hipMemcpyKind kind);
struct transfer copy_from_symbol(void *to, const void *symbol, size_t bytes, size_t offset,
                                 hipMemcpyKind kind);

#endif
