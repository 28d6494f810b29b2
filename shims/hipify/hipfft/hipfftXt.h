/* cufftXt.h on hipFFT. */
#ifndef HIPIFY_HIPFFT_HIPFFTXT_H
#define HIPIFY_HIPFFT_HIPFFTXT_H

#include <hipify/hipfft/hipfft.h>

#include <hipfft/hipfftXt.h>

#endif
