/* Writing a word of memory in stream order, and holding a stream until a word has some value. Both
 * are host calls, also on a GPU: its own waits have no mask, and may hold up other streams. */
#ifndef ANYHIP_RUNTIME_MEMORY_STREAM_VALUE_H
#define ANYHIP_RUNTIME_MEMORY_STREAM_VALUE_H

#include "runtime/core/work.h"

hipError_t word_batch_check(const struct word_batch *batch);
/* Checks all operations before it submits any. */
hipError_t word_batch_submit(const struct word_batch *batch, struct stream *stream);

#endif
