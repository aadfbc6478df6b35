/* Specialisation at launch: a kernel that is launched again and again gets a version for the facts
 * that those launches have in common. It is compiled in the background, and gives the same bits. */
#ifndef ANYHIP_RUNTIME_MODULE_SPECIAL_H
#define ANYHIP_RUNTIME_MODULE_SPECIAL_H

#include "runtime/module/function.h"

/* Puts a special version in place of the launch's kernel, if one is ready whose facts hold. */
void special_choose(struct function *function, struct device *device,
                    struct launch_command *launch);

/* Loads the version that an earlier run has left in the cache, ahead of any launch. */
void special_recall(struct function *function, struct device *device);

#endif
