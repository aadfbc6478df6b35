typedef double element;
#define TYPED_ROUTINES double_routines
#include "libs/sparse/cpu/typed/all.h"
