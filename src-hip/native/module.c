/* iree_trainer._native: the loop, for Python. iree_trainer/_native.pyi has the signatures. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "loop.h"

typedef struct {
    PyObject base;
    Loop* loop;
    bool busy; /* a thread is in the loop, without the GIL */
} LoopObject;

static PyObject* raise_last_error(void) {
    if (PyErr_CheckSignals() < 0) return NULL;
    PyObject* message = PyUnicode_DecodeUTF8(last_error(), (Py_ssize_t)strlen(last_error()), "replace");
    if (message) PyErr_SetObject(PyExc_RuntimeError, message);
    Py_XDECREF(message);
    return NULL;
}

static PyObject* none_or_error(bool ok) { return ok ? Py_NewRef(Py_None) : raise_last_error(); }

static bool usable(const LoopObject* self) {
    if (self->busy) return fail("the loop is in use by another thread");
    return self->loop || fail("the loop is closed");
}

/* Sets `ok` to a call on self->loop, made without the GIL. */
#define RUN(self, ok, call)                          \
    do {                                             \
        if (!(ok = usable(self))) break;             \
        self->busy = true;                           \
        PyThreadState* thread = PyEval_SaveThread(); \
        ok = (call);                                 \
        PyEval_RestoreThread(thread);                \
        self->busy = false;                          \
    } while (0)

static bool holds_words(const Py_buffer* buffer) {
    return (buffer->len % 4 == 0 && (uintptr_t)buffer->buf % 4 == 0) ||
           fail("expected an array of 32-bit items");
}

static bool read_shape(PyObject* shape, FfiTensor* tensor) {
    if (!PyTuple_Check(shape) || PyTuple_Size(shape) > FFI_MAX_RANK) {
        return fail("a shape is a tuple of at most %d sizes", FFI_MAX_RANK);
    }
    *tensor = (FfiTensor){.type = FFI_F32, .rank = (int)PyTuple_Size(shape)};
    int64_t elements = 1;
    for (int axis = 0; axis < tensor->rank; axis++) {
        int64_t size = tensor->shape[axis] = PyLong_AsLongLong(PyTuple_GetItem(shape, axis));
        if (size < 1 || size > INT32_MAX / elements) {
            PyErr_Clear();
            return fail("a parameter has 1 to %d elements", INT32_MAX);
        }
        elements *= size;
    }
    return true;
}

static Loop* open_loop(LoopConfig config, const Py_buffer* images, const Py_buffer* labels,
                       PyObject* shapes) {
    if (labels->len > INT32_MAX || images->len != labels->len * config.features) {
        fail("the images do not match the labels");
        return NULL;
    }
    config.images = images->buf;
    config.labels = labels->buf;
    config.examples = (int)labels->len;
    config.parameter_count = (size_t)PyTuple_Size(shapes);
    FfiTensor* parameters = calloc(config.parameter_count + 1, sizeof *parameters);
    bool ok = parameters || fail("out of memory");
    for (size_t i = 0; ok && i < config.parameter_count; i++) {
        ok = read_shape(PyTuple_GetItem(shapes, (Py_ssize_t)i), &parameters[i]);
    }
    config.parameters = parameters;
    Loop* loop = ok ? loop_open(&config) : NULL;
    free(parameters);
    return loop;
}

static PyObject* Loop_new(PyTypeObject* type, PyObject* arguments, PyObject* keywords) {
    static char* names[] = {"gpu",   "module_path",    "images",  "labels", "features", "classes",
                            "batch", "steps_per_call", "replays", "mean",   "scale",    "shapes",
                            NULL};
    LoopConfig config = {0};
    Py_buffer images, labels;
    PyObject* shapes;
    int replays;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "iyy*y*iiiipffO!", names, &config.gpu,
                                     &config.module_path, &images, &labels, &config.features, &config.classes,
                                     &config.batch, &config.steps_per_call, &replays, &config.mean,
                                     &config.scale, &PyTuple_Type, &shapes)) {
        return NULL;
    }
    config.replays = replays;
    Loop* loop = open_loop(config, &images, &labels, shapes);
    PyBuffer_Release(&images);
    PyBuffer_Release(&labels);
    if (!loop) return raise_last_error();
    LoopObject* self = (LoopObject*)PyType_GenericAlloc(type, 0);
    if (self) {
        self->loop = loop;
    } else {
        loop_close(loop);
    }
    return (PyObject*)self;
}

static void Loop_dealloc(PyObject* object) {
    PyTypeObject* type = Py_TYPE(object);
    loop_close(((LoopObject*)object)->loop);
    PyObject_Free(object);
    Py_DECREF(type);
}

static PyObject* Loop_initialize(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    int seed;
    if (!PyArg_ParseTuple(arguments, "i", &seed)) return NULL;
    bool ok;
    RUN(self, ok, loop_initialize(self->loop, seed));
    return none_or_error(ok);
}

static PyObject* Loop_write_parameter(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    Py_ssize_t index;
    Py_buffer values;
    if (!PyArg_ParseTuple(arguments, "ny*", &index, &values)) return NULL;
    bool ok;
    RUN(self, ok, loop_write_parameter(self->loop, index, values.buf, values.len));
    PyBuffer_Release(&values);
    return none_or_error(ok);
}

static PyObject* Loop_read_parameter(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    Py_ssize_t index;
    Py_buffer values;
    if (!PyArg_ParseTuple(arguments, "nw*", &index, &values)) return NULL;
    bool ok;
    RUN(self, ok, loop_read_parameter(self->loop, index, values.buf, values.len));
    PyBuffer_Release(&values);
    return none_or_error(ok);
}

