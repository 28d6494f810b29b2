#include "cells.h"
__global__ void fill(int* out) {
  __shared__ Line top, rest[2];
  __shared__ Plain plain;
  top.cells[0].n = rest[1].cells[0].n = plain.n = 2;
  *out = sizeof rest;
}
