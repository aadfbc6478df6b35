/* Accesses through AMD's buffer resources, for builtins and assembly alike. All work at the
 * builder's position, which must be the end of a block. */
#ifndef ANYHIP_COMPILER_FRONT_BUFFERS_H
#define ANYHIP_COMPILER_FRONT_BUFFERS_H

#include "compiler/front/atomics.h"

struct buffer_place {
    LLVMValueRef resource;      /* four words */
    LLVMValueRef index;         /* null for a raw access */
    LLVMValueRef offset;        /* is checked against the bounds */
    LLVMValueRef scalar_offset; /* is not */
    LLVMValueRef policy;        /* the builtins' bits for the caches */
};

/* The bit of a policy that makes an access pass by the nearest cache. */
enum { BUFFER_COHERENT = 1 };

/* Of up to 128 bits. */
LLVMValueRef buffer_load(struct unit *unit, const struct buffer_place *place, LLVMTypeRef type);
void buffer_store(struct unit *unit, const struct buffer_place *place, LLVMValueRef value);
LLVMValueRef buffer_atomic(struct unit *unit, const struct buffer_place *place,
                           const struct named_atomic *atomic);

/* Each lane loads `bytes` into its own part of the shared memory at `target`. */
void buffer_load_to_shared(struct unit *unit, const struct buffer_place *place, LLVMValueRef target,
                           LLVMValueRef bytes);

#endif
