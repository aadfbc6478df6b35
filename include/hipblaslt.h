/* The path that hipify-perl writes. */
#pragma once

#include <hipblaslt/hipblaslt.h>
