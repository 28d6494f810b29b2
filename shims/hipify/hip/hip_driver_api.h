/* cuda.h on HIP, which has one API for both the runtime and the driver. Valid C. */
#ifndef HIPIFY_HIP_HIP_DRIVER_API_H
#define HIPIFY_HIP_HIP_DRIVER_API_H

#include <hipify/begin.h>

#include <hipify/driver/calls.h>
#include <hipify/driver/graph_nodes.h>
#include <hipify/driver/modules.h>
#include <hipify/driver/staged_launch.h>
#include <hipify/driver/types.h>

#include <hipify/generated/driver.h>

#include <hipify/end.h>

#endif
