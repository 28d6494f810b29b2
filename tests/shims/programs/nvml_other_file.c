/* A second user of the shim, and with FAKE_HIP a HIP that shows the PCI addresses in $FAKE_HIP_DEVICES. */
#include <hipify/nvml.h>

nvmlReturn_t start_in_another_file(void) { return nvmlInit(); }

#ifdef FAKE_HIP
enum { ADDRESS_LENGTH = sizeof "0000:00:00.0" - 1 };

int hipGetDeviceCount(int* count) {
    *count = (int)(strlen(getenv("FAKE_HIP_DEVICES")) + 1) / (ADDRESS_LENGTH + 1);
    return *count ? 0 : 100;
}

int hipDeviceGetPCIBusId(char* address, int size, int index) {
    const char* listed = getenv("FAKE_HIP_DEVICES") + index * (ADDRESS_LENGTH + 1);
    snprintf(address, (size_t)size, "%.*s", ADDRESS_LENGTH, listed);
    return 0;
}

int hipDeviceGetName(char* name, int size, int index) {
    snprintf(name, (size_t)size, "HIP device %d", index);
    return 0;
}
#endif
