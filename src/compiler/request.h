/* anyhip-kc's command line and input. */
#ifndef ANYHIP_COMPILER_REQUEST_H
#define ANYHIP_COMPILER_REQUEST_H

#include "base/array.h"
#include "compiler/ir/unit.h"
#include "contract/compiler_protocol.h"

enum request_step { STEP_MODULE, STEP_KERNEL, STEP_PASS, STEP_SURVEY };
enum output_kind { OUTPUT_CODE, OUTPUT_ASSEMBLY, OUTPUT_IR };

struct request {
    enum request_step step;
    const char *passes; /* names, with commas between them */
    struct variant variant;
    struct unit_options options;
    enum output_kind output_kind;
    string_array llvm_options;

    struct text input;
    const void *module; /* within `input`: bitcode or IR text */
    size_t module_size;
    struct manifest *manifest; /* null unless it followed the image */
};

/* Reports what is wrong. Either way the request must be destroyed. */
enum compiler_status request_read(struct request *request, int count, char **arguments);
void request_destroy(struct request *request);

#endif