static PyObject* Loop_train(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    Py_buffer indices, losses;
    float rate;
    if (!PyArg_ParseTuple(arguments, "y*fw*", &indices, &rate, &losses)) return NULL;
    bool ok;
    RUN(self, ok,
        holds_words(&indices) && holds_words(&losses) &&
            loop_train(self->loop, indices.buf, indices.len / 4, rate, losses.buf, losses.len / 4));
    PyBuffer_Release(&indices);
    PyBuffer_Release(&losses);
    return none_or_error(ok);
}

static PyObject* Loop_measure_loss(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    Py_buffer indices;
    if (!PyArg_ParseTuple(arguments, "y*", &indices)) return NULL;
    bool ok;
    float loss = 0;
    RUN(self, ok,
        holds_words(&indices) && loop_measure_loss(self->loop, indices.buf, indices.len / 4, &loss));
    PyBuffer_Release(&indices);
    return ok ? PyFloat_FromDouble(loss) : raise_last_error();
}

static PyObject* Loop_count_correct(PyObject* object, PyObject* arguments) {
    LoopObject* self = (LoopObject*)object;
    Py_buffer indices;
    int rows;
    if (!PyArg_ParseTuple(arguments, "y*i", &indices, &rows)) return NULL;
    bool ok;
    int32_t correct = 0;
    RUN(self, ok,
        holds_words(&indices) && (rows >= 0 || fail("cannot count %d rows", rows)) &&
            loop_count_correct(self->loop, indices.buf, indices.len / 4, rows, &correct));
    PyBuffer_Release(&indices);
    return ok ? PyLong_FromLong(correct) : raise_last_error();
}

static PyObject* Loop_steps(PyObject* object, PyObject* Py_UNUSED(arguments)) {
    LoopObject* self = (LoopObject*)object;
    return usable(self) ? PyLong_FromLongLong(loop_steps(self->loop)) : raise_last_error();
}

static PyObject* Loop_close(PyObject* object, PyObject* Py_UNUSED(arguments)) {
    LoopObject* self = (LoopObject*)object;
    if (self->loop && !usable(self)) return raise_last_error();
    Loop* loop = self->loop;
    self->loop = NULL;
    loop_close(loop);
    Py_RETURN_NONE;
}

static PyMethodDef loop_methods[] = {
    {"initialize", Loop_initialize, METH_VARARGS, NULL},
    {"write_parameter", Loop_write_parameter, METH_VARARGS, NULL},
    {"read_parameter", Loop_read_parameter, METH_VARARGS, NULL},
    {"train", Loop_train, METH_VARARGS, NULL},
    {"measure_loss", Loop_measure_loss, METH_VARARGS, NULL},
    {"count_correct", Loop_count_correct, METH_VARARGS, NULL},
    {"steps", Loop_steps, METH_NOARGS, NULL},
    {"close", Loop_close, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot loop_slots[] = {
    {Py_tp_new, Loop_new},
    {Py_tp_dealloc, Loop_dealloc},
    {Py_tp_methods, loop_methods},
    {0, NULL},
};

static PyType_Spec loop_spec = {"iree_trainer._native.Loop", sizeof(LoopObject), 0, Py_TPFLAGS_DEFAULT,
                                loop_slots};

#ifdef TRAINER_WITH_GPU
static PyObject* describe_gpu(PyObject* Py_UNUSED(module), PyObject* arguments) {
    int index;
    if (!PyArg_ParseTuple(arguments, "i", &index)) return NULL;
    char address[32];
    if (!gpu_backend.select(index) || !gpu_pci_address(index, address, sizeof address)) {
        return raise_last_error();
    }
    Ffi* ffi = ffi_open(index, false);
    if (!ffi) return raise_last_error();
    PyObject* result = Py_BuildValue("ss", address, ffi_describe(ffi));
    ffi_close(ffi);
    return result;
}

static PyObject* check_gpu_code(PyObject* Py_UNUSED(module), PyObject* arguments) {
    int index;
    if (!PyArg_ParseTuple(arguments, "i", &index)) return NULL;
    return none_or_error(gpu_backend.select(index) && gpu_has_code());
}

static PyObject* success_name(PyObject* Py_UNUSED(module), PyObject* Py_UNUSED(arguments)) {
    return PyUnicode_FromString(gpu_success_name());
}

static PyObject* runtime_path(PyObject* Py_UNUSED(module), PyObject* Py_UNUSED(arguments)) {
    return PyUnicode_DecodeFSDefault(gpu_runtime_path());
}

static PyObject* built_chips(PyObject* Py_UNUSED(module), PyObject* Py_UNUSED(arguments)) {
    return PyUnicode_FromString(gpu_built_chips);
}
#endif

static PyMethodDef module_methods[] = {
#ifdef TRAINER_WITH_GPU
    {"describe_gpu", describe_gpu, METH_VARARGS, NULL},
    {"check_gpu_code", check_gpu_code, METH_VARARGS, NULL},
    {"gpu_success_name", success_name, METH_NOARGS, NULL},
    {"gpu_runtime_path", runtime_path, METH_NOARGS, NULL},
    {"built_chips", built_chips, METH_NOARGS, NULL},
#endif
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    PyModuleDef_HEAD_INIT,
    .m_name = "iree_trainer._native",
    .m_size = -1,
    .m_methods = module_methods,
};

PyMODINIT_FUNC PyInit__native(void) {
    PyObject* module = PyModule_Create(&definition);
    PyObject* loop_type = module ? PyType_FromSpec(&loop_spec) : NULL;
    if (!loop_type || PyModule_AddObjectRef(module, "Loop", loop_type) < 0 ||
        PyModule_AddStringConstant(module, "FFI", ffi_implementation) < 0) {
        Py_CLEAR(module);
    }
    Py_XDECREF(loop_type);
    return module;
}
