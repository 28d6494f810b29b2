// Copies and fills of linear, pitched and three-dimensional memory.
#include "show.cuh"

using Byte = unsigned char;

__global__ void add_row_number(Byte* rows, size_t pitch) {
    rows[blockIdx.x * pitch + threadIdx.x] += 100 * blockIdx.x;
}

static void linear() {
    DeviceVector<Byte> bytes(counting<Byte>(12));
    CHECK(cudaMemset(bytes.data + 1, 0x1ff, 3));  // Only the low byte counts.
    CHECK(cudaMemcpy(bytes.data + 9, bytes.data + 3, 3, cudaMemcpyDefault));
    CHECK(cudaMemcpyPeer(bytes.data + 7, 0, bytes.data, 0, 2));
    CHECK(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice));
    show("unaligned fills and copies", bytes.read());
    std::vector<Byte> from = {4, 5}, to(2);
    CHECK(cudaMemcpy(to.data(), from.data(), 2, cudaMemcpyHostToHost));
    show("host to host", to);
}

static void pitched() {
    const size_t width = 5, height = 3;
    std::vector<Byte> host = counting<Byte>(width * height);
    Byte* rows;
    size_t pitch;
    CHECK(cudaMallocPitch(&rows, &pitch, width, height));
    CHECK(cudaMemcpy2D(rows, pitch, host.data(), width, width, height, cudaMemcpyHostToDevice));
    add_row_number<<<height, width>>>(rows, pitch);
    CHECK(cudaMemset2DAsync(rows + pitch + 1, pitch, 77, 2, 2));
    CHECK(cudaMemcpy2DAsync(rows + 4, pitch, rows, pitch, 1, height, cudaMemcpyDeviceToDevice));
    CHECK(cudaMemcpy2D(host.data(), width, rows, pitch, width, height, cudaMemcpyDeviceToHost));
    show("pitched", pitch >= width, host);
    show("rows wider than the pitch",
         cudaMemcpy2D(host.data(), 2, rows, pitch, width, height, cudaMemcpyDeviceToHost));
    cudaGetLastError();
    CHECK(cudaFree(rows));
}

static void volumes() {
    const cudaExtent whole = make_cudaExtent(4, 3, 2);
    std::vector<Byte> host = counting<Byte>(4 * 3 * 2);
    const cudaPitchedPtr on_host = make_cudaPitchedPtr(host.data(), 4, 4, 3);
    cudaPitchedPtr first, second;
    CHECK(cudaMalloc3D(&first, whole));
    CHECK(cudaMalloc3D(&second, whole));
    CHECK(cudaMemset3D(first, 99, whole));

    cudaMemcpy3DParms corner = {};
    corner.srcPtr = on_host, corner.srcPos = make_cudaPos(1, 1, 0);
    corner.dstPtr = first, corner.dstPos = make_cudaPos(2, 0, 0);
    corner.extent = make_cudaExtent(2, 2, 2);
    corner.kind = cudaMemcpyHostToDevice;
    CHECK(cudaMemcpy3DAsync(&corner));

    cudaMemcpy3DPeerParms across = {};
    across.srcPtr = first, across.dstPtr = second, across.extent = whole;
    CHECK(cudaMemcpy3DPeer(&across));

    cudaMemcpy3DParms back = {};
    back.srcPtr = second, back.dstPtr = on_host, back.extent = whole, back.kind = cudaMemcpyDefault;
    CHECK(cudaMemcpy3D(&back));
    show("a corner of a volume", host);
    CHECK(cudaFree(first.ptr));
    CHECK(cudaFree(second.ptr));
}

int main() {
    linear();
    pitched();
    volumes();
    return failed_calls;
}
