"""Each `main` that the docs offer hands a TopCoder class the judge's input, whole."""

import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from editorial_lib import catalog

DOCS = (Path(__file__).parents[2] / "docs/judge.md").read_text(encoding="utf-8")
HEAD = "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n"
# Classes that give their arguments back in the text format.
ECHOES = {
    "idz-to-ice": "struct IDZToICE { vector<string> transform(vector<string> p) { return p; } };",
    "rainbow-nim": """struct RainbowNim {
        string countSubsets(vector<int> piles, vector<int> colors, int m) {
            string text = to_string(piles.size()) + " " + to_string(m);
            for (auto row : {piles, colors}) for (int x : row) text += " " + to_string(x);
            return text;
        }};""",
    "caterpillar": """struct CaterpillarSpanningTrees {
        string count(vector<string> rows) {
            string text = to_string(rows.size());
            for (string row : rows) text += " " + row;
            return text;
        }};""",
}


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
@pytest.mark.parametrize("name", ECHOES)
def test_the_class_receives_the_input(name, tmp_path):
    (main,) = re.findall(rf"(?s)```cpp\n(int main\(\) {{  // {name}\n.*?)```", DOCS)
    (tmp_path / "echo.cpp").write_text(f"{HEAD}{ECHOES[name]}\n{main}")
    subprocess.run(["g++", "-std=c++17", "echo.cpp", "-o", "echo"], cwd=tmp_path, check=True)
    problem = catalog.load(name)
    text = problem.write(next(iter(problem.cases(Random(0)))).instance)
    echoed = subprocess.check_output([tmp_path / "echo"], input=text, text=True)
    assert echoed.split() == text.split()
