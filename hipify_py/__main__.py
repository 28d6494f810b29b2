from hipify_py.cli import main

main(prog_name="hipify-py")
