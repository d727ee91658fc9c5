"""Trains a gate and a reader, on the file from samples.mjs or mark-samples.mjs: python train.py keys|marks SAMPLES OUT"""
import sys

import numpy
import torch
from torch import nn

CROP = 24
NONE = 36
# Kernel, stride and outputs. The reader works out four outputs at a time, so each count is a multiple of four.
GATE = [(4, 4, 12), (6, 1, 48), (1, 1, 4)]
READER = [(4, 2, 24), (3, 1, 32), (3, 2, 64), (4, 1, 128), (1, 1, 40)]
MARK_READER = [(4, 2, 16), (3, 1, 24), (3, 2, 48), (4, 1, 64), (1, 1, 4)]

torch.manual_seed(1)
torch.set_num_threads(1)
rows = torch.from_numpy(numpy.fromfile(sys.argv[2], numpy.uint8).reshape(-1, 1 + CROP * CROP))
held_out, rows = rows[:10_000], rows[10_000:]


def crops_of(batch):
    crops = batch[:, 1:].float().reshape(-1, 1, CROP, CROP) / 127.5 - 0.5
    return crops.contiguous(memory_format=torch.channels_last)


def build(shapes):
    layers, inputs = [], 1
    for kernel, stride, outputs in shapes:
        layers += [nn.Conv2d(inputs, outputs, kernel, stride), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
        inputs = outputs
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def train(shapes, classes, label_of, epochs, batch_size):
    network = build(shapes)
    scores = lambda batch: network(crops_of(batch)).flatten(1)[:, :classes]
    steps = len(rows) // batch_size
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps * epochs, pct_start=0.15)
    for epoch in range(epochs):
        network.train()
        for picked in torch.randperm(len(rows))[: steps * batch_size].split(batch_size):
            batch = rows[picked]
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores(batch), label_of(batch)).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            right = (scores(held_out).argmax(1) == label_of(held_out)).float().mean()
        print(f"epoch {epoch + 1}: {right:.3f} right", flush=True)
    return network


def to_bytes(network):
    """As compiler/features/maps/keys/network.ts reads it."""
    layers = [nn.utils.fuse_conv_bn_eval(network[i], network[i + 1]) for i in range(0, len(network) - 1, 3)]
    layers.append(network[-1])
    data = bytes([len(layers)])
    for layer in layers:
        weights = layer.weight.detach().permute(2, 3, 1, 0)
        scales = weights.abs().amax((0, 1, 2)).clamp(min=1e-9) / 127
        data += bytes([layer.kernel_size[0], layer.stride[0], layer.in_channels, layer.out_channels])
        data += scales.numpy().tobytes() + layer.bias.detach().numpy().tobytes()
        data += (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    return data


if sys.argv[1] == "keys":
    gate = train(GATE, 2, lambda batch: (batch[:, 0] != NONE).long(), 3, 512)
    reader = train(READER, NONE + 1, lambda batch: batch[:, 0].long(), 2, 128)
else:
    gate = train(GATE, 2, lambda batch: batch[:, 0].long(), 3, 512)
    # The reader sees only what passes the gate, so it learns mostly from that.
    with torch.no_grad():
        chances = torch.cat([gate(crops_of(batch)).flatten(1)[:, :2].softmax(1)[:, 1] for batch in rows.split(4096)])
    rows = rows[(chances > 0.03) | (torch.rand(len(rows)) < 0.1)]
    reader = train(MARK_READER, 2, lambda batch: batch[:, 0].long(), 5, 128)
with open(sys.argv[3], "wb") as out:
    out.write(to_bytes(gate) + to_bytes(reader))
