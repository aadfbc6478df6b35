#include "hal/nvidia/context/stock.h"

#include "base/memory.h"
#include "hal/nvidia/context/idle.h"

/* Streams take half a MiB of the GPU's memory each, and all together should not outgrow the three
 * dozen that a new context has room for. Fewer make queues share sooner. */
enum { NORMAL_IN_STOCK = 20, URGENT_IN_STOCK = 6, SHARED_STREAMS = 4 };

struct stream_shelf {
    ARRAY(cu_stream) streams;
    size_t lent; /* `streams` keeps room for their return */
};

/* Under the GPU's lock. */
struct gpu_stock {
    struct stream_shelf normal, urgent, shared;
    unsigned shared_loans;
};

struct gpu_stock *gpu_stock_create(void) { return calloc(1, sizeof(struct gpu_stock)); }

static struct gpu_stock *lock_stock(struct gpu *gpu) {
    pthread_mutex_lock(&gpu->lock);
    return gpu->stock;
}

static int fill(struct stream_shelf *shelf, size_t count, int priority) {
    if (!ARRAY_TRY_RESERVE(&shelf->streams, count + shelf->lent)) return DRIVER_NO_HOST_MEMORY;
    while (shelf->streams.count < count) {
        cu_stream stream = NULL;
        const int status = driver.stream_create(&stream, DRIVER_STREAM_NON_BLOCKING, priority);
        if (status != DRIVER_OK) return status;
        ARRAY_PUSH_RESERVED(&shelf->streams, stream);
    }
    return DRIVER_OK;
}

/* The driver's default is its lowest priority, which leaves none below normal. */
static int restock(struct gpu *gpu, enum gpu_patience patience) {
    if (!gpu_pause(gpu, patience)) return DRIVER_OK;
    struct gpu_stock *stock = lock_stock(gpu);
    int least = 0;
    int greatest = 0;
    int status = driver.priority_range(&least, &greatest);
    if (status == DRIVER_OK) status = fill(&stock->shared, SHARED_STREAMS, least);
    if (status == DRIVER_OK) status = fill(&stock->normal, NORMAL_IN_STOCK, least);
    if (status == DRIVER_OK) status = fill(&stock->urgent, URGENT_IN_STOCK, greatest);
    pthread_mutex_unlock(&gpu->lock);
    gpu_resume(gpu);
    return status;
}

static struct stream_shelf *shelf_for(struct gpu_stock *stock, bool urgent) {
    return urgent ? &stock->urgent : &stock->normal;
}

int gpu_stock_take(struct gpu *gpu, bool urgent, struct gpu_stream_loan *loan) {
    const size_t left = shelf_for(lock_stock(gpu), urgent)->streams.count;
    pthread_mutex_unlock(&gpu->lock);
    int status = DRIVER_OK;
    if (2 * left < (urgent ? URGENT_IN_STOCK : NORMAL_IN_STOCK))
        status = restock(gpu, left ? GPU_PATIENCE_NONE : GPU_PATIENCE_LAST_MS);

    struct gpu_stock *stock = lock_stock(gpu);
    struct stream_shelf *shelf = shelf_for(stock, urgent);
    if (shelf->streams.count != 0) {
        *loan = (struct gpu_stream_loan){ARRAY_POP(&shelf->streams), .urgent = urgent};
        shelf->lent++;
        status = DRIVER_OK;
    } else if (status == DRIVER_OK && stock->shared.streams.count != 0) {
        const size_t next = stock->shared_loans++ % stock->shared.streams.count;
        *loan = (struct gpu_stream_loan){stock->shared.streams.items[next], .shared = true};
    }
    pthread_mutex_unlock(&gpu->lock);
    return status;
}

void gpu_stock_return(struct gpu *gpu, const struct gpu_stream_loan *loan) {
    if (!loan->stream || loan->shared) return;
    struct stream_shelf *shelf = shelf_for(lock_stock(gpu), loan->urgent);
    ARRAY_PUSH_RESERVED(&shelf->streams, loan->stream);
    shelf->lent--;
    pthread_mutex_unlock(&gpu->lock);
}

void gpu_stock_reset(struct gpu *gpu) {
    struct gpu_stock *stock = lock_stock(gpu);
    struct stream_shelf *shelves[] = {&stock->normal, &stock->urgent, &stock->shared};
    for (size_t i = 0; i < COUNT_OF(shelves); i++) {
        ARRAY_FOR_EACH (stream, &shelves[i]->streams) (void)driver.stream_destroy(*stream);
        shelves[i]->streams.count = 0;
    }
    pthread_mutex_unlock(&gpu->lock);
}
