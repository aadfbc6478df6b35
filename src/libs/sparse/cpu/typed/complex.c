typedef float _Complex element;
#define TYPED_ROUTINES complex_routines
#include "libs/sparse/cpu/typed/all.h"
