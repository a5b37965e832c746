"""One question to an OpenAI-compatible server, through OpenAI's own client."""

import asyncio
from typing import Annotated, Any

import msgspec
import openai
from msgspec import Meta, Struct

from bot.language_model.interface import Completion, NoAnswer
from bot.triage.second_reader.prompt import Prompt

MOST_TOKENS = 4000  # the answer needs 40, but a reasoning model's thoughts count too
MOST_BYTES = 2**20
_MEANINGS = {401: "it refuses MODEL_KEY", 404: "MODEL_URL or MODEL_NAME is wrong", 429: "its rate limit is reached"}


class _ChatMessage(Struct):
    content: str | None = None


class _ChatChoice(Struct):
    message: _ChatMessage


class _Usage(Struct):
    prompt_tokens: int = 0
    completion_tokens: int = 0


class _ChatResponse(Struct):
    choices: Annotated[list[_ChatChoice], Meta(min_length=1)]
    usage: _Usage | None = None


def complete(prompt: Prompt, *, url: str, name: str, key: str, seconds: float) -> Completion:
    # The client's own time-out starts again with each byte, so only a cancelled task bounds the whole wait.
    try:
        body = asyncio.run(asyncio.wait_for(_ask(prompt, url, name, key), seconds))
        response = msgspec.json.decode(body, type=_ChatResponse)
    except TimeoutError:
        raise NoAnswer(f"the server gave no answer within {seconds:g} s") from None
    except openai.APIStatusError as error:
        meaning = _MEANINGS.get(error.status_code)
        raise NoAnswer(f"the server answered {error.status_code}" + (f": {meaning}" if meaning else "")) from None
    except openai.APIConnectionError:
        raise NoAnswer("the server cannot be reached") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise NoAnswer("the server's answer is no chat completion") from None
    except NoAnswer:
        raise
    except Exception as error:  # the client lets its transport's errors through while the body is read
        raise NoAnswer(f"the answer could not be read ({type(error).__name__})") from None
    usage = response.usage or _Usage()
    return Completion(response.choices[0].message.content or "", usage.prompt_tokens, usage.completion_tokens)


async def _ask(prompt: Prompt, url: str, name: str, key: str) -> bytes:
    # Without a key the client would send OPENAI_API_KEY, and a redirect would take the post to another host.
    transport = openai.DefaultAsyncHttpxClient(follow_redirects=False)
    async with openai.AsyncOpenAI(base_url=url, api_key=key or "none", max_retries=0, http_client=transport) as client:
        schema = {"name": "choice", "strict": True, "schema": prompt.schema}
        strict = {"temperature": 0, "response_format": {"type": "json_schema", "json_schema": schema}}
        try:
            return await _send(client, prompt, name, strict)
        except (openai.BadRequestError, openai.UnprocessableEntityError):
            return await _send(client, prompt, name, {})  # some models take no temperature, and some no schema


async def _send(client: openai.AsyncOpenAI, prompt: Prompt, name: str, options: dict[str, Any]) -> bytes:
    body = b""
    async with client.chat.completions.with_streaming_response.create(
        model=name,
        messages=[{"role": "system", "content": prompt.instructions}, {"role": "user", "content": prompt.material}],
        max_completion_tokens=MOST_TOKENS,
        **options,
    ) as response:
        async for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MOST_BYTES:
                raise NoAnswer("the server's answer is over 1 MiB")
    return body
