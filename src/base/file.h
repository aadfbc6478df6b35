/* Whole files and folders. A function that returns false or NULL leaves the reason in errno,
 * which is ENOMEM if memory ran out. Only reading and folder_create_temporary need memory. */
#ifndef ANYHIP_BASE_FILE_H
#define ANYHIP_BASE_FILE_H

#include "base/text.h"

#include <stdint.h>
#include <sys/types.h>

/* Appends the file to `contents`. A failure appends nothing. */
bool file_read(const char *path, struct text *contents);
/* Appends what is left to read from an open file. */
bool file_read_descriptor(int descriptor, struct text *contents);
bool file_write_descriptor(int descriptor, const void *data, size_t size);

/* Readers see the old file or the whole new one, and a failure leaves nothing behind. The umask
 * applies to `mode`. Where `path` is a device or a pipe, it is written to instead of replaced. */
bool file_write(const char *path, const void *data, size_t size, mode_t mode);

/* An empty file in memory, closed on exec. Its descriptor is never that of a standard stream, even
 * where the program has closed its standard streams. -1 on failure. */
int file_in_memory(const char *name);

/* Whether the process may make a file of this size, even in memory. Trying raises SIGXFSZ. */
bool file_size_allowed(uint64_t size);

bool file_exists(const char *path);

/* Creates the folder and its missing parents. */
bool folder_create(const char *path, mode_t mode);
/* A new private folder in `parent`, or if that is NULL in $TMPDIR or /tmp. The path is absolute,
 * for programs that change their working folder, and the caller frees it. */
char *folder_create_temporary(const char *parent);
/* Removes the folder and everything in it, following no link. */
bool folder_remove(const char *path);

#endif
