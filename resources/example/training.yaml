# One training job. `signalbox check` and the Config page validate it.
name: example
handler: train:handler  # module:function, from this folder
image: none             # runs on the host itself; or an image such as pytorch/pytorch:latest
environment:
  STEPS: 300
  LR: 0.3
  SEED: 1
ignores:                # not uploaded
  - .venv
  - "**/__pycache__"
# datasets:
#   train: "1234567890123"
# launch:
#   gpus: 1
#   time_limit: 12h
#   sweep: {SEED: [1, 2, 3]}
