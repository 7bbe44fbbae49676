"""Fit the three small models of a calibration."""

import numpy as np
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from bedside_retriever.calibration import Calibration, Scorer

_RIVALS = 40
_OTHER_TOPICS = 0.5
"""What a topic counts for, when it answers a message but is not the best."""
_ABSENT = -1e4


def calibrate(cases, follow_ups):
    features = [case.evidence.features() for case in cases]
    item = fit_items(cases, features)
    pairs = zip(cases, features, strict=True)
    signs = np.array([case.evidence.signs(each, item(each)) for case, each in pairs])
    answerable = fit_answerable(signs, [bool(case.wanted) for case in cases])
    return Calibration(item, answerable, fit_sentences(follow_ups))


def fit_items(cases, features, width=4, decay=1.5e-3):
    """A conditional logit: the softmax of the scores is the chance that each item is wanted."""
    rows, worth = [], []
    for case, each in zip(cases, features, strict=True):
        if right := [topic for topic in case.wanted if topic in case.topics]:
            counts = np.isin(case.topics, right) * _OTHER_TOPICS
            counts[case.topics == right[0]] = 1
            # As in a search, a topic takes one place. Most items are no rivals at all.
            order = np.argsort(-each[:, :14].sum(axis=1))
            order = order[np.sort(np.unique(case.topics[order], return_index=True)[1])]
            kept = order[(np.arange(len(order)) < _RIVALS) | (counts[order] > 0)]
            rows.append(each[kept])
            worth.append(counts[kept])
    return _fit(rows, _choice_loss(worth, none=False), width, decay)


def fit_answerable(signs, answerable, width=2, decay=1.5e-3):
    wanted = torch.tensor(answerable).float()

    def loss(scores):
        return functional.binary_cross_entropy_with_logits(scores[:, 0], wanted)

    return _fit(signs[:, None], loss, width, decay)


def fit_sentences(follow_ups, width=2, decay=2e-3):
    rows, right = zip(*follow_ups, strict=True)
    return _fit(rows, _choice_loss(right, none=True), width, decay)


def _choice_loss(worth, *, none):
    """With `none`, there is one more choice, which scores 0 and is right when no other is."""
    real = pad_sequence([torch.ones(len(it)) for it in worth], True).bool()
    counts = pad_sequence([torch.tensor(it).float() for it in worth], True)
    counts = torch.column_stack([counts, (counts.sum(dim=1) == 0).float()])

    def loss(scores):
        scores = functional.pad(scores.where(real, _ABSENT), (0, 1), value=0 if none else _ABSENT)
        return -((scores.softmax(dim=1) * counts).sum(dim=1) + 1e-9).log().mean()

    return loss


def _fit(rows, loss, width, decay):
    torch.manual_seed(0)
    padded = pad_sequence([torch.tensor(it) for it in rows], True)
    every = torch.tensor(np.concatenate(rows))
    mean, spread = every.mean(dim=0), every.std(dim=0).clamp(min=0.05)
    padded = (padded - mean) / spread
    size = len(mean)
    shapes = (size,), (size, width), (width,), (width,), (1,)
    weights = [(0.1 * torch.randn(shape)).requires_grad_() for shape in shapes]
    direct, hidden, bias, out, intercept = weights
    optimiser = torch.optim.LBFGS(weights, max_iter=200, line_search_fn="strong_wolfe")

    def step():
        optimiser.zero_grad()
        scores = padded @ direct + (padded @ hidden + bias).tanh() @ out + intercept
        sizes = 5 * direct.square().sum() + 5 * hidden.square().sum() + out.square().sum()
        value = loss(scores) + decay * sizes
        value.backward()
        return value

    optimiser.step(step)
    shift = mean / spread
    unscaled = (
        direct / spread,
        hidden / spread[:, None],
        bias - shift @ hidden,
        out,
        intercept - shift @ direct,
    )
    return Scorer(*(it.detach().numpy() for it in unscaled))
