def test_make_rebuilds_what_a_cuda_build_left_and_then_only_what_changed(fake_rocm, cli, write, tmp_path):
    fake_rocm()
    makefile = "app: a.o\n\tcat a.o vendor.a > app; echo $(MODE) >> app\na.o: a.c\n\tcp a.c a.o\n"
    left = dict.fromkeys(["src/a.o", "src/app"], "\x7fELF for NVIDIA")
    write({"src/Makefile": makefile, "src/a.c": "one ", "src/vendor.a": "!<arch> "} | left)
    products = tmp_path / "build/gfx942"

    cli("build", "src", "--arch", "gfx942")
    assert sorted(path.name for path in products.glob("[!.]*")) == ["app"]
    assert (products / "app").read_text() == "one !<arch> \n"
    made = (tmp_path / "build/.work/gfx942/make/app").stat().st_mtime_ns
    cli("build", "src", "--arch", "gfx942")
    assert (tmp_path / "build/.work/gfx942/make/app").stat().st_mtime_ns == made

    cli("build", "src", "--arch", "gfx942", "--target", "MODE=fast")
    assert (products / "app").read_text() == "one !<arch> fast\n"
    assert "make failed" in cli("build", "src", "--arch", "gfx942", "--target", "absent", status=1).stderr
