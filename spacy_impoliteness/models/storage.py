"""A model's folder: `model.json` and the files of its kind."""

import hashlib
import json
import shutil
import zlib
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import BadZipFile

from spacy_impoliteness.errors import ImpolitenessError
from spacy_impoliteness.models.base import Model, Stored
from spacy_impoliteness.models.head import Head
from spacy_impoliteness.rules.sources import StrPath

FORMAT_VERSION = 1
HEADER = "model.json"
SHIPPED = ("unpalatable_question", "tone_policing", "incivility")
TIERS = ("light", "accurate")

_FORMAT = "spacy-impoliteness model"
_KINDS = {"linear": ("linear", "LinearModel"), "finetuned": ("neural.finetuned", "FinetunedModel")}
_SAVED_SCORER = "scorer.json"  # Stands beside the models of a saved pipeline.


def shipped_folder(name: str, tier: str = "light") -> Path:
    if tier not in TIERS:
        raise ImpolitenessError(f"there is no tier {tier!r}; choose from {', '.join(TIERS)}")
    return Path(__file__).parent / "weights" / tier / name


def load_model(source: StrPath, tier: str = "light") -> Model:
    """The scorer in a folder. If there is none, a shipped model's name stands for that model."""
    is_shipped = str(source) in SHIPPED and not Path(source, HEADER).is_file()
    return read_model(shipped_folder(str(source), tier) if is_shipped else Path(source))


def read_model[Kind: Stored](folder: Path, kind: type[Kind] | None = None) -> Kind:
    """`kind` is the class of a model that is no scorer."""
    if not (folder / HEADER).is_file():
        raise ImpolitenessError(
            f"{folder} is no model: it holds no {HEADER}. Give a folder that `impoliteness train` wrote, "
            f"or one of {', '.join(SHIPPED)}"
        )
    try:
        header = json.loads((folder / HEADER).read_bytes())
        if header["format_version"] > FORMAT_VERSION:
            raise _from_later_release(folder)
        reader = kind or _scorer_class(header["kind"], folder)
        if header["kind"] != reader.kind:
            raise ImpolitenessError(f"{folder} holds a {header['kind']} model, not a {reader.kind} one")
        _check_digest(folder, header)
        live = header.get("live_rules", False)
        model: Kind = reader.read(
            folder, header["model"] | {"live": live}, Head(**header["head"]), header["about"]
        )
        model.version = (
            _digest(folder, [], [header["version"], model.feature_versions]) if live else header["version"]
        )
    except ImpolitenessError:
        raise
    except (ValueError, KeyError, TypeError, EOFError, OSError, BadZipFile, zlib.error) as error:
        raise ImpolitenessError(f"{folder} holds a damaged model: {type(error).__name__}: {error}") from error
    return model


def _digest(folder: Path, files: list[str], content: Any = None) -> str:
    digest = hashlib.sha256(json.dumps(content).encode())
    for name in files:
        digest.update((folder / name).read_bytes())
    return digest.hexdigest()[:12]


def _check_digest(folder: Path, header: dict[str, Any]) -> None:
    """Version 0.1 stored only `version`, which in a saved pipeline is that of the original files."""
    if "digest" in header:
        fits = header["digest"] in (None, _digest(folder, header["files"]))
    else:
        content = {key: header[key] for key in ("kind", "head", "model")}
        is_copy = (folder.parent / _SAVED_SCORER).exists()
        fits = is_copy or header["version"] == _digest(folder, header["files"], content)
    if not fits:
        raise ImpolitenessError(
            f"{folder} holds a damaged model: its files don't match the digest in {HEADER}, so one has "
            f'changed or is another model\'s. If you edited it on purpose, set "digest" to null in {HEADER}'
        )


def _from_later_release(folder: Path) -> ImpolitenessError:
    return ImpolitenessError(f"{folder} was saved by a later release; upgrade spacy-impoliteness to open it")


def _scorer_class(kind: str, folder: Path) -> Any:
    if kind == "threads":
        raise ImpolitenessError(f"{folder} is a thread model; use it with `impoliteness threads tag --model`")
    if kind not in _KINDS:
        raise _from_later_release(folder)
    module, name = _KINDS[kind]
    return getattr(import_module(f"{__package__}.{module}"), name)


def check_model_folder(folder: StrPath, overwrite: bool = False) -> None:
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
    except OSError, ValueError, KeyError, TypeError:
        return []
    return [name for name in _files_in(folder) if name in listed]


def _files_in(folder: Path) -> list[str]:
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def save_model(model: Stored, folder: StrPath, overwrite: bool = False, *, live_rules: bool = False) -> None:
    """Replaces only the files of an earlier model, and only once the new ones are written.

    With `live_rules` the model gets no copy of its rules and word lists, and opens with the shipped ones.
    """
    folder = Path(folder)
    check_model_folder(folder, overwrite)
    folder.mkdir(parents=True, exist_ok=True)
    earlier = _stored_files(folder)
    with TemporaryDirectory(dir=folder) as scratch:
        names = _write(model, Path(scratch), live_rules)
        for name in earlier:
            (folder / name).unlink()
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(scratch, name), folder / name)


def _write(model: Stored, folder: Path, live: bool = False) -> list[str]:
    content = {"kind": model.kind, "head": asdict(model.head), "model": model.write(folder, live)}
    files = _files_in(folder)
    model.version = model.version or _digest(folder, files, content)
    header = {"format": _FORMAT, "format_version": FORMAT_VERSION, "version": model.version}
    header |= {"digest": _digest(folder, files), "live_rules": live, "about": model.about}
    text = json.dumps({**header, **content, "files": files}, indent=1)
    (folder / HEADER).write_text(text + "\n", encoding="utf-8")
    return [*files, HEADER]


def model_to_files(model: Stored) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        return {name: Path(scratch, name).read_bytes() for name in _write(model, Path(scratch))}


def model_from_files(files: dict[str, bytes]) -> Model:
    with TemporaryDirectory() as scratch:
        Path(scratch, _SAVED_SCORER).touch()
        folder = Path(scratch, "model").resolve()
        for name, content in files.items():
            path = (folder / name).resolve()
            if not path.is_relative_to(folder):
                raise ImpolitenessError(f"a stored model names the file {name!r}, outside its folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return load_model(folder)
