// cuFFT's complex and real transforms: their signs, scaling and layouts.
// libraries: cufft
#include <cufft.h>

#include "show.cuh"

static void complex_round_trip() {
    DeviceVector<float> signal(scattered<float>(2 * 8, -9, 9));
    cufftComplex* data = (cufftComplex*)signal.data;
    cufftHandle plan;
    CHECK(cufftPlan1d(&plan, 8, CUFFT_C2C, 1));
    CHECK(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    show_within(1e-5, "forward, in place", signal.read());
    CHECK(cufftExecC2C(plan, data, data, CUFFT_INVERSE));
    show_within(1e-5, "and back, unscaled", signal.read());
    CHECK(cufftDestroy(plan));
}

static void interleaved_real_signals() {
    int length = 6, bins = 4;
    DeviceVector<double> signals(scattered<double>(2 * length, -9, 9)), spectra(2 * 2 * bins);
    cufftHandle plan;
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cufftPlanMany(&plan, 1, &length, &length, 2, 1, &bins, 1, bins, CUFFT_D2Z, 2));
    CHECK(cufftSetStream(plan, stream));
    CHECK(cufftExecD2Z(plan, signals.data, (cufftDoubleComplex*)spectra.data));
    show_within(1e-13, "two interleaved real signals", spectra.read());
    CHECK(cufftDestroy(plan));
    CHECK(cudaStreamDestroy(stream));
}

static void two_dimensions() {
    DeviceVector<float> image(scattered<float>(2 * 4 * 8, -9, 9)), spectrum(2 * 4 * 8);
    cufftHandle plan;
    CHECK(cufftPlan2d(&plan, 4, 8, CUFFT_C2C));
    CHECK(cufftExecC2C(plan, (cufftComplex*)image.data, (cufftComplex*)spectrum.data, CUFFT_FORWARD));
    show_within(1e-5, "four rows of eight", spectrum.read());
    CHECK(cufftDestroy(plan));
}

int main() {
    complex_round_trip();
    interleaved_real_signals();
    two_dimensions();
    return failed_calls;
}
