#include "contract/parts.h"

#include "base/file.h"

#include <stdio.h>
#include <unistd.h>

/* Where an installation that is no wheel keeps the wheels that it is given, each in a folder. */
#define WHEELS_FOLDER "lib/anyhip"

const struct part_facts *part_facts(enum part part) {
    static const struct part_facts parts[] = {
#define PART(name, title, purpose, apt, dnf, conda, pypi, ...)                                     \
    {title, purpose, apt, dnf, conda, pypi, {__VA_ARGS__}},
#include "contract/parts.def"
#undef PART
    };
    return &parts[part];
}

static bool find_in_wheels(const struct part_facts *facts, const char *folder, const char *file,
                           struct path *found) {
    /* CUDA 13's wheels share a folder. NCCL and each wheel of CUDA 12 have their own. */
    static const char *const packages[] = {"cu13",  "nccl",     "cuda_nvcc", "cublas",
                                           "cufft", "cusparse", "cusolver"};
    for (size_t i = 0; i < COUNT_OF(packages); i++) {
        if (path_find(found, "%s/../nvidia/%s/%s/%s", path_prefix(), packages[i], folder, file) ||
            path_find(found, "%s/" WHEELS_FOLDER "/%s/nvidia/%s/%s/%s", path_prefix(), facts->pypi,
                      packages[i], folder, file))
            return true;
    }
    return false;
}

bool part_find_near(enum part part, const char *folder, struct path *found) {
    const struct part_facts *facts = part_facts(part);
    for (const char *const *file = facts->files; *file; file++) {
        if (path_find(found, "%s/%s/%s", path_prefix(), folder, *file) ||
            path_find(found, "%s/%s/%s", path_toolchain(), folder, *file) ||
            (facts->pypi && find_in_wheels(facts, folder, *file, found)))
            return true;
    }
    return false;
}

bool part_find_llvm(struct path *found) {
    /* A bundle links no programs, and has only what hipRTC needs. */
    const bool links = path_find(found, "%s/bin/hipcc", path_prefix());
    return (!links || path_find(found, "%s/bin/ld.lld", path_toolchain())) &&
           path_find(found, "%s/bin/llvm-link", path_toolchain()) &&
           path_find(found, "%s/bin/clang++", path_toolchain());
}

bool part_find_cxx_headers(struct path *found) {
    glob_t matches;
    if (!path_match(path_toolchain(), "lib/gcc/*/*/include/c++", &matches) &&
        !path_match("/usr/include/c++", "*/cstdlib", &matches))
        return false;
    const bool fits = path_find(found, "%s", matches.gl_pathv[matches.gl_pathc - 1]);
    globfree(&matches);
    return fits;
}

bool part_find_linker(struct path *found) {
    return path_find(found, "%s/bin/ld", path_toolchain()) || path_find_program(found, "ld") ||
           path_find(found, "%s/bin/ld.lld", path_toolchain());
}

struct part_advice part_advice(enum part part) {
    const struct part_facts *facts = part_facts(part);
    const char *sudo = geteuid() == 0 ? "" : "sudo ";
    struct path marker;
    const bool is_wheel = path_find(&marker, "%s/__init__.py", path_prefix());
    const bool prefers_conda = facts->conda && path_prefix_is_conda();
    struct part_advice advice;
    char *text = advice.text;
    const size_t size = sizeof advice.text;
    if (facts->pypi && is_wheel)
        (void)snprintf(text, size, "run: pip install %s", facts->pypi);
    else if (facts->pypi && !prefers_conda)
        (void)snprintf(text, size, "run: pip install --target '%s/" WHEELS_FOLDER "/%s' %s",
                       path_prefix(), facts->pypi, facts->pypi);
    else if (facts->apt && !prefers_conda && file_exists("/usr/bin/apt"))
        (void)snprintf(text, size, "run: %sapt install %s", sudo, facts->apt);
    else if (facts->dnf && !prefers_conda && file_exists("/usr/bin/dnf"))
        (void)snprintf(text, size, "run: %sdnf install %s", sudo, facts->dnf);
    else if (facts->conda && (prefers_conda || facts->dnf))
        (void)snprintf(text, size, "run: conda install -c conda-forge %s", facts->conda);
    else
        (void)snprintf(text, size, "%s",
                       part == PART_DRIVER ? "install NVIDIA's driver"
                                           : "use anyhip's wheel or tarball, which include it");
    return advice;
}
