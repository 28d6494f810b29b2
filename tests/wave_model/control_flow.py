"""The order in which a wave passes through a function's basic blocks."""

from collections import defaultdict

Graph = dict[str, list[str]]


def execution_order(successors: Graph) -> tuple[list[str], set[str]]:
    """Returns the blocks of a reducible graph, whose first key is the entry, and those that close a loop.

    Each block comes after all that can precede it within one pass of a loop, and each loop is contiguous.
    So if the lanes at the earliest block always go first, lanes that branched apart meet again.
    """
    position = {block: index for index, block in enumerate(_reverse_post_order(successors))}
    predecessors = defaultdict(list)
    back_edges = []
    for block in position:
        for successor in successors[block]:
            predecessors[successor].append(block)
            if position[successor] <= position[block]:
                back_edges.append((block, successor))

    enclosing_headers = {block: {position[block]} for block in position}
    for latch, header in back_edges:
        for block in _loop_body(latch, header, predecessors):
            enclosing_headers[block].add(position[header])
    order = sorted(position, key=lambda block: sorted(enclosing_headers[block]))
    return order, {latch for latch, _ in back_edges}


def _reverse_post_order(successors: Graph) -> list[str]:
    entry = next(iter(successors))
    finished, seen, path = [], {entry}, [(entry, iter(successors[entry]))]
    while path:
        block, unvisited = path[-1]
        successor = next((candidate for candidate in unvisited if candidate not in seen), None)
        if successor is None:
            finished.append(block)
            path.pop()
        else:
            seen.add(successor)
            path.append((successor, iter(successors[successor])))
    return finished[::-1]


def _loop_body(latch: str, header: str, predecessors: Graph) -> set[str]:
    body, pending = {header}, [latch]
    while pending:
        block = pending.pop()
        if block not in body:
            body.add(block)
            pending += predecessors[block]
    return body
