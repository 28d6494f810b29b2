from iree_trainer.cli import main

main(prog_name="python -m iree_trainer")
