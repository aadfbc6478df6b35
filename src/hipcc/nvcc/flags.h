/* nvcc's flags, and what each means in hipcc's terms. */
#ifndef ANYHIP_HIPCC_NVCC_FLAGS_H
#define ANYHIP_HIPCC_NVCC_FLAGS_H

enum nvcc_form {
    NVCC_PLAIN, /* -dc */
    NVCC_VALUE, /* -std c++17 or -std=c++17; after a single letter also -O3 */
    NVCC_LIST,  /* the same with several values between commas */
};

enum nvcc_action {
    NVCC_IGNORE,
    NVCC_WORDS,        /* `words` and then the value */
    NVCC_JOINED,       /* `words` with the value joined to the last */
    NVCC_IF_TRUE,      /* `words` if the value is "true" */
    NVCC_IF_FALSE,     /* `words` if the value is "false" */
    NVCC_CODE_OBJECT,  /* `words` is the output's usual extension */
    NVCC_ARCHITECTURE, /* the value names architectures */
    NVCC_HOST_FLAGS,
    NVCC_LINKER_FLAGS,
    NVCC_LIBRARY,
    NVCC_LANGUAGE,
    NVCC_OUTPUT,
    NVCC_OUTPUT_FOLDER,
    NVCC_DEVICE_DEBUG,
    NVCC_DEFAULT_STREAM,
    NVCC_OPTIONS_FILE,
    NVCC_VERBOSE,
    NVCC_REPORT, /* prints something in place of a build */
    NVCC_REFUSE,
};

struct nvcc_flag {
    const char *long_name, *short_name; /* without dashes */
    enum nvcc_form form;
    enum nvcc_action action;
    const char *words; /* between spaces */
};

/* NULL for a flag that nvcc lacks. `*value` is what the argument holds besides the name, or NULL.
 */
const struct nvcc_flag *nvcc_flag_find(const char *argument, const char **value);

#endif
