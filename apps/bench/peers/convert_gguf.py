"""Converts SmolLM2 from Hugging Face to a GGUF file for llama.cpp, with its weights unchanged.

conda-forge's llama.cpp lacks its own converter, which also needs PyTorch. This needs only NumPy.
The file holds 32-bit floats, which that build multiplies through BLAS and so runs fastest.
Usage: convert_gguf.py REPOSITORY OUT.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import deserialize

FILES = [
    "config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
    "model.safetensors",
]


def from_bfloat16(data: bytes, shape: list[int]) -> NDArray[np.float32]:
    """A bfloat16 is the upper half of a float32."""
    return (
        (np.frombuffer(data, np.uint16).astype(np.uint32) << 16)
        .view(np.float32)
        .reshape(shape)
    )


def interleave_halves(weight: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers rotates the two halves of a head against each other, llama.cpp neighbours."""
    return (
        weight.reshape(heads, 2, -1, weight.shape[1])
        .swapaxes(1, 2)
        .reshape(weight.shape)
    )


def write_vocabulary(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    ids = tokenizer["model"]["vocab"]
    tokens = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL
            for token in tokens
        ]
    )
    writer.add_add_bos_token(False)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def main(repository: str, out: str) -> None:
    folder = Path(snapshot_download(repository, allow_patterns=FILES))
    config = json.loads((folder / "config.json").read_text())
    heads = {
        "q_proj": config["num_attention_heads"],
        "k_proj": config["num_key_value_heads"],
    }
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    write_vocabulary(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in deserialize((folder / "model.safetensors").read_bytes()):
        weight = from_bfloat16(tensor["data"], tensor["shape"])
        projection = name.split(".")[-2]
        if projection in heads:
            weight = interleave_halves(weight, heads[projection])
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
