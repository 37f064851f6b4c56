"""What every notebook is built from: the explorer shell, exercises, and source listings."""

from editorial_lib.lesson.source import show_source
