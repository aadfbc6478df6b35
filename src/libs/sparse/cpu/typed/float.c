typedef float element;
#define TYPED_ROUTINES float_routines
#include "libs/sparse/cpu/typed/all.h"
