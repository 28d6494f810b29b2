/* cusolverSp.h on hipSOLVER. It includes cuSPARSE, which the dense solvers need not link. */
#ifndef HIPIFY_HIPSOLVER_HIPSOLVER_SPARSE_H
#define HIPIFY_HIPSOLVER_HIPSOLVER_SPARSE_H

#include <hipify/begin.h>

#include <hipify/hipsolver/hipsolver.h>
#include <hipify/hipsparse/hipsparse.h>

#include <hipify/end.h>

#endif
