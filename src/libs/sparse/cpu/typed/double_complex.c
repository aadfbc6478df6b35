typedef double _Complex element;
#define TYPED_ROUTINES double_complex_routines
#include "libs/sparse/cpu/typed/all.h"
