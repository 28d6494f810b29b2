// primitives FILE: sorts and scans the file's integers with rocPRIM, and appends both results to it.
#include <fstream>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_scan.hpp>

template <class Algorithm>
void run(Algorithm algorithm) {
    void* scratch = nullptr;
    size_t bytes = 0;
    if (algorithm(scratch, bytes) || hipMalloc(&scratch, bytes) || algorithm(scratch, bytes)) std::abort();
}

int main(int, char** arguments) {
    std::fstream file(arguments[1], std::ios::in | std::ios::out | std::ios::binary | std::ios::ate);
    const size_t bytes = file.tellg(), count = bytes / sizeof(int);
    int *in, *sorted, *sums;
    for (int** buffer : {&in, &sorted, &sums}) {
        if (hipHostMalloc(buffer, bytes)) return 1;
    }
    file.seekg(0).read(reinterpret_cast<char*>(in), bytes);
    run([&](void* scratch, size_t& size) {
        return rocprim::radix_sort_keys(scratch, size, in, sorted, count);
    });
    run([&](void* scratch, size_t& size) { return rocprim::inclusive_scan(scratch, size, in, sums, count); });
    if (hipDeviceSynchronize()) return 1;
    file.seekp(bytes)
        .write(reinterpret_cast<char*>(sorted), bytes)
        .write(reinterpret_cast<char*>(sums), bytes);
}
