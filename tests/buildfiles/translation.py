from hipify_py import Settings, translate_source

CMAKE_INCLUDE = 'include("${CMAKE_CURRENT_LIST_DIR}/hipify-shims/cmake/Hipify.cmake")\n'
MAKE_INCLUDE = "include $(dir $(lastword $(MAKEFILE_LIST)))hipify-shims/make/hipify.mk\n"


def translated(text, path, **settings):
    return translate_source(text.encode(), path, Settings(**settings)).output.decode()


def cmake_body(text, **settings):
    return translated(text, "CMakeLists.txt", **settings).removeprefix(CMAKE_INCLUDE)


def make_body(text, **settings):
    return translated(text, "Makefile", **settings).removeprefix(MAKE_INCLUDE)


def findings(text, path):
    return [(finding.line, finding.code) for finding in translate_source(text.encode(), path).findings]
