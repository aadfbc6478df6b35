/* HIP's host API, for any C or C++ compiler. Link with -lamdhip64. */
#ifndef ANYHIP_HIP_RUNTIME_API_H
#define ANYHIP_HIP_RUNTIME_API_H

#include "api/batch.h"
#include "api/copy.h"
#include "api/device.h"
#include "api/error.h"
#include "api/execution_context.h"
#include "api/graph.h"
#include "api/graph_unsupported.h"
#include "api/launch.h"
#include "api/library.h"
#include "api/memory.h"
#include "api/memory_pool.h"
#include "api/module.h"
#include "api/overloads.h"
#include "api/sharing.h"
#include "api/stream.h"
#include "api/texture_reference.h"
#include "api/texture_reference_driver.h"
#include "api/virtual_memory.h"
#include "hip_common.h"
#include "hip_vector_types.h"

#ifndef __ANYHIP_STRICT
#include "api/module_ext.h" /* ROCm has these only in hip_ext.h */
#endif

#endif
