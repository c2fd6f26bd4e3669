"""A run with a mistake, under the recorder. Usage: watch-iris.py iris.csv iris-run.log"""

import csv
import sys

import evaltrap
import torch
from torch import nn

with open(sys.argv[1], newline="") as file:
    rows = list(csv.reader(file))[1:]
species = sorted({row[-1] for row in rows})
features = torch.tensor([[float(cell) for cell in row[1:-1]] for row in rows])
features = (features - features.mean(0)) / features.std(0)
classes = torch.tensor([species.index(row[-1]) for row in rows])

torch.manual_seed(0)
model = nn.Sequential(nn.Linear(4, 32), nn.ReLU(), nn.Linear(32, 10))
optimizer = torch.optim.AdamW(model.parameters(), lr=0.03)
# The mistake: the last layer is replaced after the optimizer was made.
model[2] = nn.Linear(32, len(species))

with evaltrap.watch(model, optimizer, sys.argv[2]) as run:
    for epoch in range(10):
        for ids in torch.randperm(len(rows)).split(15):
            inputs, labels = features[ids], classes[ids]
            optimizer.zero_grad()
            logits = model(inputs)
            loss = nn.functional.cross_entropy(logits, labels)
            loss.backward()
            optimizer.step()
            run.step(loss=loss, inputs=inputs, logits=logits, labels=labels, ids=ids)
