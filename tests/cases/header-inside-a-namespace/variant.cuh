#include "shift.cuh"
