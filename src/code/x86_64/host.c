#include "code/host.h"

#include "base/diagnostic.h"
#include "contract/settings.h"

#include <cpuid.h>
#include <pthread.h>

static const char *chosen_isa; /* written once, under `pthread_once` */

static void choose_isa(void) {
    static const char *const names[] = {[ISA_SETTING_AVX512] = "avx512",
                                        [ISA_SETTING_AVX2] = "avx2",
                                        [ISA_SETTING_BASELINE] = "baseline"};
    __builtin_cpu_init();
    enum isa_setting best = ISA_SETTING_BASELINE;
    if (__builtin_cpu_supports("x86-64-v3")) best = ISA_SETTING_AVX2;
    if (__builtin_cpu_supports("x86-64-v4")) best = ISA_SETTING_AVX512;
    enum isa_setting wanted = settings()->isa;
    if (wanted != ISA_SETTING_BEST && wanted < best)
        report_warning("ANYHIP_ISA is %s, which this processor lacks; using %s", names[wanted],
                       names[best]);
    chosen_isa = names[wanted > best ? wanted : best];
}

const char *host_isa(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_isa);
    return chosen_isa;
}

struct hash host_add_model(struct hash hash) {
    unsigned vendor[4];
    unsigned model[4];
    __cpuid(0, vendor[0], vendor[1], vendor[2], vendor[3]);
    __cpuid(1, model[0], model[1], model[2], model[3]);
    return hash_add(hash_add(hash, vendor, sizeof vendor), model, sizeof model[0]);
}
