/* The ANYHIP_* environment variables. Values may have any letter case and stray spaces, and an
 * empty one counts as unset. In every field, zero means that the user left the choice to us. */
#ifndef ANYHIP_CONTRACT_SETTINGS_H
#define ANYHIP_CONTRACT_SETTINGS_H

#include "contract/architecture.h"

#include <stdbool.h>
#include <stddef.h>

/* What `anyhip profile` and `anyhip debug` set for the program. */
#define PROFILE_VARIABLE "ANYHIP_PROFILE"
#define DEBUGGING_VARIABLE "ANYHIP_DEBUGGING"
/* For the second run of `anyhip check`: code for warps of 64 is preferred. */
#define WIDE_WARPS_VARIABLE "ANYHIP_WIDE_WARPS"

enum { SETTINGS_MAX_DEVICES = 16, SETTINGS_MAX_THREADS = 4096 };

enum device_setting { DEVICE_SETTING_CPU = 1, DEVICE_SETTING_NVIDIA };
enum engine_setting { ENGINE_SETTING_DEFAULT, ENGINE_SETTING_SIMD, ENGINE_SETTING_SCALAR };
enum managed_setting { MANAGED_SETTING_DRIVER, MANAGED_SETTING_HOST };
enum special_setting { SPECIAL_SETTING_AUTO, SPECIAL_SETTING_NEVER, SPECIAL_SETTING_ALWAYS };
/* The bits of ROCm's AMD_SERIALIZE_* variables. */
enum { SERIALIZE_BEFORE = 1, SERIALIZE_AFTER = 2 };

enum log_level { LOG_NOTHING, LOG_FAILED_CALLS, LOG_CALLS };

/* For values of AMD_LOG_LEVEL and AMD_LOG_MASK. */
enum log_level log_level_from_rocm(size_t level, size_t mask);

struct settings {
    enum device_setting devices[SETTINGS_MAX_DEVICES];
    unsigned device_count;
    enum engine_setting engine;
    unsigned isa; /* counts host_processor.isas from 1; 0 for the best */
    enum managed_setting managed;
    enum special_setting specialize;
    unsigned threads;
    unsigned serialize_kernels, serialize_copies; /* from ROCm's variables */
    unsigned hidden_mebibytes;                    /* HIP_HIDDEN_FREE_MEM */
    const char *cache; /* with the default applied; NULL if there is no home folder either */
    unsigned cache_mebibytes;
    unsigned compile_seconds;
    const char *check;   /* the pipe for the findings of `anyhip check`, or NULL */
    const char *profile; /* the file for the records of `anyhip profile`, or NULL */
    bool debugging;      /* under `anyhip debug` */
    bool wide_warps;
    enum log_level log_level;
    bool log_compile;
    bool invalid; /* a wrong value has been reported, and its field left at zero */
};

/* Reads the environment on the first call. Thread-safe. */
const struct settings *settings(void);

/* Those that hipcc reads too. */
struct build_settings {
    struct architecture native; /* the GPU that the machine seems to have, default applied */
    bool names_architecture;    /* ANYHIP_ARCH is set */
    bool strict;
    bool invalid;
};
const struct build_settings *build_settings(void);

#endif
