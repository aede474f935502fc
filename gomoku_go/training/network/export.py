"""Turns the PyTorch network into the 8-bit ONNX model that the engine runs."""

import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch

from gomoku_go.evaluation.go.network.inference import INPUTS, OUTPUTS, runtime
from gomoku_go.evaluation.go.network.planes import PLANE_COUNT, Planes, unpacked
from gomoku_go.games import cells
from gomoku_go.games.go.board import GoBoard
from gomoku_go.training.network.labels import cell_of
from gomoku_go.training.network.model import GoNetwork

_CALIBRATION_SIZES = (5, 9, 9, 9, 13, 19)  # The smallest board has the largest values.


def quantised(network: GoNetwork) -> bytes:
    runtime()
    from onnxruntime import quantization  # noqa: PLC0415 - only once telemetry is off

    class Examples(quantization.CalibrationDataReader):  # type: ignore[misc]
        def __init__(self) -> None:
            self._left = _calibration_inputs(network)

        def get_next(self) -> dict[str, np.ndarray] | None:
            return next(self._left, None)

    with tempfile.TemporaryDirectory() as folder:
        plain, folded, result = (Path(folder, f"{name}.onnx") for name in "abc")
        _export(network, plain)
        quantization.quant_pre_process(plain, folded, skip_symbolic_shape=True)
        quantization.quantize_static(
            folded,
            result,
            Examples(),
            quant_format=quantization.QuantFormat.QOperator,
            op_types_to_quantize=["Conv", "Relu", "Add", "GlobalAveragePool"],
            # The heads stay in floating point, since the lead adds up every point's error.
            nodes_to_quantize=[n.name for n in onnx.load(folded).graph.node if "tower" in n.name],
            per_channel=True,
            reduce_range=True,  # Full 8-bit weights overflow on x86 processors without VNNI.
            activation_type=quantization.QuantType.QUInt8,
        )
        return result.read_bytes()


def _export(network: GoNetwork, path: Path) -> None:
    example = torch.zeros(2, 9, 9, PLANE_COUNT, dtype=torch.uint8), torch.tensor([9.0])
    with warnings.catch_warnings(action="ignore"):  # The newer exporter needs another package.
        torch.onnx.export(
            network,
            example,
            path,
            dynamo=False,
            input_names=INPUTS,
            output_names=OUTPUTS,
            dynamic_axes={INPUTS[0]: {0: "positions", 1: "size", 2: "size"}},
        )


def _calibration_inputs(network: GoNetwork) -> Iterator[dict[str, np.ndarray]]:
    """Positions from the network's own games, which show the range of each layer's values."""
    rng = np.random.default_rng(0)
    for number, size in enumerate(_CALIBRATION_SIZES):
        board = GoBoard(size, 0, by_territory=number % 2 == 1)
        planes, bits = Planes(board), np.empty(size**2, np.int32)
        for turn in range(size**2 * 3 // 4):
            planes.write(bits.data, 0)
            inputs = unpacked(bits).reshape(1, size, size, -1), np.array([size], np.float32)
            if turn % (size // 3) == 0:
                yield dict(zip(INPUTS, inputs, strict=True))
            with torch.no_grad():
                logits = network(*map(torch.tensor, inputs)).policy[0].numpy()
            drawn = np.argsort(-logits - rng.gumbel(size=len(logits)))
            moves = (cell_of(board, move) for move in drawn)
            board.apply(next(move for move in moves if board.why_illegal(move) == cells.LEGAL))
