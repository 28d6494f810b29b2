from tests.wave_model.control_flow import execution_order


def test_both_branches_come_before_their_join():
    order, latches = execution_order({"if": ["then", "else"], "then": ["join"], "else": ["join"], "join": []})
    assert (order[0], order[-1], latches) == ("if", "join", set())


def test_what_follows_a_loop_comes_after_its_whole_body():
    for exits_first in (True, False):
        successors = ["after", "body"] if exits_first else ["body", "after"]
        graph = {"entry": ["head"], "head": successors, "body": ["head"], "after": []}
        assert execution_order(graph) == (["entry", "head", "body", "after"], {"body"})


def test_an_inner_loop_is_contiguous_within_the_outer():
    graph = {
        "entry": ["outer"],
        "outer": ["inner", "after"],
        "inner": ["inner body", "outer latch"],
        "inner body": ["inner"],
        "outer latch": ["outer"],
        "after": [],
    }
    assert execution_order(graph) == (list(graph), {"inner body", "outer latch"})
