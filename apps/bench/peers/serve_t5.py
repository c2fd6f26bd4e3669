"""Serves a T5 model on loopback as an OpenAI-compatible chat service, decoding greedily.

It stands in for llama.cpp's server for these encoder-decoder models.
Usage: serve_t5.py REPOSITORY PORT
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

repository, port = sys.argv[1:]
torch.set_num_threads(1)
tokenizer = AutoTokenizer.from_pretrained(repository)
model = AutoModelForSeq2SeqLM.from_pretrained(repository).eval()


def describe(token: int, logprobs: torch.Tensor) -> dict[str, object]:
    text = tokenizer.convert_ids_to_tokens(token) or ""
    return {"token": text.replace("▁", " "), "logprob": logprobs[token].item()}


def complete(prompt: str, max_tokens: int, top: int) -> dict[str, object]:
    inputs = tokenizer(prompt, return_tensors="pt")
    output = model.generate(
        **inputs,
        max_new_tokens=max_tokens,
        output_logits=True,
        return_dict_in_generate=True,
    )
    # The decoder starts from a padding token.
    tokens = output.sequences[0, 1:].tolist()
    steps = [logits[0].log_softmax(-1) for logits in output.logits]
    content = [
        describe(token, step)
        | {
            "top_logprobs": [
                describe(other, step) for other in step.topk(top).indices.tolist()
            ]
        }
        for token, step in zip(tokens, steps, strict=True)
    ]
    text = tokenizer.decode(tokens, skip_special_tokens=True)
    choice = {
        "message": {"role": "assistant", "content": text},
        "finish_reason": "stop" if tokens[-1] == tokenizer.eos_token_id else "length",
        "logprobs": {"content": content},
    }
    usage = {
        "prompt_tokens": inputs.input_ids.shape[1],
        "completion_tokens": len(tokens),
    }
    return {"model": repository, "choices": [choice], "usage": usage}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.respond({"status": "ok"})

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        prompt = request["messages"][-1]["content"]
        self.respond(complete(prompt, request["max_tokens"], request["top_logprobs"]))

    def respond(self, body: object) -> None:
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


HTTPServer(("127.0.0.1", int(port)), Handler).serve_forever()
