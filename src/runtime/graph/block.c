#include "runtime/graph/block.h"

#include "runtime/core/submit.h"
#include "runtime/graph/lock.h"

void graph_block_release(struct graph_block *block) {
    if (--block->references > 0) return;
    if (block->range && block->range->newest == block) block->range->newest = NULL;
    if (block->range) range_release(block->range);
    free((void *)block->parameters.accessDescs);
    free(block);
}

hipError_t graph_block_allocate(const struct graph_block *block, struct stream *stream) {
    hipError_t status = range_use(block->range, block->parameters.bytesize);
    return status ? status : range_note_lifetime(block->range, stream, LIFETIME_BEGINS);
}

hipError_t graph_block_free(const struct graph_block *block, struct stream *stream) {
    struct marker *freed = NULL;
    hipError_t status = range_note_lifetime(block->range, stream, LIFETIME_PAUSES);
    if (!status) status = stream_mark(stream, false, &freed);
    if (status) return status;
    graphs_lock();
    if (block->range->lost) status = hipErrorContextIsDestroyed;
    range_free(block->range, freed);
    return graphs_unlock(status);
}
