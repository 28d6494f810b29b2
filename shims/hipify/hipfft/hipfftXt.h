/* cufftXt.h on hipFFT. */
#ifndef HIPIFY_HIPFFT_HIPFFTXT_H
#define HIPIFY_HIPFFT_HIPFFTXT_H

#include <hipify/begin.h>

#include <hipify/hipfft/hipfft.h>

#include <hipfft/hipfftXt.h>

#include <hipify/end.h>

#endif
