"""Runs a bot that waits for its standard input, in a worker that is not allowed to wait.

A worker could block on shared memory, but a page on plain HTTP has none. So the bot's syntax tree is
rewritten as a coroutine, which pauses before each read until a line has come. A read that is not
recognised finds no line, and raises an error that says how to write it.
"""

import ast
import builtins
import copy
import inspect
import io
import linecache
import sys
import traceback
import types
from collections import deque

FILE = "bot.py"
# The name under which the rewritten bot finds a `Pauses`.
PAUSES = "__workshop__"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# Nothing in these can pause the code around them.
SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Lambda, ast.GeneratorExp)


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


def own_nodes(parent):
    for node in ast.iter_child_nodes(parent):
        yield node
        if not isinstance(node, SCOPES):
            yield from own_nodes(node)


class Reads:
    """Finds where a program reads, by the names that it uses."""

    def __init__(self, tree):
        # Standard input and what reads it; generators that read; and other functions that do.
        self.sources, self.generators, self.functions = {"stdin", "input"}, set(), set()
        nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.Assign, ast.FunctionDef))]
        known = None
        while known != (known := len(self.sources) + len(self.generators) + len(self.functions)):
            for node in nodes:
                self.learn(node)

    def learn(self, node):
        if isinstance(node, ast.Assign):
            if self.is_stream(node.value):
                self.sources.update(filter(None, map(name_of, node.targets)))
        elif self.pauses(node):
            (self.generators if is_generator(node) else self.functions).add(node.name)

    def pauses(self, function):
        return any(self.is_read(n) or self.is_loop(n) or self.is_call(n) for n in own_nodes(function))

    def is_stream(self, node):
        """Whether this gives lines as they come, as `sys.stdin` does and `input().split()` does not."""
        if self.is_read(node) or self.is_call(node):
            return False
        name = name_of(node)
        if name in self.sources or name in self.generators:
            return True
        return any(map(self.is_stream, ast.iter_child_nodes(node)))

    def is_read(self, node):
        if not isinstance(node, ast.Call):
            return False
        name = name_of(node.func)
        if name == "next":
            return any(map(self.is_stream, node.args[:1]))
        return name in self.sources or (name == "readline" and self.is_stream(node.func))

    def is_loop(self, node):
        return isinstance(node, ast.For) and self.is_stream(node.iter)

    def is_call(self, node):
        return isinstance(node, ast.Call) and name_of(node.func) in self.functions


def is_generator(function):
    return any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in own_nodes(function))


def call_pauses(method, *args, keywords=()):
    function = ast.Attribute(ast.Name(PAUSES, ast.Load()), method, ast.Load())
    return ast.Call(function, list(args), list(keywords))


class Rewriter(ast.NodeTransformer):
    def __init__(self, reads):
        self.reads = reads

    def generic_visit(self, node):
        return node if isinstance(node, SCOPES) else super().generic_visit(node)

    def visit_ClassDef(self, node):
        members = [self.visit(part) if isinstance(part, ast.FunctionDef) else part for part in node.body]
        node.body = [part for member in members for part in (member if type(member) is list else [member])]
        return node

    def visit_FunctionDef(self, node):
        """Keeps the function as it is, for callers that cannot pause, and gives it a twin that can."""
        if is_generator(node) or not self.reads.pauses(node):
            return node
        twin = ast.AsyncFunctionDef(**{**vars(copy.deepcopy(node)), "decorator_list": []})
        node.decorator_list.append(call_pauses("pair", ast.Name(node.name, ast.Load())))
        return [super().generic_visit(twin), node]

    def visit_For(self, node):
        is_loop = self.reads.is_loop(node)
        self.generic_visit(node)
        return ast.AsyncFor(**{**vars(node), "iter": call_pauses("each", node.iter)}) if is_loop else node

    def visit_Call(self, node):
        method = "read" if self.reads.is_read(node) else self.reads.is_call(node) and "call"
        self.generic_visit(node)
        if not method:
            return node
        paused = ast.Await(call_pauses(method, node.func, *node.args, keywords=node.keywords))
        return ast.copy_location(paused, node)


class Pauses:
    """What the rewritten bot calls in place of its reads."""

    def __init__(self, lines):
        self.lines = lines

    @types.coroutine
    def until_line(self):
        while not self.lines:
            yield

    async def read(self, read, /, *args, **keywords):
        if read is builtins.input:
            sys.stdout.flush()
        await self.until_line()
        return read(*args, **keywords)

    async def each(self, stream):
        await self.until_line()
        for item in stream:
            yield item
            await self.until_line()

    async def call(self, function, /, *args, **keywords):
        twin = getattr(function, "twin", None)
        if not twin:
            return function(*args, **keywords)
        return await twin(*([function.__self__] if inspect.ismethod(function) else []), *args, **keywords)

    def pair(self, twin):
        def attach(function):
            function.twin = twin
            return function

        return attach


class Input(io.TextIOBase):
    def __init__(self, lines, cannot_wait):
        self.lines, self.cannot_wait = lines, cannot_wait

    def readline(self, size=-1):
        return self.lines.popleft() if self.lines else self.read()

    def read(self, size=-1):
        raise RuntimeError(self.cannot_wait)


class Output(io.RawIOBase):
    def __init__(self, send):
        self.send = send

    def writable(self):
        return True

    def write(self, data):
        self.send(bytes(data).decode(errors="replace"))
        return len(data)


def open_output(send, line_buffering):
    return io.TextIOWrapper(io.BufferedWriter(Output(send), 8192), "utf-8", line_buffering=line_buffering)


async def run(source, lines):
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    # As it is written first, so that a syntax error is the one that Python would give.
    compile(source, FILE, "exec")
    tree = ast.parse(source, FILE)
    tree = ast.fix_missing_locations(Rewriter(Reads(tree)).visit(tree))
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    setattr(main, PAUSES, Pauses(lines))
    if coroutine := eval(compile(tree, FILE, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), vars(main)):
        await coroutine


def describe(error):
    """The error in Python's own words, and the bot's line on which it came."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return f"{type(error).__name__}: {error.msg}", error.lineno
    report = traceback.TracebackException.from_exception(error)
    return "".join(report.format_exception_only()).strip(), lines[-1] if lines else None


def start(source, cannot_wait, write_stdout, write_stderr, end):
    """Runs a bot as far as its first read, and returns the function that takes its input."""
    lines = deque()
    sys.stdin = Input(lines, cannot_wait)
    # Buffered as on a pipe, so that a bot which forgets to flush fails here as it would in the arena.
    sys.stdout, sys.stderr = open_output(write_stdout, False), open_output(write_stderr, True)
    bot = run(source, lines)

    def feed(text):
        lines.extend(text.splitlines(True))
        try:
            if bot.cr_frame:
                bot.send(None)
        except StopIteration:
            end(0)
        except SystemExit as leaving:
            end(leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None))
        except BaseException as error:
            end(1, *describe(error))

    feed("")
    return feed
