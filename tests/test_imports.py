"""No folder has an import circle, apart from a list and its members.

The parts of a folder are its files and its subfolders. Every path that a file names, in a `use`
or in its code, is followed through re-exports to the file that defines it.
"""

import graphlib
import re
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CRATES = sorted(
    manifest.parent.relative_to(ROOT).as_posix()
    for pattern in ["cli", "functions/*", "shared/*"]
    for manifest in ROOT.glob(f"{pattern}/Cargo.toml")
)

# The modules that list those directly below them, by crate.
LISTS = {"shared/live": ["services::*"]}

COMMENT_OR_TEXT = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | \bb?r(\#*)".*?"\1 | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])'""",
    re.DOTALL | re.VERBOSE,
)
VISIBILITY = re.compile(r"\bpub\s*\([^)]*\)")
INLINE_MODULE = re.compile(r"(#\[cfg\(test\)\]\s*)?(?:pub\s+)?\bmod\s+\w+\s*\{")
USE = re.compile(r"\b(pub\s+)?use\s+([\w\s:,*{}]+);")
PATH = re.compile(r"(?<![\w:])\w+(?:::\w+)+")
DEFINITION = re.compile(r"\b(?:const|enum|fn|static|struct|trait|type|macro_rules!)\s+(?=(\w+))")


def flatten(code):
    """Drops the modules of tests, and merges other inline modules into their file."""
    while start := INLINE_MODULE.search(code):
        end, depth = start.end(), 1
        while depth:
            depth += {"{": 1, "}": -1}.get(code[end], 0)
            end += 1
        body = (
            "" if start[1] else re.sub(r"(?<![\w:])super::", "self::", code[start.end() : end - 1])
        )
        code = code[: start.start()] + body + code[end:]
    return code


def leaves(tree):
    """The name and the path of everything that a `use` brings in."""
    prefixes, path = [()], ()
    for word in [*re.findall(r"\w+|[{},*]", tree), ","]:
        if word == "{":
            prefixes.append(prefixes[-1] + path)
        elif word not in "},":
            path += (word,)
            continue
        elif path:
            path, alias = (path[:-2], path[-1]) if "as" in path else (path, None)
            whole = prefixes[-1] + (() if path == ("self",) else path)
            yield alias or whole[-1], whole
        if word == "}":
            prefixes.pop()
        path = ()


class File:
    def __init__(self, text):
        code = flatten(VISIBILITY.sub("pub", COMMENT_OR_TEXT.sub(" ", text)))
        uses = [
            (bool(public), *leaf) for public, tree in USE.findall(code) for leaf in leaves(tree)
        ]
        code = USE.sub(" ", code)
        self.defined = set(DEFINITION.findall(code))
        self.imported = {name: path for _, name, path in uses if name != "*"}
        self.globs = [path[:-1] for _, name, path in uses if name == "*"]
        self.words = set(re.findall(r"(?<![\w:.])\w+", code))
        # A re-export alone makes no use of anything.
        self.paths = {path for public, name, path in uses if not public or name in self.words}
        self.paths |= {tuple(path.split("::")) for path in PATH.findall(code)}


class Crate:
    """A module is the tuple of its names below the root."""

    def __init__(self, src):
        self.files = {}
        for path in sorted(src.rglob("*.rs")):
            module = path.relative_to(src).with_suffix("").parts
            if module[-1] == "mod" or module in [("lib",), ("main",)]:
                module = module[:-1]
            if "tests" not in module:
                self.files[module] = File(path.read_text(encoding="utf-8"))

    def resolve(self, module, path, seen=()):
        """Where `path` leads from `module`: a module, and whether to an item in it.

        None if that is outside the crate.
        """
        if not path:
            return module, False
        if (module, path) in seen:
            return None
        file, name, rest, seen = self.files[module], path[0], path[1:], (*seen, (module, path))
        step = {"crate": (), "self": module, "super": module[:-1]}.get(name, (*module, name))
        if step in self.files:
            return self.resolve(step, rest, seen)
        # A macro is exported by a `use` of its own name.
        if file.imported.get(name, (name,)) != (name,):
            target = self.resolve(module, file.imported[name], seen)
            return self.resolve(target[0], rest, seen) if target and not target[1] else target
        if name in file.defined:
            return module, True
        for glob in file.globs:
            target = self.resolve(module, glob, seen) if glob[0] != name else None
            if target and not target[1] and (found := self.resolve(target[0], path, seen)):
                return found
        return None

    def used_by(self, module):
        file = self.files[module]
        paths = file.paths | {(word,) for word in file.words if file.globs}
        targets = filter(None, (self.resolve(module, path) for path in paths))
        return {target for target, is_item in targets if is_item and target != module}

    def circles(self, lists=()):
        """One for each folder that has any, as the names of its parts."""
        folders = defaultdict(lambda: defaultdict(set))
        for user in self.files:
            is_list = any(
                re.fullmatch(name.replace("*", r"\w+"), "::".join(user)) for name in lists
            )
            for used in self.used_by(user):
                if is_list and used[:-1] == user:
                    continue
                depth = 0
                while user[: depth + 1] == used[: depth + 1]:
                    depth += 1
                one, other = ("::".join(part[: depth + 1]) or "crate" for part in (user, used))
                folders[user[:depth]][one].add(other)
        found = []
        for imports in folders.values():
            try:
                graphlib.TopologicalSorter(imports).prepare()
            except graphlib.CycleError as error:
                found.append(set(error.args[1]))
        return found


@pytest.mark.parametrize("crate", CRATES)
def test_no_folder_has_an_import_circle(crate):
    assert Crate(ROOT / crate / "src").circles(LISTS.get(crate, ())) == []


def circles_of(folder, files, lists=()):
    for name, text in {"lib.rs": "", **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return Crate(folder).circles(lists)


@pytest.mark.parametrize(
    "way_back",
    [
        "use crate::a::A;",
        "use super::{a::{self, A as Other}};",
        "use crate::a; fn f() { a::A }",
        "fn f() { crate::a::A }",
        "use crate::Exported;",
        "use crate::*; fn f() { Exported }",
    ],
)
def test_a_circle_of_files_is_found(tmp_path, way_back):
    files = {
        "lib.rs": "pub use a::A as Exported;",
        "a.rs": "use crate::b::B; pub struct A;",
        "b.rs": "use crate::c::C; pub struct B;",
        "c.rs": f"{way_back} pub struct C;",
    }
    assert circles_of(tmp_path, files) == [{"a", "b", "c"}]


def test_a_circle_of_folders_is_found_although_their_files_have_none(tmp_path):
    files = {
        "a/mod.rs": "pub use self::low::Low;",
        "a/high.rs": "use crate::b::B;",
        "a/low.rs": "pub struct Low;",
        "b/mod.rs": "use crate::a::Low; pub struct B;",
    }
    assert circles_of(tmp_path, files) == [{"a", "b"}]


def test_comments_texts_and_tests_import_nothing(tmp_path):
    files = {
        "a.rs": "use crate::b::B; pub struct A;",
        "b.rs": """/// See [crate::a::A].
            pub const B: &str = "crate::a::A";
            #[cfg(test)] mod tests { use crate::a::A; }""",
    }
    assert circles_of(tmp_path, files) == []


def test_only_a_list_and_its_members_may_import_each_other(tmp_path):
    files = {
        "all/mod.rs": "pub struct Member; const ALL: &[Member] = &[one::IT];",
        "all/one.rs": "use super::Member; pub const IT: Member = Member;",
    }
    assert circles_of(tmp_path, files) == [{"all", "all::one"}]
    assert circles_of(tmp_path, files, lists=["all"]) == []
