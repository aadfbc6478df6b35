/* A GPU's driver loads code only while the GPU is idle, and takes milliseconds. So the kernels that
 * earlier runs of a small program launched are loaded as it sets up, not in the midst of its work.
 */
#ifndef ANYHIP_RUNTIME_MODULE_PRELOAD_H
#define ANYHIP_RUNTIME_MODULE_PRELOAD_H

/* For the current device. Only the process's first call does anything. */
void preload_kernels(void);

#endif
