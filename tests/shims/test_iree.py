"""Translated code registers IREE's HIP driver. A stand-in for the driver's header says when it is called."""

import subprocess

from hipify_py import translate_source
from hipify_py.catalogue.shimset import shim_root

STAND_IN = """
#include <stdio.h>
static int iree_hal_hip_driver_module_register(void *registry) {
    return puts("registered hip"), registry != 0;
}
"""
PROGRAM = b"""
#include "iree/hal/drivers/cuda/registration/driver_module.h"
#define REGISTER(driver) iree_hal_##driver##_driver_module_register(0)
int main(void) { return iree_hal_cuda_driver_module_register(0) + REGISTER(cuda); }
"""


def test_direct_and_pasted_calls_register_the_hip_driver(tmp_path):
    header = tmp_path / "iree/hal/drivers/hip/registration/driver_module.h"
    header.parent.mkdir(parents=True)
    header.write_text(STAND_IN)
    command = ["gcc", "-Werror", f"-I{tmp_path}", f"-I{shim_root()}", "-xc", "-", "-o", tmp_path / "program"]
    subprocess.run(command, input=translate_source(PROGRAM, "ffi.c").output, check=True)
    assert subprocess.check_output([tmp_path / "program"], text=True) == "registered hip\n" * 2
