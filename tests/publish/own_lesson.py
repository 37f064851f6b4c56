"""A lecturer's own lesson: no set-up tag, no background, and its checks in a cell."""

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

CHECKS = """\
@Exercise
def product(answer):
    require(answer == 6 * SEVEN, "multiply again.")


@Exercise
def doubles(function):
    require(function(4) == 8, "try it on 4.")"""


def text(source, *tags, **metadata):
    return new_markdown_cell(source, metadata={"tags": list(tags), **metadata})


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


def own_lesson():
    cells = [
        text("# Times tables"),
        code("from editorial_lib.lesson import Exercise, require"),
        text("To multiply is to add again and again."),
        text("Wait for the groans.", slideshow={"slide_type": "notes"}),
        code("%pwd\nSEVEN = 7"),
        code('print("An aside")'),
        code(CHECKS),
        text("### Six sevens", "exercise", slideshow={"notes": "Wait for the groans."}),
        code("product(...)", "answer"),
        text("Count them:\n\n```python\nproduct(42)\n```", "solution"),
        text("So it was forty-two."),
        text("### Twice", "exercise"),
        code("def double(n): ...\n\n\ndoubles(double)", "answer"),
        code("def double(n):\n    ### END SOLUTION\n    return n + n", "solution"),
        text("### Twice", "exercise"),
        text("*Your answer: double-click here to write it.*", "answer"),
        text("By induction: ![the step](step.png)", "solution"),
    ]
    kernel = {"name": "their-kernel", "display_name": "Theirs", "language": "python"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel, "authors": []})
