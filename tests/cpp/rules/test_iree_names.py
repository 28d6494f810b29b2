"""`@` marks where the device's name is `cuda` before translation and `hip` after it."""

import pytest

from tests.translating import findings, translate_files, translated

OPEN = "iree_runtime_instance_try_create_default_device(instance, %s, &device)"
VIEW = OPEN % "iree_make_cstring_view(%s)"
FLOWS = {
    "direct": "void f() { " + VIEW % '"@"' + '; log("cuda"); }',
    "uri": 'void f() { iree_hal_create_device(registry, IREE_SV("@://0"), allocator, &device); }',
    "macro": '#define NAME "@"\n#define OTHER "cuda"\nvoid f() { ' + VIEW % "NAME" + "; }",
    "constant": 'static const char kName[] = "@";\nvoid f() { ' + VIEW % "kName" + "; }",
    "variable": 'void f() { const char *e = getenv("cuda"), *n = e ? e : "@"; ' + VIEW % "n" + "; }",
    "local-of-another-function": 'void g() { const char *n = "cuda"; }\nvoid f() { const char *n = "@"; '
    + VIEW % "n"
    + "; }",
    "parameter": "void f(int tag, const char *n) { " + VIEW % "n" + '; }\nvoid g() { f("cuda", "@"); }',
    "default-argument": 'void f(std::string n = "@") { ' + VIEW % "n.c_str()" + "; }",
    "result": 'const char *pick() { return gpu ? "@" : "local-task"; }\nvoid f() { '
    + VIEW % "pick()"
    + "; }",
    "field": "struct Options { const char *uri, *tag; } o;\n"
    + 'void g() { o.uri = "@"; o.tag = "cuda"; }\nvoid f(Options *o) { '
    + VIEW % "o->uri"
    + "; }",
    "formatted": 'void f() { char u[16]; snprintf(u, 16, "@://%d", i); ' + VIEW % "u" + "; }",
    "array": 'const char *all[] = {"@", "vulkan"};\nvoid f() { ' + VIEW % "all[i]" + "; }",
    "condition": "void f() { " + VIEW % 'strcmp(b, "cuda") ? "local-task" : "@"' + "; }",
    "own-default-compared": 'void f() { const char *n = "@"; if (!strcmp(n, "@")) g(); ' + VIEW % "n" + "; }",
    "wrapping-macro": "#define OPEN(n) " + VIEW % "n" + '\nvoid f() { OPEN("@"); }',
    "flags": 'void f() { char *a[] = {"--@_use_streams=true", "--device=@"}; iree_flags_parse(a); }',
    "hip-branch": '#if USE_HIP\n#define N "cuda"\n#else\n#define N "@"\n#endif\nvoid f() { '
    + VIEW % "N"
    + "; }",
    "no-iree": 'void f() { open_device("cuda"); }',
}


@pytest.mark.parametrize("shape", FLOWS.values(), ids=FLOWS)
def test_only_the_device_name_changes(shape):
    source = shape.replace("@", "cuda")
    assert translated(source) == shape.replace("@", "hip")
    assert findings(source) == []


def test_a_stated_length_follows():
    source = "void f() { " + OPEN % 'iree_make_string_view("cuda", 4)' + "; }"
    assert '("hip", 3)' in translated(source)


@pytest.mark.parametrize(
    "body",
    [
        'if (strcmp(n, "cuda") == 0) g(); ' + VIEW % "n",
        VIEW % 'setting("cuda")',
        'f("--iree-cuda-target=sm_80")',
    ],
    ids=["name-from-outside", "unseen-function", "compiler-flag"],
)
def test_doubtful_names_are_kept_and_reported(body):
    source = f"int main(int count, char *n) {{\n{body}; }}"
    assert translated(source) == source
    assert findings(source) == [(2, "HP601")]


def test_positional_parameters():
    assert findings("iree_hal_cuda_device_params_t p = {1, 2, 3};") == [(1, "HP602")]
    assert findings("iree_hal_cuda_device_params_t p = {0}, q = {.a = 1, .b = 2};") == []


def test_the_name_is_followed_between_files(tmp_path):
    files = {
        "config.h": '#define DEVICE "cuda"\n#define TAG "cuda"\n',
        "main.c": 'int main() { open_session(DEVICE); open_session("cuda://1"); tag("cuda"); }',
        "session.c": "void open_session(const char *name) { " + VIEW % "name" + "; }",
    }
    translate_files(tmp_path, files)
    assert '#define DEVICE "hip"\n#define TAG "cuda"\n' in (tmp_path / "hip/config.h").read_text()
    assert 'open_session("hip://1"); tag("cuda");' in (tmp_path / "hip/main.c").read_text()


def test_a_field_of_another_class_is_not_the_devices_name():
    classes = "struct Session { const char *device; }; struct Tensor { const char *device; };\n"
    source = (
        classes + 'void g(Session *s, Tensor t) { s->device = "%s"; t.device = "cuda"; Tensor u{"cuda"}; }\n'
    )
    source += "void f(Session *s) { " + VIEW % "s->device" + "; }"
    assert translated(source % "cuda") == source % "hip"
    assert findings(source % "cuda") == []


def test_a_field_of_an_unknown_class_is_reported():
    source = 'void g() { o.uri = "cuda"; }\nvoid f(Options *p) { ' + VIEW % "p->uri" + "; }"
    assert translated(source) == source
    assert findings(source) == [(1, "HP601")]
