/* A compiled program as an entry of the kernel cache: the image, with a note that holds the log and
 * then each name expression's symbol, all ended by zeros. */
#ifndef ANYHIP_LIBS_RTC_ENTRY_H
#define ANYHIP_LIBS_RTC_ENTRY_H

#include "code/cache.h"
#include "libs/rtc/program.h"

/* Fills in the program's image, log and symbols. */
bool entry_find(const struct cache *cache, struct hash key, hiprtcProgram program);
void entry_store(const struct cache *cache, struct hash key, hiprtcProgram program);

#endif
