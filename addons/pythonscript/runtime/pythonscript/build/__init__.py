"""The build step: all that is done once, so that starting the engine need not do it."""

from pythonscript.build.compiler import compile_loader
from pythonscript.build.errors import BuildError, CompilerError
from pythonscript.build.interpreter import Interpreter
from pythonscript.build.steps import build, bundle

__all__ = ["BuildError", "CompilerError", "Interpreter", "build", "bundle", "compile_loader"]
