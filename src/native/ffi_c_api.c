/* The FFI on IREE's C API, for those who have built IREE's runtime. */
#include <stdio.h>
#include <stdlib.h>

#include "iree/base/tooling/flags.h"
#include "iree/hal/drivers/local_task/registration/driver_module.h"
#include "iree/runtime/api.h"
#ifdef TRAINER_WITH_GPU
#include "iree/hal/drivers/cuda/registration/driver_module.h"
#endif

#include "error.h"
#include "ffi.h"

struct FfiCall {
    iree_runtime_call_t call;
    FfiCall* next;
};

struct Ffi {
    iree_hal_driver_registry_t* registry;
    iree_hal_driver_t* driver;
    iree_hal_device_t* device;
    iree_runtime_instance_t* instance;
    iree_runtime_session_t* session;
    iree_string_builder_t description;
    FfiCall* calls;
};

const char ffi_implementation[] = "c-api";

/* Consumes the status. */
static bool succeeded(iree_status_t status) {
    if (iree_status_is_ok(status)) return true;
    iree_allocator_t allocator = iree_allocator_system();
    char* text = NULL;
    iree_host_size_t length = 0;
    if (iree_status_to_string(status, &allocator, &text, &length)) {
        fail("%.*s", (int)length, text);
        iree_allocator_free(allocator, text);
    } else {
        fail("%s", iree_status_code_string(iree_status_code(status)));
    }
    iree_status_free(status);
    return false;
}

static iree_status_t create_driver(Ffi* ffi, int gpu, bool graphs) {
    iree_allocator_t allocator = iree_allocator_system();
    IREE_RETURN_IF_ERROR(iree_hal_driver_registry_allocate(allocator, &ffi->registry));
    if (gpu == FFI_CPU) {
        IREE_RETURN_IF_ERROR(iree_hal_local_task_driver_module_register(ffi->registry));
        return iree_hal_driver_registry_try_create(ffi->registry, iree_make_cstring_view("local-task"),
                                                   allocator, &ffi->driver);
    }
#ifdef TRAINER_WITH_GPU
    /* The parser writes to its arguments, so they cannot be string literals. */
    char use_graphs[] = "--cuda_use_streams=false", use_streams[] = "--cuda_use_streams=true";
    char* words[] = {"iree_trainer", graphs ? use_graphs : use_streams};
    char** command_line = words;
    int word_count = 2;
    IREE_RETURN_IF_ERROR(iree_flags_parse(IREE_FLAGS_PARSE_MODE_DEFAULT, &word_count, &command_line));
    IREE_RETURN_IF_ERROR(iree_hal_cuda_driver_module_register(ffi->registry));
    return iree_hal_driver_registry_try_create(ffi->registry, iree_make_cstring_view("cuda"), allocator,
                                               &ffi->driver);
#else
    (void)graphs;
    return iree_make_status(IREE_STATUS_UNAVAILABLE, "this build has no GPU driver");
#endif
}

static iree_status_t create_device(Ffi* ffi, iree_host_size_t index) {
    iree_allocator_t allocator = iree_allocator_system();
    iree_host_size_t count = 0;
    iree_hal_device_info_t* devices = NULL;
    IREE_RETURN_IF_ERROR(iree_hal_driver_query_available_devices(ffi->driver, allocator, &count, &devices));
    iree_hal_device_id_t id = index < count ? devices[index].device_id : IREE_HAL_DEVICE_ID_DEFAULT;
    iree_allocator_free(allocator, devices);
    if (index >= count) return iree_make_status(IREE_STATUS_NOT_FOUND, "IREE finds %zu devices", count);
    IREE_RETURN_IF_ERROR(iree_hal_driver_dump_device_info(ffi->driver, id, &ffi->description));
    return iree_hal_driver_create_device_by_id(ffi->driver, id, 0, NULL, allocator, &ffi->device);
}

static iree_status_t create_session(Ffi* ffi) {
    iree_runtime_instance_options_t instance_options;
    iree_runtime_instance_options_initialize(&instance_options);
    IREE_RETURN_IF_ERROR(
        iree_runtime_instance_create(&instance_options, iree_allocator_system(), &ffi->instance));
    iree_runtime_session_options_t session_options;
    iree_runtime_session_options_initialize(&session_options);
    return iree_runtime_session_create_with_device(ffi->instance, &session_options, ffi->device,
                                                   iree_allocator_system(), &ffi->session);
}

Ffi* ffi_open(int gpu, bool graphs) {
    Ffi* ffi = calloc(1, sizeof *ffi);
    if (!ffi) {
        fail("out of memory");
        return NULL;
    }
    iree_string_builder_initialize(iree_allocator_system(), &ffi->description);
    if (succeeded(create_driver(ffi, gpu, graphs)) &&
        succeeded(create_device(ffi, gpu == FFI_CPU ? 0 : gpu)) && succeeded(create_session(ffi))) {
        return ffi;
    }
    ffi_close(ffi);
    return NULL;
}

