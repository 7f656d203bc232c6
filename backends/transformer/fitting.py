"""The training loop that every method shares."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from tqdm import tqdm

BATCH = 32
WARM_UP = 0.06
CHECKPOINT_SECONDS = 60
LENGTH_NOISE = 4

T = TypeVar("T")


def device() -> torch.device:
    is_available = torch.accelerator.is_available()
    return torch.accelerator.current_accelerator() if is_available else torch.device("cpu")


def batches(
    passes: Sequence[Sequence[T]], length: Callable[[T], int], seed: int, size: int = BATCH
) -> list[list[T]]:
    """Batches of about one length: of exactly one, they would hold one kind of edit."""
    chance = random.Random(seed)
    found = []
    for examples in passes:
        ordered = sorted(examples, key=lambda e: length(e) + LENGTH_NOISE * chance.random())
        cut = [ordered[start : start + size] for start in range(0, len(ordered), size)]
        found += chance.sample(cut, len(cut))
    return found


def padded(rows: Sequence[Sequence[Any]], filler: int = 0) -> Tensor:
    tensors = [torch.as_tensor(row) for row in rows]
    return nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_value=filler).to(device())


def fit(
    network: nn.Module,
    rates: Sequence[dict[str, Any]],
    steps: Sequence[T],
    loss_of: Callable[[T], Tensor],
    checkpoint: Path,
    recipe: str,
) -> float:
    """Train, or go on from the checkpoint of the same recipe. Returns the CPU seconds of it all."""
    network.to(device()).train()
    optimizer = torch.optim.AdamW(rates, betas=(0.9, 0.98), fused=True)
    peaks = [group["lr"] for group in optimizer.param_groups]
    done, spent = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=device())
        if saved["recipe"] != recipe:
            raise SystemExit(
                f"{checkpoint} is of a run with other data or options ({saved['recipe']}). "
                "Delete it, or give another --run folder."
            )
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        done, spent = saved["done"], saved["spent"]
    began, last_saved = time.process_time() - spent, time.monotonic()
    shown = None
    bar = tqdm(steps[done:], checkpoint.parent.name, len(steps), initial=done, mininterval=2)
    for step, batch in enumerate(bar, done):
        # Seeding each step makes a resumed run the same as an unbroken one.
        torch.manual_seed(step)
        share = min((step + 1) / (WARM_UP * len(steps)), 1 - step / len(steps))
        for group, peak in zip(optimizer.param_groups, peaks, strict=True):
            group["lr"] = peak * share
        loss = loss_of(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        shown = loss.item() if shown is None else 0.98 * shown + 0.02 * loss.item()
        bar.set_postfix(loss=shown, refresh=False)
        spent = time.process_time() - began
        if step + 1 == len(steps) or time.monotonic() - last_saved > CHECKPOINT_SECONDS:
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict()}
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            draft = checkpoint.with_suffix(".part")
            torch.save({**state, "recipe": recipe, "done": step + 1, "spent": spent}, draft)
            draft.replace(checkpoint)
            last_saved = time.monotonic()
    network.cpu().eval()
    return spent
