"""Time the translator on input that no person would write, to show that no rule takes quadratic time.

python benchmarks/hostile_input.py [NAME...]
"""

import resource
import time

import click

from hipify_py import Settings, translate_source

_MEGABYTE = 1 << 20
_DEEP = 100_000
_SINK = 'void f() { const char *n = "cuda"; iree_hal_create_device(r, n, a, d); }\n'


def repeated(piece: str) -> str:
    return piece * (_MEGABYTE // len(piece))


_INPUTS = {
    "open-comment": "/*" + repeated("cudaFree *\\\n"),
    "open-string": '"' + repeated('cudaFree \\"'),
    "open-raw-strings": repeated('R"x( '),
    "apostrophes": repeated("' a"),
    "splices": "/" + repeated("\\\n"),
    "split-names": repeated("cuda\\\n"),
    "one-word": "cudaFree ##" + repeated("a"),
    "spaces": "<" + repeated(" ") + "operator cub warpSize",
    "names-on-one-line": repeated("cudaFree(p); "),
    "errors-on-one-line": repeated("cuGLCtxCreate(p); "),
    "errors-on-many-lines": repeated("cuGLCtxCreate(p);\n"),
    "qualified-names": repeated("cub::"),
    "nested-parentheses": "__launch_bounds__" + "(" * _DEEP + ")" * _DEEP,
    "nested-calls": "cudaMemcpyToSymbol(" * _DEEP + ")" * _DEEP,
    "nested-braces": "__device__ float2 operator+(float2 a)" + "{" * _DEEP + "}" * _DEEP,
    "unclosed-calls": repeated("__launch_bounds__("),
    "calls-within-the-limit": repeated("__launch_bounds__(1," * 900 + ")" * 900),
    "nested-conditionals": "#if __CUDA_ARCH__ > 700\ncuGLCtxCreate\n" * 20_000 + "#endif\n" * 20_000,
    "nested-hip-branches": "#if USE_HIP\ncudaFree\n" * 20_000 + "#endif\n" * 20_000,
    "nested-version-tests": "#if CUDA_VERSION > 1\nx\n#else\n" * 20_000 + "#endif\n" * 20_000,
    "chained-conditionals": "#if 0\n" + repeated("#elif __CUDA_ARCH__ > 900\ncuGLCtxCreate\n") + "#endif\n",
    "many-conditionals": repeated("#if __CUDA_ARCH__ > 700\ncuGLCtxCreate\n#else\nx = 1;\n#endif\n"),
    "chevrons": repeated("<"),
    "open-launches": repeated("k<<<a, "),
    "launches": "__global__ void a() {" + repeated("k<< <1, 1>> >();\n") + "}",
    "qualifiers": repeated("__device__ f() k<<<1,1>>>() "),
    "operators": repeated("inline __device__ P operator+(P a, P b) { a.x; }\n"),
    "pastes": "#define P(x) " + repeated("cuda##x ") + "\n" + "P(Free)\n" * 1000,
    "pasting-macros": repeated("#define P(x) cuda##x\nP(Free)\n"),
    "locks": repeated("while (atomicCAS(p, 0, 1)) if (tid == 0) "),
    "warp-size-fields": repeated("struct S { int warpSize; };\n"),
    "probed-headers": repeated("#if __has_include(<npp.h>)\n#endif\n#include <nppi.h>\n"),
    "bridges": "#if USE_HIP\n" + repeated("typedef cudaFree ") + "\n#endif\n",
    "shared-memory": repeated("a, cudaFuncAttributeMaxDynamicSharedMemorySize, "),
    "device-names": repeated(_SINK),
    "device-name-chain": _SINK.replace(
        "}", "".join(f"n = v{i}; v{i} = v{i + 1}; " for i in range(20_000)) + "}"
    ),
    "locals": "__global__ void k() {" + repeated("{ int warpSize; f(warpSize); }") + "}",
    "namespaces": repeated("namespace a { using namespace a; int warpSize; } int x = a::warpSize;"),
    "redeclarations": repeated("__device__ int f(); int f();"),
    "flat-vectors": "__device__ float2 v[] = {" + repeated("1, ") + "};",
    "many-vectors": repeated("__device__ float2 v{1};"),
    "derived-macros": repeated("#if __HIPCC__ && A\n#define A A\n#endif\n"),
    "suppressions": repeated("// hipify-py: ignore[HP101]\n"),
    "assembly": repeated('asm("mov.u32 %0, %%laneid;" : "=r"(x));'),
}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(_INPUTS)), metavar="[NAME]...")
def main(names: tuple[str, ...]) -> None:
    for name in names or _INPUTS:
        started = time.process_time()
        findings = translate_source(_INPUTS[name].encode(), "a.cu", Settings(warp="native")).findings
        refused = "  refused" if findings and findings[0].code == "HP003" else ""
        click.echo(f"{name:28}{time.process_time() - started:6.2f} s{refused}")
    click.echo(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
