#include <hipify/nvtx3/nvToolsExt.h>
#include <pthread.h>
#include <stdio.h>

int main(void) {
    nvtxDomainHandle_t domain = nvtxDomainCreateA("io");
    nvtxEventAttributes_t event = {0};
    int depth;
    event.version = NVTX_VERSION;
    event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
    event.message.registered = nvtxDomainRegisterStringA(domain, "read");

    nvtxNameOsThreadA((uint32_t)pthread_self(), "main");
    nvtxNameOsThreadA((uint32_t)pthread_self() + 1, "another");
    nvtxRangePush("step");
    depth = nvtxDomainRangePushEx(domain, &event);
    nvtxMarkW(L"caf\xe9 \x2713");
    nvtxDomainRangePop(domain);
    nvtxRangePop();
    nvtxRangeEnd(nvtxRangeStartA("epoch"));
    printf("depth %d\n", depth);
    return 0;
}
