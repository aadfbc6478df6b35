/* Looks at data whose size may be unknown, and which may end where the program's memory does. */
#ifndef ANYHIP_BASE_READABLE_H
#define ANYHIP_BASE_READABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SIZE_UNKNOWN SIZE_MAX

/* Whether the first `wanted` bytes can be read. */
bool has_bytes(const void *data, size_t size, uint64_t wanted);

/* Reads no further than the first difference. */
bool begins_with(const void *data, size_t size, const char *start);

#endif
