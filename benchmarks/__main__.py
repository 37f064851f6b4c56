"""Print the solvers' ratios against C++, then their time and memory as inputs grow."""

from argparse import ArgumentParser

from benchmarks import growth, ratios
from editorial_lib import catalog


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="by default, all of them")
    parser.add_argument("--ratios", action="store_true", help="print the ratios alone")
    options = parser.parse_args(arguments)
    names = options.problems or list(catalog.NAMES)
    for name in names:
        if name not in catalog.NAMES:
            parser.error(f"there is no problem {name!r}; choose from {', '.join(catalog.NAMES)}")
    print(ratios.table(names), flush=True)
    if not options.ratios:
        for name in names:
            print(f"\n{growth.table(name)}", flush=True)


if __name__ == "__main__":
    main()
