"""What every node works with: the model, the tools and the content."""

import asyncio
from dataclasses import dataclass, field, replace
from typing import TypeVar

from bench.baseline.replies import DATA, Reply, ToolUse
from bench.baseline.state import State
from huizhen.clinic import Clinic
from huizhen.clinical.findings import Findings
from huizhen.clinical.statements import Statement
from huizhen.documents.files import File
from huizhen.errors import HuizhenError
from huizhen.model.client import ModelClient
from huizhen.model.prompt import LANGUAGE_NAMES, Prompt
from huizhen.settings import Settings
from huizhen.tools.base import ToolContext
from huizhen.tools.registry import TOOLS

Shape = TypeVar("Shape", bound=Reply)
REPLY_TOKENS = 600
SEARCH = "search_knowledge"


@dataclass
class Office:
    clinic: Clinic
    settings: Settings
    model: ModelClient
    uploads: dict[str, File] = field(default_factory=dict)

    async def decide(
        self, shape: type[Shape], state: State, role: str = "", **parts: list[str]
    ) -> Shape:
        instructions = " ".join(filter(None, [role, shape.instructions, DATA]))
        if "`write_in`" in instructions:
            parts = {"write_in": [LANGUAGE_NAMES[state.language]], **parts}
        return await self.model.complete(Prompt(instructions, parts, REPLY_TOKENS), shape)

    async def use(self, state: State, call: ToolUse) -> list[Statement]:
        content, vocabulary = self.clinic.content, self.clinic.vocabulary
        files = [replace(self.uploads[one.id], kind=one.kind) for one in state.files]
        known = Findings([f for f in state.facts if f.concept in vocabulary.concepts], vocabulary)
        context = ToolContext(files, content, known, settings=self.settings)
        arguments = call.arguments | ({"language": state.language} if call.tool == SEARCH else {})
        try:
            result = await asyncio.to_thread(TOOLS[call.tool].call, context, arguments)
        except HuizhenError as error:
            return [Statement(text=str(error))]
        return result.describe(state.language, content)
