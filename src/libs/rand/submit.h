/* Gives a job its memory and tables, and hands it to a device or to the host. */
#ifndef ANYHIP_LIBS_RAND_SUBMIT_H
#define ANYHIP_LIBS_RAND_SUBMIT_H

#include "libs/rand/generator.h"

/* A job without outputs only prepares the generator. */
hipError_t rand_submit(rocrand_generator generator, struct rand_job *job);

#endif
