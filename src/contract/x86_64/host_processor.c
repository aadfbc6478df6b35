#include "contract/host_processor.h"

const struct host_processor host_processor = {
    .name = "x86_64",
    .triple = "x86_64-unknown-linux-gnu",
    .bundle_entry = "host-x86_64-unknown-linux-gnu-",
    .image_mark = 0,
    .isas = {"avx512", "avx2", "baseline"},
};
