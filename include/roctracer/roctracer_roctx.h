/* Many programs reach ROCTX through this header. */
#pragma once

#include "roctx.h"
