/* What hipcc and hipconfig say that anyhip is. */
#ifndef ANYHIP_HIPCC_IDENTITY_H
#define ANYHIP_HIPCC_IDENTITY_H

#include <hip/hip_version.h>

#define DIGITS_OF_(number) #number
#define DIGITS_OF(number) DIGITS_OF_(number)
#define HIP_VERSION_TEXT                                                                           \
    DIGITS_OF(HIP_VERSION_MAJOR)                                                                   \
    "." DIGITS_OF(HIP_VERSION_MINOR) "." DIGITS_OF(HIP_VERSION_PATCH) "-0"

#endif
