/* The CUDA driver API, declared here and loaded at run time so that nothing of CUDA is needed to
 * build anyhip or to run it on a CPU. A device address is a pointer: the ABI is the same. */
#ifndef ANYHIP_HAL_NVIDIA_DRIVER_DRIVER_H
#define ANYHIP_HAL_NVIDIA_DRIVER_DRIVER_H

#include <hip/hip_runtime_api.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* CUDA 12.1, the first to take the PTX version that the kernel compiler writes. */
#define DRIVER_OLDEST_VERSION 12010

typedef struct cu_context_handle *cu_context;
typedef struct cu_stream_handle *cu_stream;
typedef struct cu_event_handle *cu_event;
typedef struct cu_module_handle *cu_module;
typedef struct cu_function_handle *cu_function;
typedef struct cu_link_handle *cu_link;
typedef struct cu_graph_handle *cu_graph;
typedef struct cu_node_handle *cu_node;
typedef struct cu_exec_handle *cu_exec;

enum driver_status {
    DRIVER_OK = 0,
#define DRIVER_STATUS(name, value, error, ruinous) DRIVER_##name = (value),
#include "hal/nvidia/driver/statuses.def"
#undef DRIVER_STATUS
};

enum driver_constant {
#define DRIVER_CONSTANT(name, value) DRIVER_##name = (value),
#include "hal/nvidia/driver/constants.def"
#undef DRIVER_CONSTANT
};

struct cu_box_side {
    size_t x, y, z, level;
    int memory_type;
    void *host, *device, *array, *reserved;
    size_t row_pitch, slice_rows;
};

struct cu_box_copy {
    struct cu_box_side from, to;
    size_t width, height, depth;
};

struct cu_kernel_node {
    cu_function function;
    unsigned grid[3], block[3], shared_bytes;
    void **parameters, **extra;
};

struct cu_fill_node {
    void *to;
    size_t row_pitch;
    unsigned pattern, pattern_bytes;
    size_t patterns_per_row, rows;
};

struct cu_pitched_resource {
    int type;
    void *address;
    int format;
    unsigned channels;
    size_t width, height, row_pitch;
    int reserved[22];
    unsigned flags;
};

struct cu_sampling {
    int address_modes[3], filter;
    unsigned flags, anisotropy;
    int level_filter;
    float level_bias, lowest_level, highest_level, border[4];
    int reserved[12];
};

struct cu_location {
    int type, id;
};

struct cu_memory_properties {
    int type, handle_types;
    struct cu_location location;
    uint64_t reserved[2];
};

struct cu_memory_access {
    struct cu_location location;
    int flags;
};

struct cu_ipc_memory {
    char bytes[64];
};

struct driver_api {
#define DRIVER_FUNCTION(field, symbol, parameters) int(*field) parameters;
#include "hal/nvidia/driver/functions.def"
#undef DRIVER_FUNCTION
};

/* Written by driver_load, before any other thread can reach the back end. */
extern struct driver_api driver;

/* A status of our own: the back end itself lacks memory or a thread. */
enum { DRIVER_NO_HOST_MEMORY = -1 };

/* Loads and starts the driver. Returns null, or a lasting text that says why that failed. */
const char *driver_load(void);

hipError_t driver_error(int status);
const char *driver_error_text(int status);

/* Whether the status reports a kernel's fault, which every later call in the context repeats. */
bool driver_is_fault(int status);

#endif
