#include "contract/host_processor.h"

const struct host_processor host_processor = {
    .name = "aarch64",
    .triple = "aarch64-unknown-linux-gnu",
    .bundle_entry = "host-aarch64-unknown-linux-gnu-",
    .image_mark = 1,
    .isas = {"sve", "neon", "baseline"},
};
