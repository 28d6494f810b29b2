from tests.translating import findings, translated


def test_paste_is_translated_when_every_use_agrees():
    source = "#define CALL(x) cuda##x(p)\nCALL(Free);\nCALL(StreamQuery);"
    assert translated(source) == source.replace("cuda##", "hip##")
    assert findings(source) == []


def test_paste_that_needs_more_than_a_new_head_is_an_error():
    source = "#define CALL(x) cuda##x(p)\nCALL(Free);\nCALL(FreeHost);"
    assert translated(source) == source
    assert findings(source) == [(2, "HP506"), (3, "HP506")]


def test_paste_of_two_arguments_is_an_error():
    assert findings("#define JOIN(a, b) a##b\nJOIN(cuda, Free)(p);") == [(2, "HP506")]


def test_paste_with_no_use_in_sight_is_a_warning():
    assert findings("#define GEMM(T) cublas##T##gemm\n") == [(1, "HP507")]


def test_paste_of_the_projects_own_names_is_left_alone():
    source = "#define KERNEL(x) cuda##x##Kernel\nKERNEL(Blur);\n#define N(x) cube_##x\n"
    assert translated(source) == source
    assert findings(source) == []


def test_strings_that_load_cuda_are_reported_and_kept():
    source = 'h = dlopen("libcudart.so.12", 0);\nf = dlsym(h, "cudaFree");\ng = dlsym(h, "mine");'
    assert translated(source) == source
    assert findings(source) == [(1, "HP508"), (2, "HP508")]


def test_prose_about_a_library_is_not_reported():
    assert findings('puts("cannot find libcuda.so here");') == []


def test_a_library_is_reported_once_for_all_platforms():
    names = ["nvcuda.dll", "/vendor/libcuda.so", "libcuda.so.1", "libnvrtc.so"]
    assert findings("\n".join(f'f("{name}");' for name in names)) == [(3, "HP508"), (4, "HP508")]


def test_a_pointer_with_the_name_of_a_function_is_the_projects_own():
    assert findings("\nextern Loader *cuModuleLoad;") == []
    assert findings("\nx = a * cuModuleLoad;") == [(2, "HP102")]
