"""Teaches a logistic regression which points lie inside a circle. It needs only Python's standard library."""

import csv
import json
import math
import os
import random
import time
from typing import Any, Dict, List, Tuple

Example = Tuple[List[float], int]


def draw(rng: random.Random) -> Example:
    x, y = rng.uniform(-1, 1), rng.uniform(-1, 1)
    return [1.0, x, y, 4 * x * x, 4 * y * y], int(x * x + y * y < 0.6)


def predict(weights: List[float], features: List[float]) -> float:
    score = sum(weight * feature for weight, feature in zip(weights, features))
    return 1 / (1 + math.exp(-max(min(score, 30), -30)))


def handler(context: Dict[str, Any]) -> None:
    """Signalbox calls this. `context.datasets` maps each alias in training.yaml to its id."""
    steps, rate = int(os.environ.get("STEPS", "300")), float(os.environ.get("LR", "0.3"))
    rng = random.Random(int(os.environ.get("SEED", "1")))
    weights = [0.0] * 5
    # Signalbox draws TensorBoard event files and tables like this one as they grow. Of several nodes, the first logs.
    path = os.path.join(os.environ.get("SIGNALBOX_LOG_DIR", "."), "metrics.csv")
    with open(path if os.environ.get("SIGNALBOX_NODE_RANK", "0") == "0" else os.devnull, "a", buffering=1) as file:
        log = csv.writer(file)
        if file.tell() == 0:
            log.writerow(["step", "wall_time", "loss", "accuracy"])
        for step in range(1, steps + 1):
            batch = [draw(rng) for _ in range(128)]
            errors = [predict(weights, features) - label for features, label in batch]
            for i in range(len(weights)):
                weights[i] -= rate * sum(error * row[i] for error, (row, _) in zip(errors, batch)) / len(batch)
            loss = -sum(math.log(1 - abs(error)) for error in errors) / len(batch)
            accuracy = sum(abs(error) < 0.5 for error in errors) / len(batch)
            log.writerow([step, time.time(), loss, accuracy])
            if step % 20 == 0:
                print("step {}  loss {:.4f}  accuracy {:.1%}".format(step, loss, accuracy))
            time.sleep(0.02)  # So that there is something to watch.
    with open(os.path.join(os.environ.get("SIGNALBOX_RESULT_DIR", "."), "model.json"), "w") as file:
        json.dump(weights, file)
