/* Undocumented helpers of CUDA's half, bfloat16 and fp8 headers, which projects call. */
#ifndef HIPIFY_DEVICE_FLOAT16_HELPERS_H
#define HIPIFY_DEVICE_FLOAT16_HELPERS_H

#include <hipify/device/narrow_float.h>

HIPIFY_HOST_DEVICE_FUNCTION float hipify_internal_half2float(unsigned short bits) {
    return hipify::device::Half{bits}.value();
}
HIPIFY_HOST_DEVICE_FUNCTION float hipify_internal_bfloat162float(unsigned short bits) {
    return hipify::device::BFloat16{bits}.value();
}
HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_internal_float_as_uint(float value) {
    return hipify::device::bits_of(value);
}
HIPIFY_HOST_DEVICE_FUNCTION float hipify_internal_uint_as_float(unsigned bits) {
    return hipify::device::reinterpret<float>(bits);
}
HIPIFY_HOST_DEVICE_FUNCTION unsigned hipify_internal_pack_u16x2_to_u32(unsigned short low,
                                                                       unsigned short high) {
    return low | unsigned(high) << 16;
}
HIPIFY_HOST_DEVICE_FUNCTION unsigned short hipify_internal_pack_u8x2_to_u16(unsigned char low,
                                                                            unsigned char high) {
    return (unsigned short)(low | high << 8);
}

#endif
