"""Loads a transformer: from disk if it is there, as safetensors, and without the publisher's code."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from spacy_impoliteness.errors import ImpolitenessError, MissingExtraError

# Checkpoints lack these or hold them for another task, and no vector passes through them.
_HEAD_WEIGHT = re.compile(r"(^|\.)(pooler|classifier|pre_classifier|score|head)\.")


class Pretrained(NamedTuple):
    tokenizer: Any
    network: Any
    revision: str | None  # The commit on the hub. A folder has none.


def require_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers"))):
        raise MissingExtraError.naming("neural", "A transformer model")


def best_device() -> Any:
    import torch

    accelerator = torch.accelerator.current_accelerator(check_available=True)
    return accelerator or torch.device("cpu")


@contextmanager
def quiet() -> Iterator[None]:
    """Hides the library's progress bars, and its notes on weights that we leave out on purpose."""
    from transformers.utils import logging

    library: Any = logging
    verbosity, had_bars = library.get_verbosity(), library.is_progress_bar_enabled()
    library.set_verbosity_error()
    library.disable_progress_bar()
    try:
        yield
    finally:
        library.set_verbosity(verbosity)
        if had_bars:
            library.enable_progress_bar()


def load_pretrained(
    name: str,
    revision: str | None = None,
    layers: int | None = None,
    outputs: int | None = None,
    whole: bool = False,
) -> Pretrained:
    """The model of this name on the Hugging Face hub, or in this folder, on the best device.

    Args:
        layers: Keep only so many layers.
        outputs: Put a classifier with so many outputs on top.
        whole: The classifier's weights must be there too.
    """
    require_extra()
    with quiet():
        try:
            return _load(name, layers, outputs, whole, revision=revision, local_files_only=True)
        except ImpolitenessError:
            raise
        except Exception as error:  # The hub client, safetensors and each architecture have their own errors.
            failure = error
        if not Path(name).is_absolute() and not Path(name).exists():
            try:
                return _load(name, layers, outputs, whole, revision=revision, local_files_only=False)
            except ImpolitenessError:
                raise
            except Exception as error:
                failure = error
    raise ImpolitenessError(
        f"can't load the transformer {name!r}. Give a name on the Hugging Face hub or a folder, with "
        f"safetensors weights and no code of its own. The cause: {str(failure).strip().splitlines()[0]}"
    ) from failure


def save_pretrained(pretrained: Pretrained, folder: Path) -> None:
    with quiet():
        pretrained.network.save_pretrained(folder)
        pretrained.tokenizer.save_pretrained(folder)


def _load(name: str, layers: int | None, outputs: int | None, whole: bool, **source: Any) -> Pretrained:
    import torch
    import transformers

    library: Any = transformers
    source["trust_remote_code"] = False
    config = library.AutoConfig.from_pretrained(name, **source)
    revision = local_revision(name, source["revision"])
    if config.is_encoder_decoder or getattr(config, "pad_token_id", None) is None:
        raise ImpolitenessError(f"{name} is no text encoder; choose one such as a BERT or RoBERTa")
    if layers is not None:
        if not 1 <= layers <= config.num_hidden_layers:
            raise ImpolitenessError(
                f"{name} has layers 1 to {config.num_hidden_layers}, and no layer {layers}"
            )
        config.num_hidden_layers = layers
    if outputs is not None:
        config.num_labels = outputs
    kind = library.AutoModel if outputs is None else library.AutoModelForSequenceClassification
    network, report = kind.from_pretrained(
        name,
        config=config,
        dtype=torch.float32,
        use_safetensors=True,
        ignore_mismatched_sizes=True,
        output_loading_info=True,
        **source,
    )
    random = [*report["missing_keys"], *(key for key, *_ in report["mismatched_keys"])]
    if lacking := sorted(key for key in random if whole or not _HEAD_WEIGHT.search(key)):
        raise ImpolitenessError(f"the weights of {name} are incomplete: {lacking[0]} is missing")
    # A comment that says "[SEP]" is only text.
    tokenizer = library.AutoTokenizer.from_pretrained(name, split_special_tokens=True, **source)
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise FileNotFoundError("it has no tokenizer files")
    if revision is None:  # The weights map the file, which may be deleted or replaced while they are in use.
        for weight in network.parameters():
            weight.data = weight.data.clone()
    return Pretrained(tokenizer, network.to(best_device()).eval(), revision)


def local_revision(name: str, asked: str | None = None) -> str | None:
    """The commit of a hub model's downloaded copy."""
    require_extra()
    from huggingface_hub import try_to_load_from_cache

    if Path(name).exists():
        return None
    try:
        found = try_to_load_from_cache(name, "config.json", revision=asked)
    except ValueError:  # No hub model has such a name.
        return None
    return Path(found).parent.name if isinstance(found, str) else None
