#include "runtime/core/log_level.h"

atomic_int log_level_of_program = -1;
