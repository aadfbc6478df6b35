#include "code/host.h"

#include "base/diagnostic.h"
#include "contract/host_processor.h"
#include "contract/settings.h"

#include <pthread.h>

static const char *chosen_isa; /* written once, under `pthread_once` */

static void choose_isa(void) {
    const unsigned wanted = settings()->isa ? settings()->isa - 1 : 0;
    unsigned level = wanted;
    while (!(chosen_isa = host_offers(level))) level++;
    if (settings()->isa && level != wanted)
        report_warning("ANYHIP_ISA is %s, which this processor lacks; using %s",
                       host_processor.isas[wanted], host_processor.isas[level]);
}

const char *host_isa(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_isa);
    return chosen_isa;
}
