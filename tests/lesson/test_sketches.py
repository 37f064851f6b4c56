import networkx as nx

from editorial_lib.lesson import sketch, sketches


def test_the_description_follows_the_readers_graph(monkeypatch):
    shown = []
    monkeypatch.setattr(sketches, "display", shown.append)
    for graph in (nx.DiGraph([(1, 2)]), nx.empty_graph(2), nx.path_graph(99)):
        with sketch(graph) as axes:
            nx.draw(graph, ax=axes)
    assert [picture.description[-19:] for picture in shown] == [
        ". Its edges: 1 → 2.",
        "h. Its edges: none.",
        "9, 29–30, and more.",
    ]
