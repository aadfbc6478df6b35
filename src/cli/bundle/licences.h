#ifndef ANYHIP_CLI_BUNDLE_LICENCES_H
#define ANYHIP_CLI_BUNDLE_LICENCES_H

#include "cli/bundle/copier.h"

/* Adds anyhip's licences, those that Debian has for the foreign files, and a list of these files.
 */
bool licences_add(struct copier *copier);

#endif
