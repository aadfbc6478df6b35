/* The markers of a profiler that AMD has retired. As on ROCm, they do nothing. */
#pragma once

#define HIP_SCOPED_MARKER(name, group)
#define HIP_BEGIN_MARKER(name, group)
#define HIP_END_MARKER()
