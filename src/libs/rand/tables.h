/* The constant tables of the Sobol generators and of MT19937. */
#ifndef ANYHIP_LIBS_RAND_TABLES_H
#define ANYHIP_LIBS_RAND_TABLES_H

#include <stdbool.h>
#include <stddef.h>

enum { SOBOL_DIMENSIONS = 20000 };

/* A build may lack them, and must then not call the functions below. */
bool rand_has_tables(void);

/* A dimension has as many words as a word has bits. Null without memory. */
const void *sobol_vectors(unsigned word_bytes, bool scrambled);

const void *mt19937_jumps(size_t *bytes);

#endif
