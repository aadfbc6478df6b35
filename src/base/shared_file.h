/* Files in memory that other processes of the same user can open, through /proc. Such a file has no
 * name in any folder, so it is gone when its last user ends, however that user ends.
 *
 * `purpose` is a short word that the opener must name too, so that a stale or made-up place never
 * opens some other file. A function that returns -1 leaves the reason in errno. */
#ifndef ANYHIP_BASE_SHARED_FILE_H
#define ANYHIP_BASE_SHARED_FILE_H

#include <stdbool.h>
#include <stdint.h>

/* Valid for as long as the process keeps the descriptor open. */
struct shared_file_place {
    int32_t process, descriptor;
    uint64_t token; /* random, and the same for every descriptor of the file */
};

/* A file of zeros that nobody can shrink, and so no mapping of it can lose its pages. */
int shared_file_create(const char *purpose, uint64_t bytes);

/* False unless the descriptor is that of a shared file with this purpose. */
bool shared_file_locate(int descriptor, const char *purpose, struct shared_file_place *place);

int shared_file_open(struct shared_file_place place, const char *purpose);

/* Unlike dup's, the new descriptor has locks of its own. */
int shared_file_reopen(int descriptor);

#endif
