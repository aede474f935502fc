"""The Go network: a residual tower with heads for policy, ownership, lead and win rate."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from gomoku_go.evaluation.go.network.planes import PLANE_COUNT

_BLOCKS = 6
_CHANNELS = 48
_HEAD_CHANNELS = 32
_HEAD_UNITS = 64
_NARROWEST = 0.15
_LARGEST_QUANTISED = 64


class Prediction(NamedTuple):
    """For the side to move, and before komi."""

    policy: Tensor
    """Logits of the points, then of the pass."""
    ownership: Tensor
    """Before tanh."""
    values: Tensor
    """In points: the lead, the spread of the game's result about it, and the lead's likely error.

    The spread is the scale of a logistic distribution, so a lead of one spread wins 73%.
    """


class Convolution(nn.Module):
    """Its weight is a matrix, as Muon needs, laid out as a channels-last kernel."""

    def __init__(self, inputs: int, outputs: int, width: int, gain: float = 1.0) -> None:
        super().__init__()
        self.width = width
        fan_in = width * width * inputs
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain * (2 / fan_in) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    @torch.no_grad()
    def round(self) -> None:
        """Move each weight to the nearest that quantising can hold."""
        step = self.weight.abs().amax(1, keepdim=True) / _LARGEST_QUANTISED
        self.weight.copy_((self.weight / step).round() * step)

    def forward(self, x: Tensor) -> Tensor:
        kernel = self.weight.view(len(self.bias), self.width, self.width, -1).permute(0, 3, 1, 2)
        return functional.conv2d(x, kernel, self.bias, padding=self.width // 2)


class Block(nn.Module):
    """Some blocks also see the whole board's mean, which tells of ko threats and far-off races."""

    def __init__(self, *, pools: bool) -> None:
        super().__init__()
        self.first = Convolution(_CHANNELS, _CHANNELS, 3)
        self.second = Convolution(_CHANNELS, _CHANNELS, 3, gain=0.2)
        self.pooled = nn.Linear(2 * _CHANNELS, _CHANNELS) if pools else None

    def forward(self, x: Tensor, size: Tensor) -> Tensor:
        hidden = self.first(x)
        if self.pooled is not None:
            mean = functional.adaptive_avg_pool2d(x, 1).flatten(1)
            hidden += self.pooled(_with_size(mean, size))[:, :, None, None]
        result: Tensor = self.second(hidden.relu_()).add_(x).relu_()
        return result


class Tower(nn.Module):
    """It has no normalisation layers: Muon trains it well without, and they are slow on a CPU."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = Convolution(PLANE_COUNT, _CHANNELS, 3)
        self.blocks = nn.ModuleList(Block(pools=number % 2 == 1) for number in range(_BLOCKS))
        self.head = Convolution(_CHANNELS, _HEAD_CHANNELS, 1)

    def forward(self, planes: Tensor, size: Tensor) -> Tensor:
        # Training in 16 bits is half as fast again where the processor has them, and else slower.
        in_16_bits = self.training and torch.cpu.get_capabilities().get("avx512_bf16", False)
        with torch.autocast("cpu", torch.bfloat16, enabled=in_16_bits):
            x = self.stem(planes).relu_()
            for block in self.blocks:
                x = block(x, size)
            features: Tensor = self.head(x).relu_()
        return features.float()


class GoNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tower = Tower()
        self.point_outputs = nn.Linear(_HEAD_CHANNELS, 3)
        self.board_hidden = nn.Linear(2 * _HEAD_CHANNELS, _HEAD_UNITS)
        self.board_outputs = nn.Linear(_HEAD_UNITS, 4)
        for layer in (self.point_outputs, self.board_outputs):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    def forward(self, planes: Tensor, size: Tensor) -> Prediction:
        """`planes` is by position, row, column and plane; `size` holds one number."""
        features = self.tower(planes.float().permute(0, 3, 1, 2), size)
        points = features.permute(0, 2, 3, 1).flatten(1, 2)
        policy, ownership, extra = self.point_outputs(points).unbind(2)
        hidden = self.board_hidden(_with_size(points.mean(1), size)).relu()
        passing, shift, widths = self.board_outputs(hidden).split([1, 1, 2], 1)
        # As a sum over the points, the lead carries over from one size to another.
        lead = (ownership.tanh() + 0.1 * extra).sum(1, keepdim=True) + shift * size / 4
        values = torch.cat([lead, _NARROWEST + functional.softplus(widths) * size / 3], 1)
        return Prediction(torch.cat([policy, passing], 1), ownership, values)


def _with_size(mean: Tensor, size: Tensor) -> Tensor:
    """A mean, and a copy that grows with the board, from which a layer can make a sum."""
    return torch.cat([mean, mean * ((size - 12) / 7)], 1)
