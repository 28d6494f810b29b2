#pragma once

constexpr int kBins = 256;

// Adds to counts[b] the number of bytes that equal b. Both arrays are on the device.
void count_bytes(const unsigned char* bytes, int size, unsigned* counts);
