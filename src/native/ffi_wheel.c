/* The FFI on the iree-base-runtime wheel, which has a Python API and no C one.
 *
 * iree_trainer/wheel_runtime.py does the set-up. A bound call is a callable that goes straight to the wheel's
 * own C++, so a step runs no Python code. The loop holds no GIL, so each function here takes it. */
#include <Python.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "ffi.h"

struct Ffi {
    PyObject* runtime;
    PyObject* description; /* bytes */
    PyObject* calls;       /* a list, which owns each FfiCall */
    int gpu;
    int dlpack_device_type;
};

/* DLPack's DLManagedTensor, the form in which the wheel takes foreign memory, followed by its shape. */
typedef struct DlpackTensor {
    void* data;
    int32_t device_type;
    int32_t device_index;
    int32_t rank;
    uint8_t type_code;
    uint8_t bits;
    uint16_t lanes;
    int64_t* shape;
    int64_t* strides;
    uint64_t byte_offset;
    void* manager;
    void (*deleter)(struct DlpackTensor*);
    int64_t shape_storage[FFI_MAX_RANK];
} DlpackTensor;

enum { DLPACK_INT = 0, DLPACK_FLOAT = 2 };

const char ffi_implementation[] = "wheel";

/* Releases the GIL, and turns a pending exception into this thread's error. */
static bool leave_python(PyGILState_STATE gil) {
    bool ok = !PyErr_Occurred();
    if (!ok) {
        PyObject *type, *value, *traceback;
        PyErr_Fetch(&type, &value, &traceback);
        PyErr_NormalizeException(&type, &value, &traceback);
        PyObject* text = PyObject_Str(value);
        const char* message = text ? PyUnicode_AsUTF8AndSize(text, NULL) : NULL;
        fail("%s", message && *message ? message : "IREE's runtime failed");
        PyErr_Clear();
        /* Ctrl-C is not an error of IREE's, so have it raised again. */
        if (PyErr_GivenExceptionMatches(type, PyExc_KeyboardInterrupt)) PyErr_SetInterrupt();
        Py_XDECREF(text);
        Py_XDECREF(type);
        Py_XDECREF(value);
        Py_XDECREF(traceback);
    }
    PyGILState_Release(gil);
    return ok;
}

static void start_runtime(Ffi* ffi, bool graphs) {
    PyObject* module = PyImport_ImportModule("iree_trainer.wheel_runtime");
    if (!module) return;
    ffi->runtime = PyObject_CallMethod(module, "WheelRuntime", "ii", ffi->gpu, graphs);
    Py_DECREF(module);
    if (!ffi->runtime || !(ffi->calls = PyList_New(0))) return;
    if (!(ffi->description = PyObject_GetAttrString(ffi->runtime, "description"))) return;
    PyObject* device_type = PyObject_GetAttrString(ffi->runtime, "dlpack_device_type");
    if (device_type) ffi->dlpack_device_type = (int)PyLong_AsLong(device_type);
    Py_XDECREF(device_type);
}

Ffi* ffi_open(int gpu, bool graphs) {
    Ffi* ffi = calloc(1, sizeof *ffi);
    if (!ffi) {
        fail("out of memory");
        return NULL;
    }
    ffi->gpu = gpu;
    PyGILState_STATE gil = PyGILState_Ensure();
    start_runtime(ffi, graphs);
    if (leave_python(gil)) return ffi;
    ffi_close(ffi);
    return NULL;
}

const char* ffi_describe(const Ffi* ffi) {
    PyGILState_STATE gil = PyGILState_Ensure();
    const char* description = PyBytes_AsString(ffi->description);
    return leave_python(gil) ? description : "";
}

bool ffi_load(Ffi* ffi, const char* path) {
    PyGILState_STATE gil = PyGILState_Ensure();
    Py_XDECREF(PyObject_CallMethod(ffi->runtime, "load", "y", path));
    return leave_python(gil);
}

static void delete_tensor(DlpackTensor* tensor) { free(tensor); }

/* The wheel renames a capsule when it takes the tensor over. */
static void delete_unused_capsule(PyObject* capsule) {
    if (PyCapsule_IsValid(capsule, "dltensor")) free(PyCapsule_GetPointer(capsule, "dltensor"));
}

static PyObject* make_capsule(const Ffi* ffi, const FfiTensor* tensor) {
    DlpackTensor* exported = malloc(sizeof *exported);
    if (!exported) return PyErr_NoMemory();
    *exported = (DlpackTensor){
        .data = tensor->data,
        .device_type = ffi->dlpack_device_type,
        .device_index = ffi->gpu == FFI_CPU ? 0 : ffi->gpu,
        .rank = tensor->rank,
        .type_code = tensor->type == FFI_F32 ? DLPACK_FLOAT : DLPACK_INT,
        .bits = 32,
        .lanes = 1,
        .shape = exported->shape_storage,
        .deleter = delete_tensor,
    };
    memcpy(exported->shape_storage, tensor->shape, sizeof tensor->shape);
    PyObject* capsule = PyCapsule_New(exported, "dltensor", delete_unused_capsule);
    if (!capsule) free(exported);
    return capsule;
}

static PyObject* make_capsules(const Ffi* ffi, const FfiTensor* tensors, size_t count) {
    PyObject* capsules = PyList_New((Py_ssize_t)count);
    for (size_t i = 0; capsules && i < count; i++) {
        PyObject* capsule = make_capsule(ffi, &tensors[i]);
        if (!capsule || PyList_SetItem(capsules, (Py_ssize_t)i, capsule) < 0) Py_CLEAR(capsules);
    }
    return capsules;
}

FfiCall* ffi_bind(Ffi* ffi, const char* function, const FfiTensor* arguments, size_t count) {
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject* capsules = make_capsules(ffi, arguments, count);
    PyObject* call = capsules ? PyObject_CallMethod(ffi->runtime, "bind", "sO", function, capsules) : NULL;
    if (call) PyList_Append(ffi->calls, call);
    Py_XDECREF(call);
    Py_XDECREF(capsules);
    return leave_python(gil) ? (FfiCall*)call : NULL;
}

bool ffi_invoke(FfiCall* call) {
    PyGILState_STATE gil = PyGILState_Ensure();
    Py_XDECREF(PyObject_CallNoArgs((PyObject*)call));
    return leave_python(gil);
}

bool ffi_read(Ffi* ffi, const char* function, const char* key, int64_t* value) {
    PyGILState_STATE gil = PyGILState_Ensure();
    PyObject* number = PyObject_CallMethod(ffi->runtime, "read", "ss", function, key);
    if (number) *value = PyLong_AsLongLong(number);
    Py_XDECREF(number);
    return leave_python(gil);
}

void ffi_close(Ffi* ffi) {
    if (!ffi) return;
    PyGILState_STATE gil = PyGILState_Ensure();
    Py_XDECREF(ffi->calls);
    Py_XDECREF(ffi->description);
    Py_XDECREF(ffi->runtime);
    PyGILState_Release(gil);
    free(ffi);
}
