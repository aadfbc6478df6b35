/* The types of the host API, for programs that ask for them by this name. */
#pragma once

#include "hip_runtime_api.h"
