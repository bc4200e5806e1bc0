"""A model's folder: `model.json` and the files of its kind."""

import hashlib
import json
import shutil
import zlib
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model
from spacy_impoliteness.models.head import Head
from spacy_impoliteness.rules.sources import StrPath

FORMAT_VERSION = 1
HEADER = "model.json"
SHIPPED = ("unpalatable_question", "tone_policing", "incivility")
TIERS = ("light", "accurate")

_FORMAT = "spacy-impoliteness model"
_KINDS = {"linear": ("linear", "LinearModel"), "finetuned": ("neural.finetuned", "FinetunedModel")}


def shipped_folder(name: str, tier: str = "light") -> Path:
    if tier not in TIERS:
        raise ImpolitenessError(f"there is no tier {tier!r}; choose from {', '.join(TIERS)}")
    return Path(__file__).parent / "weights" / tier / name


def load_model(source: StrPath, tier: str = "light", kind: type[Model] | None = None) -> Model:
    """The model in a folder. If there is none, a shipped model's name stands for that model.

    `kind` is the class of a model that is no scorer.
    """
    folder = Path(source)
    if str(source) in SHIPPED and not (folder / HEADER).is_file():
        folder = shipped_folder(str(source), tier)
    if not (folder / HEADER).is_file():
        raise ImpolitenessError(
            f"{folder} is no model: it holds no {HEADER}. Give a folder that `impoliteness train` wrote, "
            f"or one of {', '.join(SHIPPED)}"
        )
    try:
        header = json.loads((folder / HEADER).read_bytes())
        if header["format_version"] > FORMAT_VERSION:
            raise _from_later_release(folder)
        if kind is None:
            kind = _scorer_class(header["kind"], folder)
        elif header["kind"] != kind.kind:
            raise ImpolitenessError(f"{folder} is a scorer, not a {kind.kind} model")
        model = kind.read(folder, header["model"], Head(**header["head"]), header["about"])
        model.version = header["version"]
    except ImpolitenessError:
        raise
    except (ValueError, KeyError, TypeError, EOFError, OSError, BadZipFile, zlib.error) as error:
        raise ImpolitenessError(f"{folder} holds a damaged model: {type(error).__name__}: {error}") from error
    return model


def _from_later_release(folder: Path) -> ImpolitenessError:
    return ImpolitenessError(f"{folder} was saved by a later release; upgrade spacy-impoliteness to open it")


def _scorer_class(kind: str, folder: Path) -> type[Model]:
    if kind == "threads":
        raise ImpolitenessError(f"{folder} is a thread model; use it with `impoliteness threads tag --model`")
    if kind not in _KINDS:
        raise _from_later_release(folder)
    module, name = _KINDS[kind]
    found: type[Model] = getattr(import_module(f"{__package__}.{module}"), name)
    return found


def check_destination(folder: StrPath, overwrite: bool = False) -> None:
    """A model may go to a new or empty folder, and on request replace a model and nothing else."""
    folder = Path(folder)
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    if not overwrite:
        raise ImpolitenessError(f"{folder} already exists; choose another folder, or pass --overwrite")
    if not _stored_files(folder):
        raise ImpolitenessError(f"{folder} is no model, so it won't be replaced")


def _stored_files(folder: Path) -> list[str]:
    try:
        header = json.loads((folder / HEADER).read_bytes())
        listed = [HEADER, *header["files"]] if header["format"] == _FORMAT else []
    except (OSError, ValueError, KeyError, TypeError):
        return []
    return [name for name in _files_in(folder) if name in listed]


def _files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def save_model(model: Model, folder: StrPath, overwrite: bool = False) -> None:
    """Replaces only the files of an earlier model, and only once the new ones are written."""
    folder = Path(folder)
    check_destination(folder, overwrite)
    folder.mkdir(parents=True, exist_ok=True)
    earlier = _stored_files(folder)
    with TemporaryDirectory(dir=folder) as scratch:
        names = _write(model, Path(scratch))
        for name in earlier:
            (folder / name).unlink()
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, name), folder / name)


def _write(model: Model, folder: Path) -> list[str]:
    content = {"kind": model.kind, "head": asdict(model.head), "model": model.write(folder)}
    files = _files_in(folder)
    if not model.version:
        digest = hashlib.sha256(json.dumps(content).encode())
        for name in files:
            digest.update((folder / name).read_bytes())
        model.version = digest.hexdigest()[:12]
    header = {"format": _FORMAT, "format_version": FORMAT_VERSION, "version": model.version}
    text = json.dumps({**header, "about": model.about, **content, "files": files}, indent=1)
    (folder / HEADER).write_text(text + "\n", encoding="utf-8")
    return [*files, HEADER]


def model_to_files(model: Model) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        return {name: Path(scratch, name).read_bytes() for name in _write(model, Path(scratch))}


def model_from_files(files: dict[str, bytes]) -> Model:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        for name, content in files.items():
            path = (folder / name).resolve()
            if not path.is_relative_to(folder):
                raise ImpolitenessError(f"a stored model names the file {name!r}, outside its folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return load_model(folder)
