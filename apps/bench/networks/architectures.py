"""The networks of the real-network runs. Each takes one tensor and returns logits."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import tasks
import torch
from torch import Tensor, nn
from torch.nn import functional


@dataclass
class Architecture:
    kind: Literal["cnn", "transformer", "pretrained"]
    task: Callable[[], tasks.Task]
    build: Callable[[], nn.Module]
    # The layer in which faults are planted, and the module whose bias feeds its activation.
    layer: str
    bias: str


def convolution(
    given: int, made: int, activation: type[nn.Module], **options: int
) -> nn.Module:
    layer = nn.Conv2d(given, made, **{"kernel_size": 3, "padding": 1, **options})
    return nn.Sequential(layer, nn.BatchNorm2d(made), activation(inplace=True))


def vgg() -> nn.Module:
    return nn.Sequential(
        *(convolution(1, 16, nn.ReLU), convolution(16, 32, nn.ReLU), nn.MaxPool2d(2)),
        *(convolution(32, 32, nn.ReLU), nn.Flatten(), nn.Dropout(0.2)),
        *(nn.Linear(512, 64), nn.ReLU(), nn.Linear(64, 10)),
    )


def resnet() -> nn.Module:
    from torchvision.models.resnet import BasicBlock

    shortcut = nn.Sequential(nn.Conv2d(16, 32, 1, 2, bias=False), nn.BatchNorm2d(32))
    return nn.Sequential(
        convolution(1, 16, nn.ReLU, stride=2),
        *(BasicBlock(16, 16), BasicBlock(16, 32, 2, shortcut), BasicBlock(32, 32)),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(32, 10)),
    )


def mobilenet() -> nn.Module:
    def separable(given: int, made: int, stride: int) -> nn.Module:
        depthwise = convolution(given, given, nn.ReLU6, groups=given, stride=stride)
        return nn.Sequential(
            depthwise, convolution(given, made, nn.ReLU6, kernel_size=1, padding=0)
        )

    return nn.Sequential(
        convolution(1, 16, nn.SiLU, stride=2),
        *(separable(16, 32, 1), separable(32, 64, 2), separable(64, 64, 1)),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 10)),
    )


def encoder(activation: str, *, norm_first: bool) -> nn.TransformerEncoder:
    layer = nn.TransformerEncoderLayer(
        48, 4, 128, 0.0, activation, batch_first=True, norm_first=norm_first
    )
    return nn.TransformerEncoder(layer, 2, nn.LayerNorm(48), enable_nested_tensor=False)


class CharacterModel(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokens = nn.Embedding(tasks.CHARACTERS, 48)
        self.places = nn.Embedding(32, 48)
        self.encoder = encoder("relu", norm_first=False)
        self.head = nn.Linear(48, tasks.CHARACTERS)

    def forward(self, tokens: Tensor) -> Tensor:
        mask = nn.Transformer.generate_square_subsequent_mask(32)
        states = self.tokens(tokens) + self.places.weight
        return self.head(self.encoder(states, mask, is_causal=True))


class VisionTransformer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.patches = nn.Conv2d(1, 48, 4, 4)
        self.summary = nn.Parameter(torch.zeros(1, 1, 48))
        self.places = nn.Parameter(0.02 * torch.randn(1, 10, 48))
        self.encoder, self.head = encoder("gelu", norm_first=True), nn.Linear(48, 10)

    def forward(self, images: Tensor) -> Tensor:
        patches = self.patches(images).flatten(2).mT
        states = (
            torch.cat([self.summary.expand(len(images), -1, -1), patches], 1)
            + self.places
        )
        return self.head(self.encoder(states)[:, 0])


class HuggingFace(nn.Module):
    def __init__(self, net: nn.Module) -> None:
        super().__init__()
        self.net = net

    def forward(self, inputs: Tensor) -> Tensor:
        if inputs.is_floating_point():
            return self.net(inputs).logits
        return self.net(inputs, attention_mask=inputs > 0).logits


def gpt2() -> nn.Module:
    from transformers import GPT2Config, GPT2LMHeadModel

    sizes = {"n_positions": 32, "n_embd": 48, "n_layer": 2, "n_head": 4}
    config = GPT2Config(
        vocab_size=tasks.CHARACTERS, bos_token_id=0, eos_token_id=0, **sizes
    )
    return HuggingFace(GPT2LMHeadModel(config))


def llama() -> nn.Module:
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": 48, "intermediate_size": 96, "num_hidden_layers": 2}
    config = LlamaConfig(
        vocab_size=tasks.CHARACTERS, num_attention_heads=4, mlp_bias=True, **sizes
    )
    return HuggingFace(LlamaForCausalLM(config))


def pretrained_bert(name: str) -> nn.Module:
    from transformers import AutoModelForSequenceClassification

    net = AutoModelForSequenceClassification.from_pretrained(
        name, num_labels=len(tasks.PACKAGES), ignore_mismatched_sizes=True
    )
    net.bert.embeddings.word_embeddings.requires_grad_(False)
    return HuggingFace(net)


def pretrained_resnet() -> nn.Module:
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file
    from torchvision.models import resnet18

    net = resnet18()
    net.load_state_dict(
        load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
    )
    net.fc = nn.Linear(512, 10)
    return net


def colour_digits() -> tasks.Task:
    images, labels = tasks.digits()
    enlarged = functional.interpolate(images, 32, mode="bilinear")
    return enlarged.expand(-1, 3, -1, -1), labels


def _transformer(
    task: Callable[[], tasks.Task], build: Callable[[], nn.Module], layer: str
) -> Architecture:
    return Architecture("transformer", task, build, layer, layer)


def _bert(name: str) -> Architecture:
    layer = "net.bert.encoder.layer.3.intermediate.dense"
    return Architecture(
        "pretrained", tasks.docstrings, lambda: pretrained_bert(name), layer, layer
    )


# Thresholds were tuned on runs of these.
TUNED = {
    "vgg": Architecture("cnn", tasks.digits, vgg, "1.0", "1.1"),
    "resnet": Architecture("cnn", lambda: tasks.mnist(14), resnet, "2.conv1", "2.bn1"),
    "characters": _transformer(
        lambda: tasks.characters("manual"), CharacterModel, "encoder.layers.1.linear1"
    ),
    "vit": _transformer(
        lambda: tasks.mnist(12), VisionTransformer, "encoder.layers.0.linear1"
    ),
    "minilm": _bert("sentence-transformers/all-MiniLM-L6-v2"),
    "resnet18": Architecture(
        "pretrained", colour_digits, pretrained_resnet, "layer2.1.conv1", "layer2.1.bn1"
    ),
}

# No run of these played a part in tuning.
UNSEEN = {
    "mobilenet": Architecture(
        "cnn", lambda: tasks.mnist(16), mobilenet, "2.1.0", "2.1.1"
    ),
    "gpt2": _transformer(
        lambda: tasks.characters("code"), gpt2, "net.transformer.h.0.mlp.c_fc"
    ),
    "llama": _transformer(
        lambda: tasks.characters("manual"), llama, "net.model.layers.1.mlp.gate_proj"
    ),
    "cross-encoder": _bert("cross-encoder/ms-marco-MiniLM-L6-v2"),
}
