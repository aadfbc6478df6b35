/* Programs count on getting these with NVIDIA's execution policies, vectors and sorts. */
#pragma once

#ifdef __ANYHIP_CUDA__
#include <thrust/copy.h>
#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/transform.h>
#endif
