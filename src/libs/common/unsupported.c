#include "libs/common/unsupported.h"

#include "base/diagnostic.h"

void report_unsupported(atomic_bool *reported, const char *what) {
    if (!atomic_exchange(reported, true)) report_error("%s is not supported", what);
}
