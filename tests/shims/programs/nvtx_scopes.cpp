#include <hipify/nvtx3/nvtx3.hpp>

struct io {
    static constexpr const char* name = "io";
};

int main() {
    NVTX3_FUNC_RANGE();
    nvtx3::scoped_range_in<io> reading{"read", nvtx3::rgb{1, 2, 3}, nvtx3::payload{4}};
    nvtx3::unique_range first{std::string("epoch")};
    nvtx3::unique_range moved = std::move(first);
    nvtx3::mark("half way");
}
