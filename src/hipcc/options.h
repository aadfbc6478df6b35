/* Reads hipcc's command line. */
#ifndef ANYHIP_HIPCC_OPTIONS_H
#define ANYHIP_HIPCC_OPTIONS_H

#include "hipcc/command_line.h"

/* Reports what is wrong and returns false. Either way, the caller frees the options. */
bool options_parse(struct options *options, int argc, char **argv);
void options_free(struct options *options);

bool word_is_hip_source(const struct command_word *word);

/* Whether the extension is that of a source in HIP, C++ or C. */
bool is_named_like_source(const char *path);

#endif
