"""Train one hidden layer under many yes-or-no heads.

scikit-learn's network has no dropout, and cannot leave an example out of some heads only.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Array = NDArray[np.float32]

_HIDDEN = 256
_EPOCHS = 24
_BATCH = 128
_DROPOUT = 0.3
_RATE = 0.003
_DECAY = 0.02
_MOMENTUM, _SMOOTHING = 0.9, 0.99


def train(inputs: Array, wanted: NDArray[np.bool_], counted: NDArray[np.bool_]) -> list[Array]:
    """The weights and bias of the hidden layer, then the output's, by seeded AdamW."""
    random = np.random.default_rng(0)
    layers: list[Array] = []
    for rows, columns in ((inputs.shape[1], _HIDDEN), (_HIDDEN, wanted.shape[1])):
        weights = random.standard_normal((rows, columns), np.float32) * rows**-0.5
        layers += [weights, np.zeros(columns, np.float32)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = [
        batch
        for _ in range(_EPOCHS)
        for batch in np.array_split(random.permutation(len(inputs)), len(inputs) // _BATCH + 1)
    ]
    for step, batch in enumerate(batches, 1):
        gradients = _gradients(layers, inputs[batch], wanted[batch], counted[batch], random)
        rate = _RATE * (1 - step / len(batches))
        rate *= (1 - _SMOOTHING**step) ** 0.5 / (1 - _MOMENTUM**step)
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SMOOTHING) * (gradient * gradient - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + _DECAY * layer)
    return layers


def _gradients(
    layers: list[Array],
    inputs: Array,
    wanted: NDArray[np.bool_],
    counted: NDArray[np.bool_],
    random: np.random.Generator,
) -> list[Array]:
    def kept(*shape: int) -> Array:
        return (random.random(shape, np.float32) > _DROPOUT) * np.float32(1 / (1 - _DROPOUT))

    first, first_bias, second, second_bias = layers
    inputs = inputs * kept(*inputs.shape)
    hidden = inputs @ first + first_bias
    passing = kept(*hidden.shape) * (hidden > 0)
    hidden *= passing
    error = (expit(hidden @ second + second_bias) - wanted) * counted / len(inputs)
    back = (error @ second.T) * passing
    return [inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)]
