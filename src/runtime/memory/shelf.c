#include "runtime/memory/shelf.h"

#include "base/memory.h"
#include "runtime/core/submit.h"

static bool is_unused(const struct free_block *block) {
    return !block->freed || marker_is_reached(block->freed);
}

static const void *stream_of(const struct free_block *block) {
    return block->freed ? block->freed->position.stream : NULL;
}

bool shelf_free_if_empty(struct shelf *shelf) {
    if (!TAILQ_EMPTY(&shelf->blocks)) return false;
    map_free(&shelf->newest);
    free(shelf);
    return true;
}

/* Null if there is no memory. */
static struct shelf *shelf_for(struct map *shelves, size_t size) {
    struct shelf *shelf = map_get_integer(shelves, size);
    if (shelf) return shelf;
    shelf = calloc(1, sizeof *shelf);
    if (!shelf || !map_try_put_integer(shelves, size, shelf)) {
        free(shelf);
        return NULL;
    }
    shelf->bytes = size;
    TAILQ_INIT(&shelf->blocks);
    return shelf;
}

bool shelves_put(struct map *shelves, size_t size, void *address, struct marker *freed) {
    struct shelf *shelf = shelf_for(shelves, size);
    if (!shelf) return false;
    struct free_block *block =
        map_try_reserve(&shelf->newest, shelf->newest.count + 1) ? malloc(sizeof *block) : NULL;
    if (!block) {
        if (shelf_free_if_empty(shelf)) map_remove_integer(shelves, size);
        return false;
    }
    *block = (struct free_block){.address = address, .freed = freed};
    TAILQ_INSERT_TAIL(&shelf->blocks, block, of_size);
    block->older_of_stream = map_get(&shelf->newest, stream_of(block));
    if (block->older_of_stream) block->older_of_stream->newer_of_stream = block;
    map_put_reserved(&shelf->newest, stream_of(block), block);
    return true;
}

void *shelf_take(struct shelf *shelf, struct free_block *block) {
    struct free_block *older = block->older_of_stream, *newer = block->newer_of_stream;
    if (older) older->newer_of_stream = newer;
    if (newer)
        newer->older_of_stream = older;
    else if (older)
        map_put_reserved(&shelf->newest, stream_of(block), older);
    else
        map_remove(&shelf->newest, stream_of(block));
    TAILQ_REMOVE(&shelf->blocks, block, of_size);
    void *address = block->address;
    marker_release(block->freed);
    free(block);
    return address;
}

struct free_block *shelf_oldest_unused(struct shelf *shelf, size_t *looks) {
    const struct free_block *first_in_use = NULL;
    for (; *looks > 0; --*looks) {
        struct free_block *block = TAILQ_FIRST(&shelf->blocks);
        if (block == first_in_use) return NULL;
        if (is_unused(block)) return block;
        if (!first_in_use) first_in_use = block;
        TAILQ_REMOVE(&shelf->blocks, block, of_size);
        TAILQ_INSERT_TAIL(&shelf->blocks, block, of_size);
    }
    return NULL;
}

static struct free_block *find_reusable(struct shelf *shelf, struct stream *stream,
                                        struct reuse_policy policy) {
    struct free_block *block = map_get(&shelf->newest, stream->object.handle);
    if (!block) block = map_get(&shelf->newest, NULL);
    if (block) return block;
    block = TAILQ_LAST(&shelf->blocks, block_list);
    size_t looks = policy.after_events ? BLOCKS_TO_TRY : 0;
    for (; block && looks > 0; looks--, block = TAILQ_PREV(block, block_list, of_size))
        if (stream_has_followed(stream, block->freed)) return block;
    looks = policy.when_reached ? BLOCKS_TO_TRY : 0;
    return shelf_oldest_unused(shelf, &looks);
}

void *shelves_reuse(struct map *shelves, size_t size, struct stream *stream,
                    struct reuse_policy policy) {
    struct shelf *shelf = map_get_integer(shelves, size);
    struct free_block *block = shelf ? find_reusable(shelf, stream, policy) : NULL;
    if (!block) return NULL;
    void *address = shelf_take(shelf, block);
    if (shelf_free_if_empty(shelf)) map_remove_integer(shelves, size);
    return address;
}
