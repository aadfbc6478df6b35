#include "hal/nvidia/kernels/segment.h"

#include "hal/nvidia/context/storage.h"

#include <stdlib.h>

void gpu_segment_init(struct gpu_segment *segment, struct gpu *gpu,
                      const struct manifest *manifest) {
    *segment = (struct gpu_segment){.gpu = gpu, .manifest = manifest};
    pthread_mutex_init(&segment->lock, NULL);
}

void gpu_segment_destroy(struct gpu_segment *segment) {
    if (segment->base) gpu_constants_close(&segment->constants);
    gpu_discard(segment->gpu, segment->allocation);
    pthread_mutex_destroy(&segment->lock);
}

static int upload_initial_values(const struct gpu_segment *segment, char *base) {
    const struct manifest *manifest = segment->manifest;
    char *values = calloc(manifest->segment_bytes, 1); /* pages of zeros are never touched */
    if (!values) return DRIVER_NO_HOST_MEMORY;
    manifest_fill_segment(manifest, values, (uintptr_t)base);
    int status = DRIVER_OK;
    for (size_t i = 0; i < manifest->variable_count && status == DRIVER_OK; i++) {
        const struct manifest_variable *variable = &manifest->variables[i];
        if (variable->initial)
            status = gpu_upload(&segment->gpu->primary, base + variable->offset,
                                values + variable->offset, variable->size);
    }
    free(values);
    return status;
}

static int create_segment(struct gpu_segment *segment) {
    const size_t alignment = segment->manifest->segment_alignment;
    int status =
        segment->allocation
            ? DRIVER_OK
            : gpu_allocate_zeroed(segment->gpu, segment->manifest->segment_bytes + alignment,
                                  &segment->allocation);
    if (status != DRIVER_OK) return status;
    char *base = (char *)align_up((uintptr_t)segment->allocation, alignment);
    status = upload_initial_values(segment, base);
    if (status == DRIVER_OK)
        status = gpu_constants_open(&segment->constants, segment->gpu, segment->manifest, base);
    if (status == DRIVER_OK) segment->base = base;
    return status;
}

int gpu_segment_base(struct gpu_segment *segment, char **base) {
    pthread_mutex_lock(&segment->lock);
    const int status = segment->base ? DRIVER_OK : create_segment(segment);
    *base = segment->base;
    pthread_mutex_unlock(&segment->lock);
    return status;
}
