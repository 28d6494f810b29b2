from hipify_py.tree.includes import included_by_makefile, included_files


def test_makefiles_are_followed_through_variables_and_other_includes():
    texts = {
        "app/Makefile": "include ../common/make.config \\\n $(dir $(lastword $(MAKEFILE_LIST)))local # no\n"
        "-include $(OBJECTS:.o=.d) main.d $(SITE)\n\tinclude no\n",
        "common/make.config": "-include ${ROOT}/arch/gpu.inc\r\ninclude make.config\n",
    } | dict.fromkeys(["app/local", "arch/gpu.inc", "src/gpu.inc", "app/main.d", "app/no"], "")
    found = included_files(["app/Makefile"], texts, lambda path: included_by_makefile(texts[path]))
    assert found == {"common/make.config", "app/local", "arch/gpu.inc"}
