/* cuDNN's classic API on MIOpen. C and C++. What MIOpen cannot do returns CUDNN_STATUS_NOT_SUPPORTED. */
#ifndef HIPIFY_CUDNN_H
#define HIPIFY_CUDNN_H

#include <hipify/begin.h>

/* Projects test cuDNN's own guard to learn whether it was included. */
#define CUDNN_H_

#include <hipify/cudnn/activation.h>
#include <hipify/cudnn/algorithms.h>
#include <hipify/cudnn/batch_norm.h>
#include <hipify/cudnn/convolution.h>
#include <hipify/cudnn/lrn.h>
#include <hipify/cudnn/pooling.h>

#include <hipify/end.h>

#endif
