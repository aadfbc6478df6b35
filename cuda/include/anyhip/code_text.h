/* What stands for PTX: a code object as text, since programs handle PTX as a string. A line that
 * names the format is followed by two letters from a to p for each byte, the low half first. */
#ifndef ANYHIP_CUDA_CODE_TEXT_H
#define ANYHIP_CUDA_CODE_TEXT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define __ANYHIP_CODE_TITLE "// anyhip code object\n"
enum { __anyhip_code_title_length = sizeof __ANYHIP_CODE_TITLE - 1 };

/* With the terminating zero. */
static inline size_t __anyhip_code_text_size(size_t bytes) {
    return __anyhip_code_title_length + 2 * bytes + 1;
}

/* The code lies at the start of the buffer, and becomes text there. */
static inline void __anyhip_code_to_text(char *buffer, size_t bytes) {
    char *letters = buffer + __anyhip_code_title_length;
    letters[2 * bytes] = '\0';
    while (bytes-- > 0) {
        const unsigned char byte = (unsigned char)buffer[bytes];
        letters[2 * bytes] = (char)('a' + (byte & 15));
        letters[2 * bytes + 1] = (char)('a' + (byte >> 4));
    }
    memcpy(buffer, __ANYHIP_CODE_TITLE, __anyhip_code_title_length);
}

/* The code, for the caller to free. NULL if this is no such text, or memory ran out. */
static inline void *__anyhip_code_from_text(const char *text, size_t *bytes) {
    if (strncmp(text, __ANYHIP_CODE_TITLE, __anyhip_code_title_length) != 0) return NULL;
    const char *letters = text + __anyhip_code_title_length;
    const size_t count = strspn(letters, "abcdefghijklmnop") / 2;
    unsigned char *code = (unsigned char *)malloc(count);
    for (size_t i = 0; code && i < count; i++)
        code[i] = (unsigned char)((letters[2 * i] - 'a') | (letters[2 * i + 1] - 'a') << 4);
    if (code) *bytes = count;
    return code;
}

/* The file, for the caller to free, if it holds such text; else NULL. */
static inline char *__anyhip_read_code_text(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    const long size = fgetc(file) == '/' && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    char *text =
        size > 0 && fseek(file, 0, SEEK_SET) == 0 ? (char *)malloc((size_t)size + 1) : NULL;
    if (text) text[fread(text, 1, (size_t)size, file)] = '\0';
    fclose(file);
    return text;
}

#endif
