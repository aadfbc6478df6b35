/* Finds the facts of a launch. */
#ifndef ANYHIP_RUNTIME_MODULE_LAUNCH_FACTS_H
#define ANYHIP_RUNTIME_MODULE_LAUNCH_FACTS_H

#include "contract/manifest.h"
#include "hal/backend.h"

void launch_facts_find(const struct manifest_kernel *kernel, const struct launch_command *launch,
                       struct launch_facts *facts);

#endif