const char* ffi_describe(const Ffi* ffi) {
    return iree_string_builder_size(&ffi->description) ? iree_string_builder_buffer(&ffi->description) : "";
}

bool ffi_load(Ffi* ffi, const char* path) {
    return succeeded(iree_runtime_session_append_bytecode_module_from_file(ffi->session, path));
}

static iree_status_t find_function(Ffi* ffi, const char* name, iree_vm_function_t* function) {
    char qualified[128];
    snprintf(qualified, sizeof qualified, "module.%s", name);
    return iree_runtime_session_lookup_function(ffi->session, iree_make_cstring_view(qualified), function);
}

static iree_status_t push_argument(Ffi* ffi, iree_runtime_call_t* call, const FfiTensor* tensor) {
    iree_hal_buffer_params_t parameters = {
        .usage = IREE_HAL_BUFFER_USAGE_DEFAULT,
        .access = IREE_HAL_MEMORY_ACCESS_READ | IREE_HAL_MEMORY_ACCESS_WRITE,
        .type = IREE_HAL_MEMORY_TYPE_DEVICE_LOCAL,
    };
    iree_hal_external_buffer_t external = {
        .type = IREE_HAL_EXTERNAL_BUFFER_TYPE_DEVICE_ALLOCATION,
        .size = ffi_tensor_bytes(tensor),
        .handle.device_allocation.ptr = (uint64_t)(uintptr_t)tensor->data,
    };
    iree_hal_buffer_t* buffer = NULL;
    IREE_RETURN_IF_ERROR(iree_hal_allocator_import_buffer(iree_hal_device_allocator(ffi->device), parameters,
                                                          &external, iree_hal_buffer_release_callback_null(),
                                                          &buffer));
    iree_hal_dim_t shape[FFI_MAX_RANK];
    for (int axis = 0; axis < tensor->rank; axis++) shape[axis] = (iree_hal_dim_t)tensor->shape[axis];
    iree_hal_element_type_t type =
        tensor->type == FFI_F32 ? IREE_HAL_ELEMENT_TYPE_FLOAT_32 : IREE_HAL_ELEMENT_TYPE_INT_32;
    iree_hal_buffer_view_t* view = NULL;
    iree_status_t status =
        iree_hal_buffer_view_create(buffer, tensor->rank, shape, type, IREE_HAL_ENCODING_TYPE_DENSE_ROW_MAJOR,
                                    iree_allocator_system(), &view);
    if (iree_status_is_ok(status)) status = iree_runtime_call_inputs_push_back_buffer_view(call, view);
    iree_hal_buffer_view_release(view);
    iree_hal_buffer_release(buffer);
    return status;
}

FfiCall* ffi_bind(Ffi* ffi, const char* function, const FfiTensor* arguments, size_t count) {
    iree_vm_function_t found;
    if (!succeeded(find_function(ffi, function, &found))) return NULL;
    FfiCall* call = calloc(1, sizeof *call);
    if (!call) {
        fail("out of memory");
        return NULL;
    }
    if (!succeeded(iree_runtime_call_initialize(ffi->session, found, &call->call))) {
        free(call);
        return NULL;
    }
    call->next = ffi->calls;
    ffi->calls = call;
    for (size_t i = 0; i < count; i++) {
        if (!succeeded(push_argument(ffi, &call->call, &arguments[i]))) return NULL;
    }
    return call;
}

bool ffi_invoke(FfiCall* call) { return succeeded(iree_runtime_call_invoke(&call->call, 0)); }

bool ffi_read(Ffi* ffi, const char* function, const char* key, int64_t* value) {
    iree_vm_function_t found;
    if (!succeeded(find_function(ffi, function, &found))) return false;
    iree_string_view_t text = iree_vm_function_lookup_attr_by_name(&found, iree_make_cstring_view(key));
    *value = -1;
    return iree_string_view_is_empty(text) || iree_string_view_atoi_int64(text, value) ||
           fail("%s of %s is not a number", key, function);
}

void ffi_close(Ffi* ffi) {
    if (!ffi) return;
    while (ffi->calls) {
        FfiCall* call = ffi->calls;
        ffi->calls = call->next;
        iree_runtime_call_deinitialize(&call->call);
        free(call);
    }
    iree_runtime_session_release(ffi->session);
    iree_runtime_instance_release(ffi->instance);
    iree_hal_device_release(ffi->device);
    iree_hal_driver_release(ffi->driver);
    if (ffi->registry) iree_hal_driver_registry_free(ffi->registry);
    iree_string_builder_deinitialize(&ffi->description);
    free(ffi);
}
